/** What the files of battles and campaigns share: a head, and then a journal with a position in it. */

import type { z } from "zod";

interface Journalled {
  readonly position: number;
  readonly journal: readonly unknown[];
}

export function checkPosition({ position, journal }: Journalled, context: z.RefinementCtx): void {
  if (position > journal.length)
    context.addIssue({ code: "custom", path: ["position"], message: "It is past the journal's end." });
}

/** JSON, with a line for each field of the head and for each entry of the journal. */
export function writeJournalled(head: object, journal: readonly unknown[]): string {
  const fields = Object.entries(head).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`);
  const entries = journal.map((entry) => JSON.stringify(entry));
  return `{\n${fields.join(",\n")},\n"journal": [\n${entries.join(",\n")}\n]\n}\n`;
}
