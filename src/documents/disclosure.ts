/** What leaves for a player. It is built field by field, so that nothing goes unless it is named here. */

import type { CharacterEntry, Scenario, ShipEntry, UnitEntry } from "../battle/scenario.ts";
import { isRecord } from "../core/fields.ts";
import { firstFree, spellingKey, toId } from "../core/ids.ts";
import { InputError } from "../core/input-error.ts";
import type { Pack } from "../core/packs.ts";
import { counted, listed } from "../core/wording.ts";
import { battleRulesOf } from "../registry/battles.ts";
import { type Disclosure, disclosedCreature, disclosedPacks, disclosedShip } from "./notes.ts";

/** Whether a player may know each field. A new field does not compile until it is entered here. */
type Known<Holder> = Readonly<Record<keyof Holder, boolean>>;

const OF_UNITS: Known<UnitEntry> = { id: true, name: true, side: true, at: true, initiative: true, hidden: false };
const OF_SHIPS: Known<ShipEntry> = {
  ...OF_UNITS,
  ship: true,
  mustered: false,
  crew: true,
  cargo: false,
  posts: true,
  operator: true,
  captain: true,
};
const OF_CHARACTERS: Known<CharacterEntry> = {
  ...OF_UNITS,
  creature: true,
  count: true,
  mustered: false,
  post: true,
  square: true,
  armorClass: true,
  hitPoints: true,
  aboard: true,
  player: true,
  deck: true,
  size: true,
  speed: true,
  initiativeBonus: true,
  save: true,
  slot: true,
  attack: true,
};
const OF_SCENARIOS: Known<Scenario> = {
  keelson: true,
  system: true,
  name: true,
  notes: true,
  campaign: false,
  rulings: true,
  fillIns: true,
  packs: true,
  crewActions: true,
  morale: true,
  crews: true,
  alongside: true,
  sides: true,
  battle: true,
  characters: true,
};

/** The fields of an entry that hold a unit's id. A side is a ship's own id unless it is given. */
const REFERENCES = ["id", "side", "aboard", "operator"];
/** The fields of a design that hold the user's words. */
const PROSE = ["name", "text", "description", "deckName"];
const LONGEST_ID = 70;

/** `ofSystem` are the fields that a system adds, which set the scene for everyone. */
function known<Holder extends object>(holder: Holder, fields: Known<Holder>, ofSystem: object = {}): Holder {
  const isKnown = (name: string): boolean => fields[name as keyof Holder] ?? Object.hasOwn(ofSystem, name);
  return Object.fromEntries(Object.entries(holder).filter(([name]) => isKnown(name))) as Holder;
}

function hides({ hidden }: UnitEntry): boolean {
  return Boolean(hidden?.length);
}

function isDisguised({ name, ship }: ShipEntry): boolean {
  return name !== undefined && spellingKey(name) !== spellingKey(ship.name);
}

/** A ship's design gives away her hit points and weapons, so one that hides anything stays behind, with all aboard. */
function secretsOf({ battle, characters = [] }: Scenario): Record<"ships" | "characters" | "disguised", UnitEntry[]> {
  const ships = battle.filter(hides);
  return {
    ships,
    characters: characters.filter((one) => hides(one) || ships.some(({ id }) => id === one.aboard)),
    disguised: battle.filter((entry) => !hides(entry) && isDisguised(entry)),
  };
}

/** What stays behind without `secrets`, such as "1 ship and 2 characters". Undefined if nothing is hidden. */
export function secretsInWords(scenario: Scenario): string | undefined {
  const { ships, characters, disguised } = secretsOf(scenario);
  const parts = [
    ships.length > 0 && counted(ships.length, "ship"),
    characters.length > 0 && counted(characters.length, "character"),
    disguised.length > 0 && counted(disguised.length, "ship's real name", "ships' real names"),
  ].filter((part) => part !== false);
  return parts.length > 0 ? listed([...parts, ...(scenario.notes ? ["the scenario's notes"] : [])]) : undefined;
}

/** An id may tell what a name hides, so those who go by another name get an id made from it. */
function newIds(battle: readonly ShipEntry[], characters: readonly CharacterEntry[]): Map<string, string> {
  const misnamed = characters.filter(({ id, name = id }) => !spellingKey(name).includes(spellingKey(id)));
  const changing: UnitEntry[] = [...battle.filter(isDisguised), ...misnamed];
  const all = [...battle, ...characters];
  const taken = new Set(all.flatMap((unit) => (changing.includes(unit) ? [] : unit.id)));
  for (const { id, side } of all) if (side !== undefined && side !== id) taken.add(side);
  return new Map(
    changing.map(({ id, name = "" }) => {
      const wanted = toId(name.slice(0, LONGEST_ID)) || "unnamed";
      const fresh = firstFree(wanted, (other) => taken.has(other));
      taken.add(fresh);
      return [id, fresh];
    }),
  );
}

function renamedIn(data: unknown, real: string, shown: string, field?: string): unknown {
  if (typeof data === "string")
    return field && PROSE.includes(field) && real ? data.replaceAll(real, () => shown) : data;
  if (Array.isArray(data)) return data.map((item) => renamedIn(item, real, shown, field));
  if (!isRecord(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, renamedIn(value, real, shown, name)]));
}

/** Her notes would tell who she is, so they stay behind even when asked for. */
function inDisguise(entry: ShipEntry): ShipEntry {
  if (!isDisguised(entry)) return entry;
  const { name = "", ship } = entry;
  const design = renamedIn(disclosedShip(ship, {}), ship.name, name) as ShipEntry["ship"];
  return { ...entry, ship: { ...design, name } };
}

function withoutSecrets(scenario: Scenario): Scenario {
  const { scenarioShape, entryShape } = battleRulesOf(scenario.system);
  const secrets = secretsOf(scenario);
  const gone = new Set([...secrets.ships, ...secrets.characters].map(({ id }) => id));
  const ships = scenario.battle.filter(({ id }) => !gone.has(id));
  if (ships.length === 0)
    throw new InputError("Every ship in this scenario hides something, so it can be shared only with its secrets.");
  const people = scenario.characters?.filter(({ id }) => !gone.has(id));
  const ids = newIds(ships, people ?? []);
  const relinked = <Entry extends object>(entry: Entry): Entry => {
    const fields = Object.entries(entry).filter(([name, value]) => !(name === "operator" && gone.has(value)));
    const linked = fields.map(([name, value]) => [name, (REFERENCES.includes(name) && ids.get(value)) || value]);
    return Object.fromEntries(linked);
  };
  const battle = ships.map((entry) => relinked(known(inDisguise(entry), OF_SHIPS, entryShape)));
  const characters = people?.map((entry) => relinked(known(entry, OF_CHARACTERS)));
  const sidesLeft = new Set([...battle, ...(characters ?? [])].map(({ id, side = id }) => side));
  // A side that is one disguised ship would be named after her.
  const unnamed = scenario.sides?.map((side) => (ids.has(side.id) ? { ...side, name: undefined } : side));
  const sides = unnamed?.map(relinked).filter(({ id }) => sidesLeft.has(id));
  const notes = secretsInWords(scenario) ? undefined : scenario.notes;
  return { ...known(scenario, OF_SCENARIOS, scenarioShape), notes, sides, battle, characters };
}

export function disclosedScenario(whole: Scenario, disclosure: Disclosure): Scenario {
  const scenario = disclosure.secrets ? whole : withoutSecrets(whole);
  return {
    ...scenario,
    notes: disclosure.notes ? scenario.notes : undefined,
    packs: disclosedPacks<Pack>(scenario.packs, disclosure),
    characters: scenario.characters?.map((entry) => ({
      ...entry,
      creature: disclosedCreature(entry.creature, disclosure),
    })),
    battle: scenario.battle.map((entry) => ({ ...entry, ship: disclosedShip(entry.ship, disclosure) })),
  };
}
