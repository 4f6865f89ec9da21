import * as z from "zod";
import { readNumbers } from "../../../battle/house-numbers.ts";
import { CREW_NUMBERS } from "../../../battle/numbers.ts";
import { enlistVessel, type Mustering, musterBattle } from "../../../battle/roster.ts";
import { NotReady } from "../../../battle/rules.ts";
import { pointField, type Scenario, type ShipEntry } from "../../../battle/scenario.ts";
import { FARTHEST, type Point } from "../../../battle/state.ts";
import { parseDice } from "../../../core/dice-notation.ts";
import { fields, flag, listOf, newId, oneOf, read, type Shape, text, whole } from "../../../core/fields.ts";
import { InputError } from "../../../core/input-error.ts";
import { titleOf } from "../../../core/wording.ts";
import { SIZES } from "../../../creature/terms.ts";
import { corners } from "../../../geometry/plane.ts";
import { weaponConditions } from "../../../ship/condition.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import { INITIATIVE, MENDING_TIME } from "../data/rulings.ts";
import type { AstralShip } from "../design/ship.ts";
import { armamentOf } from "../design/weapons.ts";
import { fightingSpec } from "./spec.ts";
import { NUMBER_IDS, NUMBERS_STATE, type Obstacle, type OpenBattle, type OpenShip } from "./state.ts";

export interface OpenEntry extends ShipEntry<AstralShip> {
  /** Its weapons start loaded and aimed. */
  readonly loaded?: boolean;
}

export interface OpenScenario extends Scenario<OpenEntry> {
  readonly packs?: AstralShip["packs"];
  /** Between the sides, for ships that have no `at`: feet, or the id of a starting distance. */
  readonly distance?: number | string;
  readonly loaded?: boolean;
  readonly obstacles?: readonly (Pick<Obstacle, "id" | "at"> & Partial<Obstacle>)[];
}

const USUAL_DISTANCE = "middle";
/** Between the ships of one side, as they start in line abreast. */
const ABREAST_FEET = 60;
const MOST_OBSTACLES = 200;

const distanceField = z.preprocess(
  (input) => (typeof input === "string" ? input.replace(/(?<=\d) ?(ft|feet)\.?\s*$/i, "") : input),
  z.union(
    [whole({ max: FARTHEST }), newId().refine((id) => /^\p{L}/u.test(id))],
    "Give a whole number of feet, or close, middle or far.",
  ),
);

export const ENTRY_SHAPE: Shape = { at: pointField().optional(), loaded: flag().optional() };
export const SCENARIO_SHAPE: Shape = {
  distance: distanceField.optional(),
  loaded: flag().optional(),
  obstacles: listOf(
    fields({ id: newId(), name: text().optional(), at: pointField(), size: oneOf("size", SIZES).optional() }),
    MOST_OBSTACLES,
  ).optional(),
};

function enlist(entry: OpenEntry): OpenShip {
  const spec = fightingSpec(entry.ship);
  const states = weaponConditions(entry.ship, armamentOf(entry.ship));
  return {
    ...enlistVessel(entry, spec, spec.weapons.length),
    heading: [1, 0],
    weapons: spec.weapons.map(({ load, aim, hitPoints }, index) => ({
      work: entry.loaded ? load + aim : 0,
      actions: 0,
      damage: Math.min(states[index]?.damage ?? 0, hitPoints ?? 0),
      mendableFrom: 0,
    })),
    mendableFrom: 0,
    holding: [],
    boarders: [],
    spent: 0,
    halted: false,
    crashed: false,
    pilotActed: false,
    freeHands: 0,
    readied: 0,
  };
}

function startingFeet(scenario: OpenScenario): number {
  const { distance = USUAL_DISTANCE } = scenario;
  if (typeof distance === "number") return distance;
  const { distances } = RULEBOOK.catalog(scenario);
  const { feet } = distances.get(read(distances.idField(), distance, ["distance"]));
  if (feet === undefined) throw new NotReady('With fill-ins off, the scenario must give its "distance" in feet.');
  return feet;
}

/** Where each ship starts. Those with no place of their own stand abreast, each side at the starting distance. */
export function startingPlaces(scenario: OpenScenario): Point[] {
  const { battle } = scenario;
  const sideOf = ({ side, id }: OpenEntry): string => side ?? id;
  const sides = [...new Set(battle.map(sideOf))];
  const starts =
    battle.every(({ at }) => at) && scenario.distance === undefined
      ? []
      : corners(sides.length, startingFeet(scenario));
  return battle.map((entry, index) => {
    const [x = 0, y = 0] = starts[sides.indexOf(sideOf(entry))] ?? [];
    const before = battle.slice(0, index).filter((other) => !other.at && sideOf(other) === sideOf(entry)).length;
    return entry.at ?? [x, y + before * ABREAST_FEET];
  });
}

function obstaclesOf({ obstacles = [], battle, characters = [] }: OpenScenario): Obstacle[] {
  return obstacles.map(({ id, name = titleOf(id), at, size = "gargantuan" }, index) => {
    if ([...battle, ...characters, ...obstacles.slice(0, index)].some((other) => other.id === id)) {
      throw new InputError([{ message: `The id "${id}" is used twice.`, path: ["obstacles", index, "id"] }]);
    }
    return { id, name, at: [at[0], at[1]], size };
  });
}

export const MUSTERING: Mustering<OpenEntry, OpenShip> = {
  feetPerUnit: 1,
  enlist,
  weaponCount: ({ weapons }) => weapons.length,
  touch(ship, { at }): void {
    ship.at = [at[0], at[1]];
  },
};

export function numbersUnder(house: Pick<OpenScenario, "fillIns" | "packs">): OpenBattle["rules"]["numbers"] {
  const ids = [...NUMBER_IDS, ...CREW_NUMBERS.map(({ id }) => id)];
  return readNumbers(NUMBERS_STATE, RULEBOOK.catalog(house).numbers, ids);
}

export function prepare(scenario: OpenScenario): OpenBattle {
  const { crashes } = RULEBOOK.catalog(scenario);
  const rulings = scenario.battle[0]?.ship.rulings;
  const places = startingPlaces(scenario);
  const placed = scenario.battle.map((entry, index) => ({
    ...entry,
    loaded: entry.loaded ?? scenario.loaded,
    at: places[index],
  }));
  const battle = musterBattle({ ...scenario, battle: placed }, MUSTERING, {
    ...(rulings?.[INITIATIVE] === "individual" && { individualInitiative: true }),
    ...(rulings?.[MENDING_TIME] !== "action" && { slowMending: true }),
    numbers: numbersUnder(scenario),
    crashes: Object.fromEntries(
      crashes.all.map(({ id, damage }) => [id, damage === undefined ? null : parseDice(damage)]),
    ),
    obstacles: obstaclesOf(scenario),
  });
  return { ...battle, hoursWaited: 0 };
}
