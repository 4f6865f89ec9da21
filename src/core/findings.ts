import type { Edit } from "./edit.ts";
import type { Path } from "./input-error.ts";

export const SEVERITIES = ["error", "warning", "note"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** A way out of a finding. With edits it can be applied at a click; without, it is advice. */
export interface Fix {
  readonly label: string;
  readonly edits?: readonly Edit[];
}

/** Something that breaks a rule (an error), is unwise (a warning) or that the GM should know (a note). */
export interface Finding {
  readonly id: string;
  readonly severity: Severity;
  readonly message: string;
  /** The field that causes it, then the id or index of the entry in that field if one is at fault. */
  readonly cause: Path;
  readonly fix?: Fix;
}

/** A fix that sets one field, or removes it when given no value. */
export function fixBySetting(label: string, path: Path, value?: unknown): Fix {
  return { label, edits: [value === undefined ? { path } : { path, value }] };
}

/** Errors first, then warnings, then notes, each in the order found. */
export function bySeverity(findings: readonly Finding[]): Finding[] {
  return SEVERITIES.flatMap((level) => findings.filter(({ severity }) => severity === level));
}
