import { readNumbers } from "../../../battle/house-numbers.ts";
import { CREW_NUMBERS } from "../../../battle/numbers.ts";
import { enlistVessel, type Mustering, musterBattle } from "../../../battle/roster.ts";
import { pointField, type Scenario, type ShipEntry } from "../../../battle/scenario.ts";
import { isOnTheMap } from "../../../battle/units.ts";
import { listOf, type Shape } from "../../../core/fields.ts";
import { InputError } from "../../../core/input-error.ts";
import { type Hex, sameHex } from "../../../geometry/hex.ts";
import { weaponConditions } from "../../../ship/condition.ts";
import { oneByOne } from "../../../ship/ship-file.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import { Design } from "../design/design.ts";
import { facingField, type WildspaceShip } from "../design/ship.ts";
import { armamentOf } from "../design/weapons.ts";
import { featureTotal, fightingSpec } from "./spec.ts";
import { type HexBattle, type HexShip, NUMBER_IDS, NUMBERS_STATE } from "./state.ts";

export interface HexEntry extends ShipEntry<WildspaceShip> {
  readonly at: Hex;
  readonly facing: number;
}

export interface HexScenario extends Scenario<HexEntry> {
  readonly packs?: WildspaceShip["packs"];
  readonly asteroids?: readonly Hex[];
}

export const MOST_ASTEROIDS = 2_000;
export const ENTRY_SHAPE: Shape = { at: pointField(), facing: facingField().default(0) };
export const SCENARIO_SHAPE: Shape = { asteroids: listOf(pointField(), MOST_ASTEROIDS).optional() };

const HEXES_APART = 8;

export function placement(side: 0 | 1, index: number): Pick<HexEntry, "at" | "facing"> {
  return { at: [2 * index, 0 - side * HEXES_APART - index], facing: 3 * side };
}

function enlist(entry: HexEntry): HexShip {
  const { ship, facing } = entry;
  const { spec, speed } = fightingSpec(ship);
  const design = new Design(ship);
  const { effects, fire = 0 } = ship.condition ?? {};
  const states = weaponConditions(ship, armamentOf(design));
  return {
    ...enlistVessel(entry, spec, spec.weapons.length),
    facing,
    helm: 0,
    drive: speed,
    spareDrive: spec.helms[1]?.speed ?? 0,
    stalled: false,
    weapons: oneByOne(ship.weapons).map(({ facing = 0 }, index) => ({
      facing,
      used: false,
      swung: false,
      wrecked: states[index]?.wrecked ?? false,
    })),
    classesLost: effects?.rigging ?? 0,
    speedLost: effects?.keel ?? 0,
    fire,
    grappledWith: [],
    rerolls: featureTotal(design, "rerolls"),
    nextBurstRound: 0,
    escapedIn: 0,
    adrift: false,
    spent: 0,
    moved: false,
    advanced: false,
    turnedHere: false,
    changedCourse: false,
    run: 0,
    halted: false,
    trick: null,
    sheared: false,
    usedLines: false,
    boarded: false,
    triedToJump: false,
  };
}

export const MUSTERING: Mustering<HexEntry, HexShip> = {
  feetPerUnit: 100,
  enlist,
  weaponCount: ({ weapons }) => weapons.length,
  touch(ship, to): void {
    ship.at = [to.at[0], to.at[1]];
    ship.grappledWith.push(to.id);
    to.grappledWith.push(ship.id);
  },
};

export function numbersUnder(house: Pick<HexScenario, "fillIns" | "packs">): HexBattle["rules"]["numbers"] {
  const ids = [...NUMBER_IDS, ...CREW_NUMBERS.map(({ id }) => id)];
  return readNumbers(NUMBERS_STATE, RULEBOOK.catalog(house).numbers, ids);
}

export function prepare(scenario: HexScenario): HexBattle {
  const { criticals } = RULEBOOK.catalog(scenario);
  const battle = musterBattle(scenario, MUSTERING, {
    numbers: numbersUnder(scenario),
    chart: criticals.all.map(({ name, faces, effect, amount = 1, origins }) => {
      return { name, faces, effect, amount, fillIn: origins.effect.source === "fill-in" };
    }),
  });
  const asteroids = (scenario.asteroids ?? []).map(([q, r], index): [number, number] => {
    const inside = battle.units.find((unit) => isOnTheMap(unit) && sameHex(unit.at, [q, r]));
    if (inside)
      throw new InputError([{ message: `${inside.name} starts inside this asteroid.`, path: ["asteroids", index] }]);
    return [q, r];
  });
  return { ...battle, asteroids };
}
