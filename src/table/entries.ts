/** The ships and characters of a scenario, read as they will fight. */

import {
  type CharacterEntry,
  characterField,
  type Scenario,
  type ShipEntry,
  shipEntryField,
} from "../battle/scenario.ts";
import { isRecord, listOf, peek, read } from "../core/fields.ts";
import { spellingKey } from "../core/ids.ts";
import { InputError, within } from "../core/input-error.ts";
import { upgraded } from "../core/migrations.ts";
import type { Creature } from "../creature/creature.ts";
import { battleRulesOf } from "../registry/battles.ts";
import { type Conversion, convertToFight } from "../registry/conversion.ts";
import { readShip, systemOfFile } from "../registry/ships.ts";
import { type Ship, systemOf } from "../registry/systems.ts";

type HouseRules = Pick<Scenario, "system" | "rulings" | "fillIns" | "packs">;

export interface ShipSource {
  /** Hands the data of the file at `path` to `readAs`. Without this, ships must be written in place. */
  readonly open?: (path: string, readAs: (data: unknown) => Ship) => Ship;
  readonly openCreature?: (path: string) => Creature;
  /** Hears of each ship of another system, which is converted to fight. */
  readonly onConverted?: (original: Ship, conversion: Conversion) => void;
}

function withField(data: Record<string, unknown>, name: string, value: unknown): Record<string, unknown> {
  const others = Object.entries(data).filter(([typed]) => spellingKey(typed) !== spellingKey(name));
  return { ...Object.fromEntries(others), [name]: value };
}

/** The battle's packs lie over the ship's, and its rulings beat the ship's. Reading the result again changes nothing. */
function shipUnder(
  { system, rulings, fillIns, packs = [] }: HouseRules,
  given: unknown,
  { onConverted }: ShipSource,
): Ship {
  let data = given as Record<string, unknown>;
  if (systemOfFile(upgraded(given)).id !== system) {
    const original = readShip(given);
    const conversion = convertToFight(original, systemOf(system).id);
    onConverted?.(original, conversion);
    data = { ...conversion.ship };
  }
  if (fillIns === false) data = withField(data, "fillIns", false);
  if (packs.length > 0) {
    const own = read(listOf(systemOf(system).rulebook.packField, 100), peek(data, "packs") ?? [], ["packs"]);
    const others = own.filter((pack) => !packs.some((laid) => JSON.stringify(laid) === JSON.stringify(pack)));
    data = withField(data, "packs", [...others, ...packs]);
  }
  const ship = readShip(data);
  return { ...ship, rulings: Object.assign({}, ship.rulings, ...packs.map((pack) => pack.rulings), rulings) };
}

/** A ship written in place, or named by its path. One with no version of its own is read as the first was. */
export function entryShip(house: HouseRules, given: unknown, source: ShipSource = {}): Ship {
  if (isRecord(given)) {
    const versioned = withField(given, "keelson", peek(given, "keelson") ?? 1);
    return shipUnder(house, withField(versioned, "system", peek(given, "system") ?? house.system), source);
  }
  if (!source.open) throw new InputError("Here the ship must be written in place, not named by its file.");
  return source.open(String(given).trim(), (data) => shipUnder(house, data, source));
}

/** One who joins a battle under way, written as in a scenario. */
export function readEntry(house: HouseRules, data: unknown, source?: ShipSource): ShipEntry | CharacterEntry {
  if (peek(data, "ship") === undefined) return read(characterField(source?.openCreature), data);
  const entry = read(shipEntryField(battleRulesOf(house.system).entryShape), data);
  return { ...entry, ship: within(["ship"], () => entryShip(house, entry.ship, source)) };
}
