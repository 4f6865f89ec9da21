/**
 * What computer captains share in every system. A captain knows an enemy's design unless the GM hides it, sees its
 * wounds only as the players do, in quarters, and knows nothing of a hidden ship.
 */

import { meanOf } from "../../core/dice-notation.ts";
import type { ShipIn } from "../hooks.ts";
import { FIGHTERS_A_DIE, type MeleeNumbers } from "../melee.ts";
import type { Command } from "../order.ts";
import type { Refused } from "../refusal.ts";
import { END } from "../shared-orders.ts";
import type { Battle, Point, Unit, Vessel } from "../state.ts";
import { isAboard } from "../units.ts";
import { type StandingOrders, TEMPERAMENTS, type Temperament } from "./temperament.ts";

/** Where a captain says why. Write `why?.push(…)`, so that no text is built in a simulation. */
export type Reasons = string[] | undefined;

/** The captains of all the ships in one battle, or in many that start alike. */
export interface Captains<B extends Battle = Battle> {
  /** The next step for whoever's turn it is: one command, or the few of one manoeuvre, each legal after the last. */
  choose(battle: B, why?: Reasons): readonly Command[];
  /** For the referee, who knows what is hidden: could one unit ever hurt another, if it reached it? */
  canHarm(battle: B, unit: number, foe: number): boolean;
  distance(one: Point, other: Point): number;
}

/** `orders` has an entry for each unit of `start`. */
export type Appoint<B extends Battle = Battle> = (start: B, orders: readonly StandingOrders[]) => Captains<B>;

export const END_TURN: readonly Command[] = [END];

/** A named character takes about as long to beat as this many of the crew. */
const CREW_A_CHARACTER = 5;

export function only<C extends Command>(command: C): readonly Command[] {
  return [command];
}

export function shareSeen(foe: Unit): number {
  return foe.hiddenHitPoints ? 1 : Math.ceil((4 * foe.hitPoints) / foe.spec.hitPoints) / 4;
}

/** A foe whose hit points are hidden is taken to be as tough as oneself. */
export function hitPointsSeen(ship: Vessel, foe: Unit): number {
  return foe.hiddenHitPoints ? ship.spec.hitPoints : foe.spec.hitPoints * shareSeen(foe);
}

export function isLost(ship: Vessel, foe: Unit): boolean {
  const share = ship.hitPoints / ship.spec.hitPoints;
  return share <= 0.4 && shareSeen(foe) > share + 0.25;
}

/** The named characters who would fight for a ship, counted as crew. */
export function championsOn(battle: Battle, ship: Unit): number {
  if (ship.kind !== "ship") return 0;
  const aboard = battle.units.filter(
    (unit) => isAboard(unit, ship) && unit.side === ship.side && !unit.hidden && unit.spec.home === null,
  );
  return CREW_A_CHARACTER * aboard.length;
}

/** Roughly, the share of a party of `foes` that `fighters` cut down in a round. */
export function shareCutDown(numbers: MeleeNumbers, fighters: number, foes: number): number {
  const { "boarding-dc": dc, "boarding-die": die } = numbers;
  if (dc === null || die === null || fighters === 0) return 0;
  const lands = Math.min(19, Math.max(1, 21 - dc)) / 20;
  return (lands * meanOf({ count: Math.ceil(fighters / FIGHTERS_A_DIE), sides: die, bonus: 0 })) / Math.max(0.1, foes);
}

/**
 * Works out each pairing of a ship and a foe once, and shares it among all that are alike. `likeness` must give all
 * that `study` rests on.
 */
function pairings<Study>(
  start: Battle,
  likeness: (index: number) => unknown,
  study: (ship: number, foe: number) => Study,
): (ship: number, foe: number) => Study {
  const firsts = new Map<string, number>();
  const kinds = start.units.map((_, index) => {
    const key = JSON.stringify(likeness(index));
    if (!firsts.has(key)) firsts.set(key, index);
    return firsts.get(key) as number;
  });
  const known = start.units.map((): Study[] => []);
  return (ship, foe) => {
    const row = known[kinds[ship] as number] as Study[];
    const kind = kinds[foe] as number;
    row[kind] ??= study(ship, foe);
    return row[kind];
  };
}

interface Scholar<B extends Battle, Study> {
  /** Whatever of a ship's state a study rests on, besides its crew. */
  condition(ship: ShipIn<B>): unknown;
  asSeen(ship: ShipIn<B>, foe: B["units"][number]): Unit;
  study(battle: B, ship: ShipIn<B>, foe: B["units"][number], temperament: Temperament): Study;
}

/** By the units' indexes: what a captain makes of a foe, and what it would if nothing were hidden. */
export function matchups<B extends Battle, Study>(
  start: B,
  orders: readonly StandingOrders[],
  { condition, asSeen, study }: Scholar<B, Study>,
): Record<"matchupOf" | "inTruth", (battle: B, ship: number, foe: number) => Study> {
  const likeness = (index: number): unknown => {
    const unit = start.units[index] as Unit;
    const state = unit.kind === "ship" && [unit.crew, championsOn(start, unit), condition(unit as ShipIn<B>)];
    return [unit.spec, unit.hiddenHitPoints, unit.hiddenWeapons, state, orders[index]?.id];
  };
  function studies(seen: typeof asSeen): (battle: B, ship: number, foe: number) => Study {
    function studyIn(battle: B, index: number, other: number): Study {
      const ship = battle.units[index] as ShipIn<B>;
      return study(battle, ship, seen(ship, battle.units[other] as Unit), TEMPERAMENTS[orders[index]?.id ?? "steady"]);
    }
    const known = pairings(start, likeness, (index, other) => studyIn(start, index, other));
    // A squad that has gone overboard was not there at the start, and is another in every run.
    return (battle, index, other) => (other < start.units.length ? known(index, other) : studyIn(battle, index, other));
  }
  return { matchupOf: studies(asSeen), inTruth: studies((_ship, foe) => foe) };
}

/** Gives a function that offers a command, with its reason, only if these rules allow it. */
export function legalUnder<State, Given extends Command>(rules: {
  check(battle: State, command: Given): Refused;
}): (battle: State, command: Given, why: Reasons, reason: string) => readonly Command[] | undefined {
  return (battle, command, why, reason) => {
    if (rules.check(battle, command) !== undefined) return undefined;
    why?.push(reason);
    return [command];
  };
}
