/** Exact chances for a roll of damage against a threshold. */

import {
  boundsOf,
  type DiceExpression,
  isPlain,
  meanOf,
  showDice,
  termsOf,
  twiceRolled,
} from "../../core/dice-notation.ts";
import { certainly, type Distribution, distributionOf, mapped, sumOf } from "../../core/distribution.ts";
import { InputError } from "../../core/input-error.ts";
import { memoryOf } from "../../core/remember.ts";
import { afterThreshold } from "../attack-roll.ts";

/** Lots of dice that land together. */
export type DamageDice = readonly DiceExpression[];

export interface Harm {
  /** The chance that any damage gets through. */
  readonly passes: number;
  readonly mean: number;
}

/** Dice with more totals than this are summed as waves, which takes no longer for 1000d1000 than for 10d1000. */
const MOST_LISTED = 600;

export function doubled(parts: DamageDice): DamageDice {
  return parts.map(twiceRolled);
}

export function spreadOf(parts: DamageDice): number {
  return parts.map(boundsOf).reduce((sum, { min, max }) => sum + max - min, 0);
}

export function mostOf(parts: DamageDice): number {
  return parts.reduce((sum, part) => sum + Math.max(0, boundsOf(part).max), 0);
}

/** No lot does less than nothing. */
export function damageChances(parts: DamageDice): Distribution {
  return parts.map((part) => mapped(distributionOf(part), (rolled) => Math.max(0, rolled))).reduce(sumOf, certainly(0));
}

/** What `change` makes of the damage, on average. */
export function meanAfter({ min, chances }: Distribution, change: (damage: number) => number): number {
  return chances.reduce((sum, chance, index) => sum + chance * change(min + index), 0);
}

/**
 * The chance of each total is a finite Fourier series, and the sums of its terms from the threshold up have closed
 * forms. Terms stop once all that are left are too small for a double to hold.
 */
function harmByWaves(parts: DamageDice, threshold: number): Harm {
  const mean = parts.reduce((sum, part) => sum + meanOf(part), 0);
  const spread = spreadOf(parts);
  const low = Math.ceil(Math.max(1, threshold)) - 0.5 - mean;
  const high = spread / 2 + 0.5;
  if (low <= -high) return { passes: 1, mean };
  if (low >= high) return { passes: 0, mean: 0 };
  const terms = parts.flatMap(termsOf);
  const period = spread + 1 + (spread % 2);
  let passes = high - low;
  let excess = (high ** 2 - low ** 2) / 2;
  for (let wave = 1; 2 * wave < period; wave++) {
    const angle = (2 * Math.PI * wave) / period;
    const half = Math.sin(angle / 2);
    let height = 1;
    let ceiling = 1;
    for (const { count, sides } of terms) {
      height *= (Math.sin((sides * angle) / 2) / (sides * half)) ** count;
      ceiling *= Math.min(1, 1 / (sides * half)) ** count;
    }
    if (ceiling < 1e-20) break;
    const count = (edge: number): number => Math.sin(angle * edge) / half;
    const moment = (edge: number): number =>
      edge * count(edge) + (Math.cos(angle * edge) * Math.cos(angle / 2)) / (2 * half ** 2);
    passes += height * (count(high) - count(low));
    excess += height * (moment(high) - moment(low));
  }
  const chance = Math.min(1, Math.max(0, passes / period));
  return { passes: chance, mean: Math.max(0, mean * chance + excess / period) };
}

function workOutHarm(parts: DamageDice, threshold: number): Harm {
  // Waves know only plain dice, and nothing of a lot's floor at 0, which matters only when another lot is added to it.
  const floored = parts.length > 1 && parts.some((part) => boundsOf(part).min < 0);
  const spread = spreadOf(parts);
  if (spread > MOST_LISTED && !floored && parts.flatMap(termsOf).every(isPlain)) return harmByWaves(parts, threshold);
  if (parts.length > 1 && spread > 20 * MOST_LISTED)
    throw new InputError("Two lots of dice this large are too many to work out, unless they are simply added.");
  const chances = damageChances(parts);
  return {
    passes: meanAfter(chances, (damage) => Number(afterThreshold(damage, threshold) > 0)),
    mean: meanAfter(chances, (damage) => afterThreshold(damage, threshold)),
  };
}

/** One turn asks for the same few, once for every target. */
const harms = memoryOf<Harm>(2_000);

export function harmOf(parts: DamageDice, threshold: number): Harm {
  return harms(`${threshold} ${parts.map(showDice)}`, () => workOutHarm(parts, threshold));
}
