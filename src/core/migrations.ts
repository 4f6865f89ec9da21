/** Brings what an earlier Keelson stored up to date, one numbered step at a time. */
import { isRecord, parseNumber, peek } from "./fields.ts";
import { spellingKey } from "./ids.ts";

export type DocumentKind = "ship" | "scenario" | "battle" | "campaign" | "pack" | "backup" | "link";
export type Data = Readonly<Record<string, unknown>>;

/** What one version changed, for each kind that it changed. A step gives new data, and leaves the old as it was. */
export type Migration = Readonly<Partial<Record<DocumentKind, (data: Data) => Data>>>;

/** The step from version 1 to 2 goes first. Steps are only ever added, each with a before-and-after test. */
const MIGRATIONS: readonly Migration[] = [];

/** Always one more than the number of steps. */
export const FORMAT_VERSION = 1;

/** Data of any earlier version, as the latest would write it. Anything else is left for its reader to judge. */
export function upgraded(kind: DocumentKind, data: unknown, steps: readonly Migration[] = MIGRATIONS): unknown {
  const version = parseNumber(String(peek(data, "keelson"))) ?? 0;
  if (!isRecord(data) || !Number.isInteger(version) || version < 1 || version > steps.length) return data;
  const fields = Object.fromEntries(Object.entries(data).filter(([name]) => spellingKey(name) !== "keelson"));
  const latest = steps.slice(version - 1).reduce<Data>((older, step) => step[kind]?.(older) ?? older, fields);
  return { keelson: steps.length + 1, ...latest };
}
