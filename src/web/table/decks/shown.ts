/** One deck of each ship in a scene, laid on the shared grid. A cell is a square of that grid. */
import { surveyOf } from "../../../battle/decks/plans.ts";
import type { Spot } from "../../../battle/decks/scene.ts";
import type { LaidShipView, SceneView } from "../../../battle/decks/view.ts";
import type { Point } from "../../../battle/state.ts";
import type { CharacterView } from "../../../battle/view.ts";
import { boundsOf, grown, holds, type Rect } from "../../../geometry/squares.ts";
import { planBounds } from "../../../plan/plan.ts";
import type { SurveyedDeck } from "../../../plan/survey.ts";
import type { Pixel } from "../chart/camera.ts";

/** A square's width on the map. */
export const SQUARE = 48;
const MARGIN = 1.6;

/** By a ship's id. One that is left out shows her top deck. */
export type Levels = Readonly<Record<string, number | undefined>>;

export interface Shown extends SceneView {
  readonly levels: Levels;
}

export function levelOf({ levels }: Shown, ship: LaidShipView): number {
  return Math.min(levels[ship.id] ?? 0, ship.levels.length - 1);
}

export function shipIn({ ships }: SceneView, id: string | null): LaidShipView | undefined {
  return ships.find((ship) => ship.id === id);
}

export function surveyedAt({ plan }: LaidShipView, level: number): SurveyedDeck {
  return surveyOf(plan)[level] as SurveyedDeck;
}

export function isShown(shown: Shown, spot: Spot | undefined): spot is Spot {
  const ship = spot && shipIn(shown, spot.ship);
  return ship !== undefined && levelOf(shown, ship) === spot?.level;
}

/** The viewer has never seen its room. */
export function isUnknown(scene: SceneView, { ship, level, x, y }: Spot): boolean {
  return shipIn(scene, ship)?.levels[level]?.unknown.some((area) => holds(area, [x, y])) === true;
}

export function cellOf(scene: SceneView, { ship, x, y }: Spot): Point {
  const corner = shipIn(scene, ship)?.at;
  return corner ? [corner[0] + x, corner[1] + y] : [x, y];
}

/** Of so many squares across, from this one. */
export function centreOf(cell: Point, span = 1): Pixel {
  return { x: (cell[0] + span / 2) * SQUARE, y: (cell[1] + span / 2) * SQUARE };
}

/** Of a creature that stands on a square. */
export function middleOf(scene: SceneView, unit: CharacterView): Pixel {
  return centreOf(cellOf(scene, spotOf(unit) as Spot), unit.span);
}

export function spotUnder(shown: Shown, [left, top]: Point): Spot | undefined {
  const spots = shown.ships.flatMap((ship) => {
    const spot = { ship: ship.id, level: levelOf(shown, ship), x: left - ship.at[0], y: top - ship.at[1] };
    return surveyedAt(ship, spot.level).floor.has(spot.x, spot.y) ? [spot] : [];
  });
  return spots.at(-1);
}

export function spotOf({ aboard, level, square }: CharacterView): Spot | undefined {
  return square && aboard !== null ? { ship: aboard, level, x: square[0], y: square[1] } : undefined;
}

/** Whether something that stands on `corner`, and is `span` squares across, is on a square. */
export function covers(corner: Spot | undefined, span: number, { ship, level, x, y }: Spot): boolean {
  return corner?.ship === ship && corner.level === level && holds({ ...corner, w: span, h: span }, [x, y]);
}

export function isFallen({ status }: CharacterView): boolean {
  return status === "down" || status === "dead";
}

/** The fallen come first, so that they lie under the feet of the rest. */
export function creaturesOn(shown: Shown, characters: readonly CharacterView[]): CharacterView[] {
  const here = characters.filter((unit) => unit.status !== "gone" && isShown(shown, spotOf(unit)));
  return [...here.filter(isFallen), ...here.filter((unit) => !isFallen(unit))];
}

export function creatureAt(creatures: readonly CharacterView[], spot: Spot): CharacterView | undefined {
  return creatures.findLast((unit) => covers(spotOf(unit), unit.span, spot));
}

/** In the map's units. */
export function extentOf({ ships }: SceneView): Rect {
  const hulls = ships.map(({ plan, at }) => {
    const hull = planBounds(plan);
    return { ...hull, x: hull.x + at[0], y: hull.y + at[1] };
  });
  const { x, y, w, h } = grown(boundsOf(hulls), MARGIN);
  return { x: x * SQUARE, y: y * SQUARE, w: w * SQUARE, h: h * SQUARE };
}
