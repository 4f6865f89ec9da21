/** Where two ships' decks meet, which is a fill-in: the first one's starboard side to the second one's port, bows alike. */
import { onceEach } from "../../core/remember.ts";
import type { Square } from "../../geometry/squares.ts";
import type { Plan } from "../../plan/plan.ts";
import { openRooms, type SurveyedDeck } from "../../plan/survey.ts";
import type { Point } from "../state.ts";
import { surveyOf } from "./plans.ts";

export const STARBOARD = 1;
export const PORT = -1;
export type Beam = typeof STARBOARD | typeof PORT;

/**
 * The square of her top deck by which people cross on that side. It is on the open deck if she has one, else at an entrance
 * with none of her hull beyond it, and else where boarders cut their way in. Of those it is the farthest out, and then the nearest amidships.
 */
export function gangwayOf(plan: Plan, beam: Beam): Square | undefined {
  const top = surveyOf(plan)[0] as SurveyedDeck;
  const { floor, blocked, rooms, waysIn } = top;
  const open = openRooms(top);
  const all = [...floor.filled.keys()].filter((cell) => floor.filled[cell] && !blocked[cell]);
  const isOutermost = (cell: number): boolean => {
    const [x, y] = floor.square(cell);
    return !Array.from({ length: floor.box.h }, (_, step) => y + beam * (step + 1)).some((row) => floor.has(x, row));
  };
  const entrances = waysIn.filter((cell) => !blocked[cell] && isOutermost(cell));
  const choices = [all.filter((cell) => open.has(rooms.of[cell])), entrances, all];
  const middle = floor.box.x + floor.box.w / 2;
  const worth = ([x, y]: Square): number => beam * y * floor.box.w - Math.abs(x + 0.5 - middle);
  return choices
    .find((cells) => cells.length > 0)
    ?.map((cell) => floor.square(cell))
    .reduce((best, square) => (worth(square) > worth(best) ? square : best));
}

function measureBerth(one: Plan, other: Plan): Point {
  const { box } = (surveyOf(one)[0] as SurveyedDeck).floor;
  const theirs = (surveyOf(other)[0] as SurveyedDeck).floor.box;
  const along = (gangwayOf(one, STARBOARD)?.[0] ?? 0) - (gangwayOf(other, PORT)?.[0] ?? 0);
  // Each box has a border of one empty square.
  return [along, box.y + box.h - 1 - (theirs.y + 1)];
}

const berthsBeside = onceEach((one: Plan) => onceEach((other: Plan) => measureBerth(one, other)));

/** Where the second plan's corner lies from the first's. */
export function berthOf(one: Plan, other: Plan): Point {
  return berthsBeside(one)(other);
}
