/** A rule table in words, for the command line and the manual. */
import type { Entry, Table } from "../core/catalog.ts";
import type { TableInfo } from "../core/packs.ts";
import { showNumber } from "../core/wording.ts";

export const FILL_IN_MARK = "†";

export interface Listing {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly hasFillIns: boolean;
}

function showCell(value: unknown): string {
  if (value === undefined) return "";
  if (Array.isArray(value)) return value.map(showCell).join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? showNumber(value) : String(value);
}

/** Each entry by id, with its name where that says more than the id does. Keelson's own numbers are marked. */
export function listingOf({ columns }: TableInfo, entries: Table<Entry>["all"]): Listing {
  const shown = Object.keys(columns).filter((field) => entries.some((entry) => entry[field] !== undefined));
  const letters = (words: string): string => words.toLowerCase().replace(/[^a-z0-9]/g, "");
  const named = entries.some(({ id, name }) => letters(id) !== letters(name));
  const isFillIn = (entry: Entry, field: string): boolean => entry.origins[field]?.source === "fill-in";
  return {
    columns: ["Id", ...(named ? ["Name"] : []), ...shown.map((field) => columns[field] ?? field)],
    rows: entries.map((entry) => [
      entry.id,
      ...(named ? [entry.name] : []),
      ...shown.map((field) => showCell(entry[field]) + (isFillIn(entry, field) ? FILL_IN_MARK : "")),
    ]),
    hasFillIns: entries.some((entry) => shown.some((field) => isFillIn(entry, field))),
  };
}
