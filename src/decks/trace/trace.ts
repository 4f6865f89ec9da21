/** A deck from the GM's own map: its picture, and its hull, walls and doors on the grid. */
import { InputError } from "../../core/input-error.ts";
import { Floor, SIDE } from "../../geometry/floor.ts";
import { Grid } from "../../geometry/grid.ts";
import type { Point } from "../../geometry/outline.ts";
import type { Pixels } from "../../geometry/pixels.ts";
import { areaOf, grown, joinedLines, type Line, type Rect } from "../../geometry/squares.ts";
import { type Deck, type DeckPicture, EMPTY_DECK, type QUARTER_TURNS } from "../../plan/plan.ts";
import { squaresUnder } from "../draw/deck-picture.ts";
import { n } from "../draw/svg.ts";
import { paintedIn } from "./backdrop.ts";
import { type Segment, snapped, snappedDoor } from "./snap.ts";

/** Where the bow is in a map, and the turn that brings it to the right. */
export const BOWS = { right: 0, up: 90, left: 180, down: 270 } as const satisfies Record<
  string,
  (typeof QUARTER_TURNS)[number]
>;
export type Bow = keyof typeof BOWS;

/** In squares, from the top left corner of its picture. */
export interface ShipMap {
  readonly across: number;
  readonly down: number;
  /** A corner of the map's own grid. */
  readonly corner: Point;
  readonly walls: readonly Segment[];
  readonly doors: readonly { readonly span: Segment; readonly shut: boolean }[];
  /** A small copy of its pixels will do. */
  readonly picture?: { readonly name: string; readonly pixels: Pixels };
}

/** What the hull is taken to be: all that the walls enclose, that and all that is painted, or the whole map. */
export const HULL_SOURCES = ["walls", "painted", "whole"] as const;
export type HullSource = (typeof HULL_SOURCES)[number];

export interface Tracing {
  readonly deck: Deck;
  readonly hull: HullSource;
  /** Squares that were left out, since they do not join the rest. */
  readonly apart: number;
}

/** A square is deck if this share of it is painted. */
const MOSTLY = 0.7;
const SAMPLES = [0.125, 0.375, 0.625, 0.875];
/** Walls that enclose less than this share of what is painted are only those of the cabins on an open deck. */
const WALLED_ALL_ROUND = 0.6;
/** What covers less than this share of a map is a mark on the floor, and not the ship. */
const LEAST_SHIP = 0.04;
const LARGEST_POCKET = 2;

function turned([x, y]: Point, degrees: number): Point {
  return degrees === 0 ? [x, y] : turned([-y, x], degrees - 90);
}

/** From the map to the plan, and back to shares of its picture. */
function gridOf(
  { across, down, corner }: ShipMap,
  bow: Bow,
): { onPlan(at: Point): Point; inPicture(at: Point): Point; covers: Rect } {
  const raw = ([x, y]: Point): Point => turned([x - corner[0], y - corner[1]], BOWS[bow]);
  const [oneX, oneY] = raw([0, 0]);
  const [otherX, otherY] = raw([across, down]);
  const left = Math.floor(n(Math.min(oneX, otherX)));
  const top = Math.floor(n(Math.min(oneY, otherY)));
  return {
    onPlan: (at) => [raw(at)[0] - left, raw(at)[1] - top],
    inPicture([x, y]): Point {
      const [backX, backY] = turned([x + left, y + top], (360 - BOWS[bow]) % 360);
      return [(backX + corner[0]) / across, (backY + corner[1]) / down];
    },
    covers: {
      x: n(Math.min(oneX, otherX) - left) + 0,
      y: n(Math.min(oneY, otherY) - top) + 0,
      w: n(Math.abs(otherX - oneX)),
      h: n(Math.abs(otherY - oneY)),
    },
  };
}

/** The picture alone, where `traced` would put it. */
export function placedPicture(map: ShipMap, bow: Bow): DeckPicture | undefined {
  return (
    map.picture && { file: map.picture.name, ...gridOf(map, bow).covers, ...(bow !== "right" && { turn: BOWS[bow] }) }
  );
}

/** The squares of `area` that cannot be reached from outside it without crossing a barrier or one of `solid`. */
function enclosed(area: Rect, barriers: readonly Line[], solid: readonly Rect[] = []): Rect[] {
  const around = new Grid([grown(area, 1)]);
  const blocked = new Grid(solid);
  const open = new Floor(around.rects((cell) => around.filled[cell] === 1 && !blocked.has(...around.square(cell))));
  open.build(barriers, SIDE.wall);
  const { of } = open.rooms();
  const outside = of[open.cell(area.x - 1, area.y - 1)];
  return open.rects((cell) => of[cell] !== outside, area);
}

function paintedSquares(map: ShipMap, bow: Bow, area: Rect): Rect[] {
  if (!map.picture) return [];
  const { inPicture } = gridOf(map, bow);
  const isPainted = paintedIn(map.picture.pixels);
  const grid = new Grid([area]);
  return grid.rects((cell) => {
    const [x, y] = grid.square(cell);
    const hits = SAMPLES.flatMap((dx) => SAMPLES.filter((dy) => isPainted(inPicture([x + dx, y + dy]))));
    return hits.length >= MOSTLY * SAMPLES.length ** 2;
  }, area);
}

function largestPiece(rects: readonly Rect[]): Floor {
  const all = new Floor(rects);
  const pieces = all.regions(() => true);
  const most = pieces.all.reduce((best, { squares }) => Math.max(best, squares), 0);
  const largest = pieces.all.findIndex(({ squares }) => squares === most);
  return new Floor(largest < 0 ? [] : all.rects((cell) => pieces.of[cell] === largest));
}

/** A few squares that are walled in with no door are a mast, a pillar or the thickness of a wall. */
function withoutPockets(rects: readonly Rect[], barriers: readonly Line[], doors: readonly Line[]): Rect[] {
  const floor = new Floor(rects);
  floor.build(barriers, SIDE.wall);
  const { of, all } = floor.rooms();
  const entered = new Set(floor.edges(doors).flatMap((door) => floor.cellsBeside(door).map((cell) => of[cell])));
  const isKept = (room = -1): boolean =>
    room >= 0 && (entered.has(room) || all.length === 1 || (all[room]?.squares ?? 0) > LARGEST_POCKET);
  return floor.rects((cell) => isKept(of[cell]));
}

/** From the squares that the walls enclose, those that are painted, and those of the whole map. */
function likeliestSource(walled: number, painted: number, whole: number): HullSource {
  if (walled === 0 && painted < LEAST_SHIP * whole) return "whole";
  return walled >= WALLED_ALL_ROUND * painted ? "walls" : "painted";
}

/** Without `hull`, it takes the walls if they go all round, and else what is painted. */
export function traced(map: ShipMap, bow: Bow, hull?: HullSource): Tracing {
  const { onPlan, covers } = gridOf(map, bow);
  const area = squaresUnder(covers);
  const laid = ([from, to]: Segment): Segment => [onPlan(from), onPlan(to)];
  const walls = map.walls.map(laid).flatMap(snapped);
  const [shut = [], open = []] = [true, false].map((state) =>
    map.doors.filter((door) => door.shut === state).flatMap(({ span }) => snappedDoor(laid(span))),
  );
  const barriers = [...walls, ...shut, ...open];
  const sources: Record<HullSource, Rect[]> = {
    walls: enclosed(area, barriers),
    painted: enclosed(area, barriers, paintedSquares(map, bow, area)),
    whole: [area],
  };
  const size = (source: HullSource): number => largestPiece(sources[source]).count;
  const chosen = hull ?? likeliestSource(size("walls"), size("painted"), areaOf(area));
  const squares = withoutPockets(sources[chosen], barriers, [...shut, ...open]);
  const floor = largestPiece(squares);
  if (floor.count === 0)
    throw new InputError(
      chosen === "walls" ? "This map's walls enclose nothing." : "Nothing stands out from this map's background.",
    );
  const lying = (lines: readonly Line[], aboard: number): Line[] =>
    joinedLines(floor.edges(lines).filter((edge) => floor.squaresBeside(edge) === aboard));
  const deck: Deck = {
    ...EMPTY_DECK,
    deckPicture: placedPicture(map, bow),
    chassis: floor.rects(),
    walls: lying(barriers, 2),
    doors: lying([...shut, ...open], 2),
    openDoors: lying(joinedLines(open, shut), 2),
    // In the outer wall, a portal that one can see through is a window.
    entrances: lying(shut, 1),
  };
  return { deck, hull: chosen, apart: new Grid(squares).count - floor.count };
}
