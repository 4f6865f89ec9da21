import type { Distribution } from "../../../core/distribution.ts";

/** The totals `from` to `to`, both included. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly chance: number;
}

const MOST_BINS = 60;
/** So much of the chance at either end is too little to draw. */
const TAIL = 0.0005;

function tailOf(chances: readonly number[]): number {
  let sum = 0;
  return chances.findIndex((chance) => {
    sum += chance;
    return sum > TAIL;
  });
}

/** Few enough bars of equal width to draw, without the far tails of a long list. */
export function binsOf({ min, chances }: Distribution): Bin[] {
  const long = chances.length > MOST_BINS;
  const first = long ? tailOf(chances) : chances.findIndex((chance) => chance > 0);
  const last = long ? chances.length - 1 - tailOf(chances.toReversed()) : chances.findLastIndex((chance) => chance > 0);
  if (first < 0) return [];
  const width = Math.ceil((last - first + 1) / MOST_BINS);
  return Array.from({ length: Math.ceil((last - first + 1) / width) }, (_, index) => {
    const start = first + index * width;
    const held = chances.slice(start, start + width);
    return { from: min + start, to: min + start + held.length - 1, chance: held.reduce((sum, each) => sum + each) };
  });
}
