/** What all of a ship's weapons do together, in a round and round after round. */

import { afterThreshold } from "../battle/attack-roll.ts";
import type { Gun, ShotOdds } from "../battle/odds/attack-odds.ts";
import { damageChances, mostOf } from "../battle/odds/damage-odds.ts";
import { certainly, type Distribution, mapped, sumOf } from "../core/distribution.ts";

export interface Broadside {
  /** With every weapon fired once. */
  readonly meanDamage: number;
  /** Over a long fight, with the time that loading takes and the hands there are. */
  readonly meanDamageARound: number;
  /** Of the damage when every weapon is fired once. Null if there are too many totals to list. */
  readonly chances: Distribution | null;
}

export interface RoundsToDestroy {
  readonly mean: number;
  readonly median: number;
  /** The chance that the target is wrecked by the end of round 1, round 2 and so on, until that is all but sure. */
  readonly byRound: readonly number[];
}

/** Multiplications: a fraction of a second's worth. */
const MOST_WORK = 2e8;
const MOST_TOTALS = 20_000;
const NEGLIGIBLE = 1e-14;
const MOST_ROUNDS = 20_000;

type Firing = Gun & { readonly odds: ShotOdds };

function firing(guns: readonly Gun[]): Firing[] {
  return guns.filter((gun): gun is Firing => (gun.odds?.meanDamage ?? 0) > 0);
}

function topDamage({ blows }: ShotOdds): number {
  return Math.max(0, ...blows.map(({ dice }) => mostOf(dice)));
}

/** Lists each kind of shot once, however many weapons fire it. */
function shotLister(threshold: number): (odds: ShotOdds) => Distribution {
  const known = new Map<ShotOdds, Distribution>();
  return (odds) => {
    if (known.has(odds)) return known.get(odds) as Distribution;
    const chances = new Array<number>(topDamage(odds) + 1).fill(0);
    chances[0] = 1 - odds.hit;
    for (const { chance, dice } of odds.blows) {
      const through = mapped(damageChances(dice), (damage) => afterThreshold(damage, threshold));
      for (const [index, share] of through.chances.entries())
        (chances[through.min + index] as number) += chance * share;
    }
    known.set(odds, { min: 0, chances });
    return { min: 0, chances };
  };
}

export function broadsideOf(guns: readonly Gun[], threshold: number): Broadside {
  const sum = (each: (gun: Firing) => number): number => firing(guns).reduce((total, gun) => total + each(gun), 0);
  const listable = sum(({ odds }) => topDamage(odds)) <= MOST_TOTALS;
  const list = shotLister(threshold);
  return {
    meanDamage: sum(({ odds }) => odds.meanDamage),
    meanDamageARound: sum(({ odds, actions, needs }) => (odds.meanDamage * actions) / needs),
    chances: listable ? firing(guns).reduce((total, { odds }) => sumOf(total, list(odds)), certainly(0)) : null,
  };
}

/** With every weapon bearing, loaded or not as its rules have it, on a target that does nothing. Null if never, or too long to work out. */
export function roundsToDestroy(guns: readonly Gun[], threshold: number, hitPoints: number): RoundsToDestroy | null {
  if (hitPoints <= 0) return { mean: 0, median: 0, byRound: [] };
  const working = firing(guns).filter(({ actions }) => actions > 0);
  const tops = [...new Set(working.map(({ odds }) => odds))].reduce((sum, odds) => sum + topDamage(odds), 0);
  if (working.length === 0 || tops > 5 * MOST_TOTALS) return null;
  const list = shotLister(threshold);
  const byRound: number[] = [];
  let afloat = certainly(0);
  let work = 0;
  let mean = 0;
  const chanceAfloat = (): number => afloat.chances.reduce((sum, chance) => sum + chance, 0);
  for (let round = 1; chanceAfloat() > NEGLIGIBLE; round++) {
    if (round > MOST_ROUNDS) return null;
    mean += chanceAfloat();
    for (const { odds, actions, needs, startsLoaded } of working) {
      const shotsBy = (rounds: number): number => (startsLoaded ? Math.ceil : Math.floor)((rounds * actions) / needs);
      const shots = shotsBy(round) - shotsBy(round - 1);
      for (let shot = 0; shot < shots && chanceAfloat() > NEGLIGIBLE; shot++) {
        work += afloat.chances.length * list(odds).chances.length;
        if (work > MOST_WORK) return null;
        afloat = { min: 0, chances: sumOf(afloat, list(odds)).chances.slice(0, Math.ceil(hitPoints)) };
      }
    }
    byRound.push(Math.max(0, 1 - chanceAfloat()));
  }
  const roundWhen = (chance: number): number => byRound.findIndex((wrecked) => wrecked >= chance) + 1;
  return { mean, median: roundWhen(0.5), byRound: byRound.slice(0, roundWhen(0.9999)) };
}
