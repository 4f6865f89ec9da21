/** A ship as the text of its file, and back. */

import { isRecord } from "../core/fields.ts";
import type { Data } from "../core/migrations.ts";
import type { Company } from "../creature/company.ts";
import type { Creature } from "../creature/creature.ts";
import type { CreatureRef } from "../creature/reference.ts";
import { readShip } from "../registry/ships.ts";
import type { Ship } from "../registry/systems.ts";
import { type TextFormat, writeData } from "./data-text.ts";
import { readYaml } from "./yaml.ts";

/** What a reader looks for first, and the bookkeeping that can wait until last. */
const FIRST = ["keelson", "system", "name"];
const LAST = ["company", "damage", "notes", "picture", "plan", "overrides", "fillIns", "rulings", "packs"];
const OF_PLANS = ["plan", "lowerDecks", "stations", "furniture"];
const MEANT_WHEN_EMPTY = ["chassis"];
/** Lists of what was done, in which a count of 1 is no default. */
const RECORDS = ["refits"];

export function parseShip(text: string, file?: string): Ship {
  return readYaml(text, file, readShip);
}

/** `{id: sails, count: 1}` is written `sails`. */
function shortened(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(shortened);
  if (!isRecord(value) || !("id" in value)) return value;
  const { id, ...options } = value;
  const said = Object.entries(options).filter(
    ([name, option]) => option !== undefined && !(name === "count" && option === 1),
  );
  return said.length > 0 ? { id, ...Object.fromEntries(said) } : id;
}

/** A deck leaves out its empty lists, but for its hull, and the size of whatever fills one square. */
function compacted(value: unknown, list?: string): unknown {
  if (Array.isArray(value)) return value.map((item) => compacted(item, list));
  if (!isRecord(value)) return value;
  const oneSquare = (list === "furniture" || list === "weapons") && value.w === 1 && value.h === 1;
  const said = Object.entries(value).filter(
    ([name, field]) => isSaid(name, field) && !(oneSquare && (name === "w" || name === "h")),
  );
  return Object.fromEntries(said.map(([name, field]) => [name, shortened(compacted(field, name))]));
}

function isSaid(name: string, value: unknown): boolean {
  return value !== undefined && (!Array.isArray(value) || value.length > 0 || MEANT_WHEN_EMPTY.includes(name));
}

const OF_DEFENCES = ["resistances", "immunities", "vulnerabilities", "innateSpells"];

/** A creature as it is written inside another file, with no version line. */
export function statBlockData({ keelson: _keelson, kind: _kind, notes, ...statBlock }: Creature): Data {
  const said = Object.entries({ ...statBlock, notes }).filter(([name, value]) => isSaid(name, value));
  return Object.fromEntries(said.map(([name, value]) => [name, OF_DEFENCES.includes(name) ? shortened(value) : value]));
}

function creatureRefData(creature: CreatureRef): unknown {
  return typeof creature === "string" ? creature : statBlockData(creature);
}

function companyData({ hands, members = [] }: Company): Data {
  const named = members.map(({ creature, ...member }) => ({ ...member, creature: creatureRefData(creature) }));
  return { ...(hands && { hands: creatureRefData(hands) }), ...(named.length > 0 && { members: named }) };
}

/** A ship as the plain data that a person would write. */
export function shipData(ship: Ship): Record<string, unknown> {
  const place = (name: string): number =>
    FIRST.includes(name) ? FIRST.indexOf(name) - FIRST.length : LAST.indexOf(name) + 1;
  const fields = Object.entries<unknown>({ ...ship, company: ship.company && companyData(ship.company) })
    .filter(([name, value]) => isSaid(name, value) && !(name === "rulings" && Object.keys(ship.rulings).length === 0))
    .sort(([one], [other]) => place(one) - place(other));
  const written = (name: string, value: unknown): unknown =>
    RECORDS.includes(name) ? value : shortened(OF_PLANS.includes(name) ? compacted(value, name) : value);
  return Object.fromEntries(fields.map(([name, value]) => [name, written(name, value)]));
}

export function writeShip(ship: Ship, format: TextFormat = "yaml"): string {
  return writeData(shipData(ship), format);
}
