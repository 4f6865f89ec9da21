/** Where a ship could go on an empty sea, worked out once for all ships that handle alike. */

import { FACES } from "../../../geometry/hex.ts";
import type { Course } from "../battle/courses.ts";
import { coursesFrom } from "../battle/courses.ts";
import type { SeaBattle, SeaNumbers, SeaShip } from "../battle/state.ts";
import { ORIGIN } from "./sectors.ts";

/** Open courses are kept for every this much way. */
const WAY_STEP = 500;
const MOST_STEPS = 20;
const MOST_KEPT = 2_000;

const kept = new WeakMap<SeaNumbers, Map<number, readonly Course[]>>();

/** On an empty sea, from [0, 0]. Some may cost more than she has left. */
export function openCourses(
  { rules: { numbers }, wind }: SeaBattle,
  { facing, luffed, spec }: SeaShip,
  left: number,
): readonly Course[] {
  const steps = Math.min(MOST_STEPS, Math.ceil(left / WAY_STEP));
  const key = (((spec.faceCost * (MOST_STEPS + 1) + steps) * FACES + wind) * FACES + facing) * 2 + Number(luffed);
  const known = kept.get(numbers) ?? new Map<number, readonly Course[]>();
  let courses = known.get(key);
  if (courses) return courses;
  const { faceCost } = spec;
  const way = steps * WAY_STEP;
  courses = coursesFrom({
    numbers,
    wind,
    at: ORIGIN,
    facing,
    luffed,
    faceCost,
    way,
    isFresh: true,
    isOpen: () => true,
  });
  if (known.size >= MOST_KEPT) known.clear();
  kept.set(numbers, known.set(key, courses));
  return courses;
}
