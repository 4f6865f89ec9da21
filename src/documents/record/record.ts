/** A ship's sheet as finished words, for the formats that people read: paper, Homebrewery and chat. */

import { showStep, showValue } from "../../core/figure.ts";
import { grouped } from "../../core/grouped.ts";
import type { Sheet, SheetTable, Stat } from "../../core/sheet.ts";
import { capitalised, listed, oneLine, titleOf } from "../../core/wording.ts";
import { evaluateShip } from "../../registry/ships.ts";
import { type Ship, systemOf } from "../../registry/systems.ts";
import { countingSteps, Marks } from "./marks.ts";

export type Pair = readonly [label: string, value: string];

export interface List extends SheetTable {
  readonly rows: readonly (readonly string[])[];
}

export interface ShipRecord {
  readonly ship: Ship;
  readonly sheet: Sheet;
  /** On one line. */
  readonly name: string;
  readonly rules: string;
  readonly about: string;
  readonly headline: readonly Pair[];
  readonly groups: readonly (readonly [title: string, stats: readonly Pair[]])[];
  readonly lists: readonly List[];
  readonly traits: readonly Pair[];
  /** Broken rules and warnings. */
  readonly cautions: readonly Pair[];
  readonly bill: readonly Pair[];
  readonly marks: Marks;
}

function withoutEmptyColumns(table: SheetTable, marks: Marks): List {
  const kept = [...table.columns.keys()].filter((column) => table.rows.some((row) => row[column] !== ""));
  return {
    ...table,
    columns: kept.map((column) => table.columns[column] ?? ""),
    rows: table.rows.map((row) => kept.map((column) => marks.show(row[column] ?? ""))),
  };
}

function billOf(total: Stat | undefined, marks: Marks): Pair[] {
  if (!total) return [];
  const lines = countingSteps(total).map((step): Pair => {
    const isSum = step.operation === "add" || step.operation === "set";
    return [step.label, (isSum ? showValue(step.amount, total) : showStep(step, total).change) + marks.of([step])];
  });
  return [...lines, ["Total", marks.show(total)]];
}

export function recordOf(ship: Ship): ShipRecord {
  const sheet = evaluateShip(ship);
  const system = systemOf(ship.system);
  const marks = new Marks();
  const pair = (stat: Stat): Pair => [stat.label, marks.show(stat)];
  const about = system.describe(ship);
  return {
    ship,
    sheet,
    name: oneLine(ship.name),
    rules: `${system.name} rules`,
    about: capitalised(about),
    headline: system.headline.flatMap((id) => sheet.stats[id] ?? []).map(pair),
    groups: grouped(Object.values(sheet.stats), ({ group }) => group).map(([title, stats]) => [title, stats.map(pair)]),
    lists: sheet.tables.map((table) => withoutEmptyColumns(table, marks)),
    traits: sheet.traits.map((trait) => [trait.name, trait.text + marks.of([trait])]),
    cautions: sheet.findings
      .filter(({ severity }) => severity !== "note")
      .map(({ severity, message }) => [severity === "error" ? "Against the rules" : titleOf(severity), message]),
    bill: billOf(system.bill === undefined ? undefined : sheet.stats[system.bill], marks),
    marks,
  };
}

/** A row's cells under their headings, without the first, which names it. */
function detailsOf({ columns }: List, row: readonly string[]): Pair[] {
  return row.flatMap((cell, column): Pair[] => (column === 0 || cell === "" ? [] : [[columns[column] ?? "", cell]]));
}

/** What she fights with, a row each. A starship's weapons stand in the list of her stations. */
export function armamentOf({ lists }: ShipRecord): { name: string; details: Pair[] }[] {
  return lists.flatMap((list) => {
    const inBays = list.columns.indexOf("Weapon");
    const isArmament = ["weapons", "guns", "rams"].includes(list.id);
    return list.rows
      .filter((row) => isArmament || (inBays > 0 && row[inBays] !== ""))
      .map((row) => ({ name: row[0] ?? "", details: detailsOf(list, row) }));
  });
}

/** The names of the house-rule packs that she is built under, as a sentence; empty without any. */
export function houseRulesOf({ packs = [] }: Ship): string {
  return packs.length > 0 ? `Built under the house rules of ${listed(packs.map(({ name }) => name))}.` : "";
}
