/** What the app stores, and the ordinary file that each record stands for. */
import * as z from "zod";
import { isRecord } from "../core/fields.ts";
import { InputError } from "../core/input-error.ts";
import { readShip } from "../registry/ships.ts";
import { fileNameFor } from "./file-name.ts";
import { readPack } from "./pack-text.ts";
import { revisePack, reviseScenario, reviseShip } from "./revise.ts";
import { scenarioData } from "./scenario-data.ts";
import { formatOf, shipData, writeData, writeShip } from "./ship-text.ts";

/** A record with its journal. Its document is not judged here: a damaged one must still be backed up. */
export const keptRecord = z.object({
  id: z.string().min(1).max(200),
  kind: z.string(),
  name: z.string().catch("Unnamed"),
  created: z.number().catch(0),
  updated: z.number().catch(0),
  binned: z.boolean().catch(false),
  summary: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).catch({}),
  document: z.unknown(),
  source: z.object({ name: z.string(), text: z.string(), read: z.unknown().optional() }).optional().catch(undefined),
  journal: z.array(z.unknown()),
});

export type KeptRecord = z.output<typeof keptRecord>;

/** A line takes the place of any earlier one with its `index`, and of all after that: they were undone. */
export interface JournalLine<Entry> {
  readonly index: number;
  readonly entry: Entry;
}

function entriesFrom<Entry>(lines: readonly JournalLine<Entry>[]): Entry[] {
  const entries: Entry[] = [];
  for (const { index, entry } of lines) entries.splice(index, entries.length, entry);
  return entries;
}

/** The data of a record's file. A battle's journal opens with all that never changes. */
export function dataOfRecord({ kind, document, journal }: Pick<KeptRecord, "kind" | "document" | "journal">): unknown {
  if ((kind !== "battle" && kind !== "campaign") || !isRecord(document)) return document;
  const [opening, lines] = kind === "battle" ? [journal[0], journal.slice(1)] : [{}, journal];
  return {
    ...(opening as object),
    ...document,
    journal: entriesFrom(lines.filter(isRecord) as unknown as JournalLine<unknown>[]),
  };
}

export function fileNameOfRecord({ kind, name }: Pick<KeptRecord, "kind" | "name">): string {
  return fileNameFor(name, kind === "battle" || kind === "campaign" ? "json" : "yaml");
}

/** A ship, pack or scenario that came from a file keeps its comments. Throws an InputError for one that is damaged. */
export function textOfRecord(record: KeptRecord, fileName: string): string {
  const { kind, document, source } = record;
  const format = formatOf(fileName);
  if (kind === "battle" || kind === "campaign") return `${JSON.stringify(dataOfRecord(record))}\n`;
  if (kind === "pack" && source && format === "yaml" && formatOf(source.name) === format)
    return revisePack(source.text, readPack(document));
  if (kind === "scenario" && source?.read && format === "yaml" && formatOf(source.name) === format)
    return reviseScenario(source.text, scenarioData(source.read), scenarioData(document));
  if (kind === "scenario") return writeData(scenarioData(document), format);
  if (kind !== "ship") return writeData(document, format);
  const ship = readShip(document);
  return source && formatOf(source.name) === format ? reviseShip(source.text, ship, format) : writeShip(ship, format);
}

function inOneOrder(data: unknown): string {
  return JSON.stringify(data, (_name, value) =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value,
  );
}

/** Whatever the order of their fields. */
export function sameData(one: unknown, other: unknown): boolean {
  return inOneOrder(one) === inOneOrder(other);
}

/** The same for two records that hold the same thing, though one of them has been through a file. */
export function fingerprintOf(record: Pick<KeptRecord, "kind" | "document" | "journal">): string {
  const { kind, document } = record;
  try {
    if (kind === "ship") return inOneOrder([kind, shipData(readShip(document))]);
    if (kind === "scenario") return inOneOrder([kind, scenarioData(document)]);
  } catch (error) {
    // A damaged one is known by what is left of it.
    if (!(error instanceof InputError)) throw error;
  }
  return inOneOrder([kind, dataOfRecord(record)]);
}
