/** Where a ship can get to with the way that she has left. */

import { strideOf } from "../../../battle/characters.ts";
import { clockwise, WAYS } from "../../../battle/hexes/facing.ts";
import { activeUnit } from "../../../battle/units.ts";
import type { Hex } from "../../../geometry/hex.ts";
import { FACES, hexDistance, hexesWithin, sameHex, stepped, turned } from "../../../geometry/hex.ts";
import type { Heading } from "./bearings.ts";
import { isTooShallow } from "./bearings.ts";
import { hexCost, wayLeft, whyHeld } from "./handling.ts";
import type { SailingCommand } from "./movement.ts";
import { shipIn } from "./movement.ts";
import type { SeaBattle, SeaNumbers, SeaShip } from "./state.ts";
import { oddsOfTrial, shiphandling } from "./trials.ts";

export interface Course extends Heading {
  /** In way. */
  readonly cost: number;
  /** Give these to the table together. They stop at any tack, since it may fail. */
  readonly commands: readonly SailingCommand[];
  /** Each hex on the way, from the first to the last. */
  readonly path: readonly Hex[];
  readonly tacks: boolean;
}

/** All that decides where she can go. */
export interface Helm extends Heading {
  readonly numbers: SeaNumbers;
  readonly wind: number;
  readonly way: number;
  readonly faceCost: number;
  readonly luffed: boolean;
  /** She has spent no way yet, so she can turn a face or tack, whatever it costs. */
  readonly isFresh: boolean;
  isOpen(hex: Hex): boolean;
}

/** A faster ship is shown this far, and moves again from there. */
const MOST_HEXES = 9;

/** A tack is only worth its risk if it saves this much way. */
const TACK_SURCHARGE = 400;

function withStep({ commands, tacks }: Course, command: SailingCommand): readonly SailingCommand[] {
  if (tacks) return commands;
  const last = commands.at(-1);
  if (last?.do === "forward" && command.do === "forward")
    return commands.with(-1, { ...last, hexes: (last.hexes ?? 1) + 1 });
  if (last?.do === "turn" && command.do === "turn" && last.way === command.way)
    return commands.with(-1, { ...last, faces: (last.faces ?? 1) + 1 });
  return [...commands, command];
}

function stepsFrom(helm: Helm, from: Course): Course[] {
  const { numbers, wind, way, faceCost } = helm;
  const isStart = from.cost === 0;
  const tacks = from.tacks || (from.facing === wind && (helm.luffed || !isStart));
  const turns = WAYS.map((side) => ({
    ...from,
    facing: turned(from.facing, clockwise(side, 1)),
    cost: from.cost + faceCost,
    commands: withStep(from, { do: "turn", way: side, faces: 1 }),
    tacks,
  }));
  const at = stepped(from.at, from.facing);
  const cost = from.cost + hexCost(numbers, wind, from.facing);
  const isInStays = from.facing === wind && from.cost === faceCost && from.path.length === 1;
  const steps = from.cost + faceCost <= way || (helm.isFresh && (isStart || isInStays)) ? turns : [];
  if (cost > way || from.path.length > MOST_HEXES || !helm.isOpen(at)) return steps;
  return [
    { ...from, at, cost, commands: withStep(from, { do: "forward", hexes: 1 }), path: [...from.path, at] },
    ...steps,
  ];
}

function priceOf({ cost, tacks, commands }: Course): number {
  return cost + (tacks ? TACK_SURCHARGE : 0) + commands.length / 100;
}

/** The best way to each hex and facing, the cheapest first. The first of all is to stay as she is. */
export function coursesFrom(helm: Helm): Course[] {
  const start: Course = { at: helm.at, facing: helm.facing, cost: 0, commands: [], path: [helm.at], tacks: false };
  const placeOf = ({ at, facing }: Course): number => ((at[0] - helm.at[0]) * 64 + at[1] - helm.at[1]) * FACES + facing;
  const stateOf = (course: Course): number => 2 * placeOf(course) + Number(course.tacks);
  const byState = new Map([[stateOf(start), start]]);
  const byPlace = new Map([[placeOf(start), start]]);
  const beats = (course: Course, other: Course | undefined): boolean => !other || priceOf(course) < priceOf(other);
  const queue = [start];
  for (const from of queue) {
    if (byState.get(stateOf(from)) !== from) continue;
    for (const step of stepsFrom(helm, from)) {
      if (!beats(step, byState.get(stateOf(step)))) continue;
      byState.set(stateOf(step), step);
      queue.push(step);
      if (beats(step, byPlace.get(placeOf(step)))) byPlace.set(placeOf(step), step);
    }
  }
  return [...byPlace.values()].sort((one, other) => one.cost - other.cost);
}

/** She keeps off shoals that would take her keel, and out of other ships' hexes. */
function helmOf(battle: SeaBattle, ship: SeaShip): Helm {
  const { at, facing, luffed, spec } = ship;
  const near = battle.shoals.filter(
    (shoal) => hexDistance(at, shoal.at) <= MOST_HEXES && isTooShallow(shoal, spec.draftFeet),
  );
  return {
    at,
    facing,
    luffed,
    numbers: battle.rules.numbers,
    wind: battle.wind,
    way: wayLeft(battle, ship),
    faceCost: spec.faceCost,
    isFresh: ship.spent === 0,
    isOpen: (hex) => !near.some((shoal) => sameHex(shoal.at, hex)) && !shipIn(battle, ship, hex),
  };
}

export interface SeaMoves {
  /** A ship's, with the chance that she would tack. */
  readonly courses: readonly Course[];
  readonly tackChance: number;
  /** The hexes that a creature can go to. */
  readonly strides: readonly Hex[];
}

export function seaMoves(battle: SeaBattle): SeaMoves {
  const actor = battle.over ? undefined : activeUnit(battle);
  if (actor?.kind !== "ship") {
    const stride = actor ? Math.min(MOST_HEXES, Math.floor(strideOf(actor))) : 0;
    return { courses: [], tackChance: 1, strides: actor && stride > 0 ? hexesWithin(actor.at, stride) : [] };
  }
  const courses = whyHeld(battle, actor) ? [] : coursesFrom(helmOf(battle, actor)).slice(1);
  return { courses, tackChance: oddsOfTrial(shiphandling(battle, actor, "helm")).chance, strides: [] };
}
