/** A character's spell slots. */

export type Casting = "full" | "half" | "pact";

/** For each level of slot, the levels at which a full caster gains one. */
export const SLOTS_GAINED_AT = [
  [1, 1, 2, 3],
  [3, 3, 4],
  [5, 5, 6],
  [7, 8, 9],
  [9, 10, 18],
  [11, 19],
  [13, 20],
  [15],
  [17],
];
export const PACT_GAINED_AT = [1, 2, 11, 17];
export const HIGHEST_PACT_SLOT = 5;

function reached(levels: readonly number[], level: number): number {
  return levels.filter((from) => from <= level).length;
}

/** How many of each level, from the first up. */
export function slotsOf(casting: Casting, level: number): number[] {
  const half = Math.ceil(level / 2);
  if (casting === "pact")
    return [...Array<number>(Math.min(HIGHEST_PACT_SLOT, half) - 1).fill(0), reached(PACT_GAINED_AT, level)];
  if (casting === "half" && level === 1) return [];
  return SLOTS_GAINED_AT.map((levels) => reached(levels, casting === "half" ? half : level)).filter(
    (slots) => slots > 0,
  );
}
