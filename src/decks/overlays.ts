/** How far someone walks in a turn, and how far a fire or a breach spreads. */

import { InputError } from "../core/input-error.ts";
import { FEET_A_SQUARE, type Rect, type Square } from "../geometry/squares.ts";
import { type DoorCost, USUAL_DOOR_COST } from "../plan/plan.ts";
import { stepsFrom } from "../plan/steps.ts";
import { deckIn, flood, type Place, type Survey, type SurveyedDeck, stairways } from "../plan/survey.ts";
import { type Ship, systemOf } from "../registry/systems.ts";

/** For each deck and cell, whether it is reached. */
export type Reach = readonly Uint8Array[];

/** A door takes one more step, unless the ship's system rules otherwise. */
export function doorCostOf(ship: Ship): DoorCost {
  return systemOf(ship.system).drawn?.doorCost(ship) ?? ship.plan?.doorCost ?? USUAL_DOOR_COST;
}

function placeOf(survey: Survey, deck: number, square: Square): Place {
  const { floor } = deckIn(survey, deck);
  if (!floor.has(...square)) throw new InputError(`The square ${square.join(", ")} is not aboard on deck ${deck + 1}.`);
  return { deck, cell: floor.cell(...square) };
}

/** Fire and vacuum pass open doors, stairs and open hatches. */
export function spread(survey: Survey, deck: number, from: Square): Reach {
  return flood(survey, [placeOf(survey, deck, from)], { stoppedByDoors: true, stoppedByEquipment: false });
}

interface Move extends Place {
  readonly shut: boolean;
}

function movesOn(surveyed: SurveyedDeck, { deck, cell }: Place): Move[] {
  return stepsFrom(surveyed, cell).map((step) => ({ deck, cell: step.cell, shut: step.door === "shut" }));
}

export function walkingReach(survey: Survey, deck: number, from: Square, feet: number, doors: DoorCost): Reach {
  const start = placeOf(survey, deck, from);
  if (survey[deck]?.blocked[start.cell])
    throw new InputError(`Nobody can stand at ${from.join(", ")}, where there is equipment.`);
  const ways = stairways(survey);
  // A cell is visited once with the turn's action in hand (bit 2), and once with it spent on a door (bit 1).
  const visited = survey.map(({ floor }) => new Uint8Array(floor.filled.length));
  const bySteps: (Place & { spent: boolean })[][] = [[{ ...start, spent: false }]];
  for (let steps = 0; steps < bySteps.length && steps * FEET_A_SQUARE <= feet; steps++) {
    for (const here of bySteps[steps] ?? []) {
      const seen = visited[here.deck] as Uint8Array;
      const bit = here.spent ? 1 : 2;
      if ((seen[here.cell] as number) >= bit) continue;
      seen[here.cell] = bit;
      const stairs = (ways[here.deck]?.get(here.cell) ?? []).filter((way) => !survey[way.deck]?.blocked[way.cell]);
      for (const { shut, ...place } of [...movesOn(survey[here.deck] as SurveyedDeck, here), ...stairs]) {
        if (shut && here.spent) continue;
        const after = steps + 1 + (shut ? doors.feet / FEET_A_SQUARE : 0);
        bySteps[after] ??= [];
        bySteps[after].push({ ...place, spent: here.spent || (shut && doors.takes !== undefined) });
      }
    }
  }
  return visited;
}

/** What is reached on each deck, ready for `drawAreas`. */
export function areasReached(survey: Survey, reach: Reach): Rect[][] {
  return survey.map(({ floor }, deck) => floor.rects((cell) => Boolean(reach[deck]?.[cell])));
}
