/** The GM's changes to goods, regions, encounters and upgrades, by the row or from a file. They make up the campaign's own pack. */

import type { Table } from "../../core/catalog.ts";
import { diceField } from "../../core/dice-notation.ts";
import { newId, read, text, tryRead } from "../../core/fields.ts";
import { spellingKey, toId } from "../../core/ids.ts";
import { InputError } from "../../core/input-error.ts";
import type { Named } from "../../core/packs.ts";
import {
  campaignDeed,
  choiceParam,
  type Deed,
  flagParam,
  numberParam,
  optional,
  type Param,
  type Params,
  positional,
  type Typed,
  textParam,
  UNCHANGED,
  wholeParam,
} from "../../upkeep/deed.ts";
import type { Draft } from "../../upkeep/draft.ts";
import { freeId } from "../../upkeep/enrol.ts";
import { FOES } from "../../upkeep/foe-ids.ts";
import type { CampaignState } from "../../upkeep/state.ts";
import {
  ENCOUNTER_KINDS,
  RAISED,
  VOYAGE_RULEBOOK,
  type VoyagePack,
  type VoyageTables,
  voyageCatalog,
} from "../../upkeep/voyage-tables.ts";
import { stateParam } from "./drawing.ts";

type TableName = keyof VoyageTables;
type Row = { readonly id: string } & Typed;

/** What takes a row out of play. A region stays, since places lie in it. */
const RETIRED = { goods: { price: 0 }, encounters: { weight: 0 }, upgrades: { most: 0 }, regions: undefined };

const RAISED_NAMES = {
  armorClass: "Armor Class",
  hitPoints: "Hit points",
  damageThreshold: "Damage threshold",
  speedFeet: "Speed in feet",
  berths: "Room for passengers",
  cargoTons: "Cargo in tons",
};
const RAISED_CHOICES = RAISED.map((value) => ({ value, label: RAISED_NAMES[value] }));

/** Each row changes only the fields that it gives. */
function layRows({ state }: Draft, given: Partial<Record<TableName, readonly Row[]>>): void {
  const tables: Record<string, readonly Row[]> = { ...state.tables?.tables };
  for (const [table, rows] of Object.entries(given)) {
    const byId = new Map(tables[table]?.map((row) => [row.id, row]));
    for (const row of rows) byId.set(row.id, { ...byId.get(row.id), ...row });
    tables[table] = [...byId.values()];
  }
  try {
    state.tables = read(VOYAGE_RULEBOOK.packField, { name: "This campaign", tables });
    // Only laying them over the fill-ins shows whether the new rows are whole.
    voyageCatalog(state);
  } catch (error) {
    // The places would be those of the campaign's own pack, which the GM never saw.
    throw error instanceof InputError ? new InputError(error.problems.map(({ message }) => message).join(" ")) : error;
  }
}

function regionsIn(state: CampaignState, typed: string): string[] {
  const field = voyageCatalog(state).regions.idField();
  const words = typed.split(",").filter((word) => word.trim());
  return words.map((word) => read(field, word, ["regions"]));
}

/** That of the row which has this name, or else a free one. */
function idFor(rows: Table<Named>, name: string): string {
  const known = rows.all.find((row) => spellingKey(row.name) === spellingKey(name) && toId(name) !== "");
  return known?.id ?? freeId(tryRead(newId(), name).data ?? rows.kind, (id) => rows.find(id) !== undefined);
}

function setRow(draft: Draft, table: TableName, { regions, ...given }: Typed): void {
  const all = { ...given, regions: typeof regions === "string" ? regionsIn(draft.state, regions) : undefined };
  const row = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)) as Row;
  layRows(draft, { [table]: [row] });
  draft.tell(`The GM sets ${voyageCatalog(draft.state)[table].get(row.id).name} in the table of ${table}.`);
}

function retireOthers(draft: Draft, { tables }: VoyagePack): void {
  for (const table of Object.keys(tables) as TableName[]) {
    const retired = RETIRED[table];
    const kept = new Set(tables[table]?.map(({ id }) => id));
    const others = voyageCatalog(draft.state)[table].all.filter(({ id }) => !kept.has(id));
    if (retired) layRows(draft, { [table]: others.map(({ id }) => ({ id, ...retired })) });
  }
}

/** Drops the campaign's changes to the rows that the pack gives. */
function forgetRows({ state }: Draft, pack: VoyagePack): void {
  if (!state.tables) return;
  const left = Object.entries(state.tables.tables).map(([table, rows]) => {
    const given = new Set(pack.tables[table as TableName]?.map(({ id }) => id));
    return [table, rows.filter(({ id }) => !given.has(id))];
  });
  state.tables = { ...state.tables, tables: Object.fromEntries(left) };
}

const packParam: Param<VoyagePack> = { label: "Pack", kind: "tables", field: VOYAGE_RULEBOOK.packField };

const LOAD_TABLES = campaignDeed({
  id: "load-tables",
  name: "Load tables from a pack",
  about: "take goods, regions, encounters and upgrades from a pack's file",
  params: {
    pack: positional(packParam),
    replace: flagParam("In the tables that it has, use only its rows"),
  },
  act(draft, { pack, replace }): void {
    // A fill-in that the pack names is back in play, even if an earlier pack replaced it.
    if (replace) forgetRows(draft, pack);
    layRows(draft, pack.tables);
    if (replace) retireOthers(draft, pack);
    draft.tell(`The GM loads the tables of "${pack.name}".`);
  },
});

function rowDeed(table: keyof VoyageTables, about: string, params: Params): Deed {
  const { kind } = VOYAGE_RULEBOOK.tables[table];
  return campaignDeed<Params>({
    id: `set-${kind}`,
    name: `Set the ${kind}`,
    about,
    params: {
      id: positional({
        label: "Id",
        kind: "text",
        field: newId(),
        idFor: (name, state) => idFor(voyageCatalog(state)[table], name),
      }),
      name: optional(textParam("Name"), UNCHANGED),
      ...params,
    },
    act: (draft, given) => setRow(draft, table, given),
  });
}

export const TABLE_DEEDS: readonly Deed[] = [
  LOAD_TABLES,
  rowDeed("goods", "add or change a good; at a price of 0 no market deals in it", {
    price: optional(wholeParam("Usual price a ton"), UNCHANGED),
  }),
  rowDeed("upgrades", "add or change an upgrade for astral ships", {
    price: optional(numberParam("Price"), UNCHANGED),
    days: optional(wholeParam("Days"), UNCHANGED),
    most: optional(wholeParam("Limit for one ship"), UNCHANGED),
    raises: optional({ ...choiceParam("Number raised", RAISED), choices: () => RAISED_CHOICES }, UNCHANGED),
    by: optional(wholeParam("Raised by"), UNCHANGED),
    weapon: optional(textParam("Or the weapon mounted"), UNCHANGED),
  }),
  rowDeed("regions", "add or change a region", {
    chance: optional(numberParam("Percent chance of an encounter a day"), UNCHANGED),
  }),
  rowDeed("encounters", "add or change an encounter; at a weight of 0 it never comes", {
    kind: optional(choiceParam("Kind", ENCOUNTER_KINDS), UNCHANGED),
    regions: optional(
      { ...stateParam("Regions", (state) => voyageCatalog(state).regions.all), kind: "choices", field: text(10_000) },
      UNCHANGED,
    ),
    weight: optional(wholeParam("Weight"), UNCHANGED),
    text: optional(textParam("What the lookout sees", 1000), UNCHANGED),
    foe: optional(choiceParam("Foe", FOES), UNCHANGED),
    roll: optional({ label: "Dice of damage in percent, days or tons", kind: "text", field: diceField() }, UNCHANGED),
  }),
];
