/** Lines of sight, from one square's centre to another's. Walls and shut doors block them, and a rail does not. */
import { onceEach } from "../../core/remember.ts";
import { SIDE } from "../../geometry/floor.ts";
import { FEET_A_SQUARE } from "../../geometry/squares.ts";
import type { Character } from "../state.ts";
import { type Door, type LaidDeck, type Layout, NOWHERE } from "./layout.ts";
import { footprintAt, isOpen, nodeOf, type Scene } from "./scene.ts";

const SIGHT = { unknown: 0, clear: 1, blocked: 2, byDoors: 3 } as const;
/** Past this many bytes, what has been worked out is forgotten. */
const MOST_REMEMBERED = 32_000_000;

type Passes = (door: Door) => boolean;

function isEdgeClear(layout: Layout, one: number, other: number, passes: Passes): boolean {
  const deck = layout.deckOf[one];
  if (deck && deck === layout.deckOf[other]) {
    const side = deck.floor.side(one - deck.first, other - one);
    if (side === SIDE.clear || side === SIDE.wall) return side === SIDE.clear;
    const door = (layout.wayBetween(one, other) ?? layout.wayBetween(other, one))?.door;
    return door !== undefined && passes(door);
  }
  const isOutside = (node: number): boolean =>
    layout.open[node] === 1 || (node === NOWHERE && layout.layer[Math.max(one, other)] === 0);
  return (
    (one === NOWHERE && other === NOWHERE) ||
    (isOutside(one) && isOutside(other)) ||
    layout.wayBetween(one, other) !== undefined
  );
}

/** A line through the very corner of a square needs only one way round it to be clear. */
function trace(layout: Layout, from: number, to: number, passes: Passes): boolean {
  let x = layout.x[from] as number;
  let y = layout.y[from] as number;
  const across = Math.abs((layout.x[to] as number) - x);
  const down = Math.abs((layout.y[to] as number) - y);
  const dx = Math.sign((layout.x[to] as number) - x);
  const dy = Math.sign((layout.y[to] as number) - y);
  const isClear = (one: number, other: number): boolean => isEdgeClear(layout, one, other, passes);
  let here = from;
  for (let xs = 0, ys = 0; xs < across || ys < down; ) {
    const lead = (1 + 2 * xs) * down - (1 + 2 * ys) * across;
    const nextX = lead <= 0 ? x + dx : x;
    const nextY = lead >= 0 ? y + dy : y;
    const next = layout.nodeBy(from, nextX, nextY);
    const isClearBy = (corner: number): boolean => isClear(here, corner) && isClear(corner, next);
    const gets =
      lead === 0
        ? isClearBy(layout.nodeBy(from, nextX, y)) || isClearBy(layout.nodeBy(from, x, nextY))
        : isClear(here, next);
    if (!gets) return false;
    xs += Number(lead <= 0);
    ys += Number(lead >= 0);
    x = nextX;
    y = nextY;
    here = next;
  }
  return true;
}

const rowsOf = onceEach((_: Layout) => new Map<number, Uint8Array>());

function sightBetween(layout: Layout, from: number, to: number): number {
  const rows = rowsOf(layout);
  let row = rows.get(from);
  if (!row) {
    if (rows.size * layout.size > MOST_REMEMBERED) rows.clear();
    row = new Uint8Array(layout.size);
    rows.set(from, row);
  }
  if (row[to] === SIGHT.unknown) {
    const withDoorsOpen = trace(layout, from, to, () => true);
    row[to] = !withDoorsOpen ? SIGHT.blocked : trace(layout, from, to, () => false) ? SIGHT.clear : SIGHT.byDoors;
  }
  return row[to] as number;
}

/** On one layer, and by no stairs or gangway. */
export function isInLine(scene: Scene, from: number, to: number): boolean {
  const { layout } = scene;
  if (layout.layer[from] !== layout.layer[to]) return false;
  const sight = sightBetween(layout, from, to);
  return sight === SIGHT.byDoors ? trace(layout, from, to, (door) => isOpen(scene, door)) : sight === SIGHT.clear;
}

/** As a walk counts it, with a diagonal as one square. */
export function squaresApart({ x, y }: Layout, from: number, to: number): number {
  return Math.max(Math.abs((x[from] as number) - (x[to] as number)), Math.abs((y[from] as number) - (y[to] as number)));
}

/** Infinite if it cannot be seen, or is further than `most`. The two ends of stairs or a gangway are side by side. */
export function feetInSight(scene: Scene, from: number, to: number, most: number = Number.POSITIVE_INFINITY): number {
  const { layout } = scene;
  if (layout.deckOf[from] !== layout.deckOf[to]) {
    const link = layout.wayBetween(from, to);
    if (link && (!link.door || isOpen(scene, link.door))) return FEET_A_SQUARE;
  }
  const feet = FEET_A_SQUARE * squaresApart(layout, from, to);
  return feet <= most && isInLine(scene, from, to) ? feet : Number.POSITIVE_INFINITY;
}

/** From the nearest of one creature's squares that can see one of another's. Each is given by its node and span. */
export function feetBetween(
  scene: Scene,
  from: number,
  span: number,
  to: number,
  theirs: number,
  most?: number,
): number {
  if (span === 1 && theirs === 1) return feetInSight(scene, from, to, most);
  let least = Number.POSITIVE_INFINITY;
  for (const own of footprintAt(scene.layout, from, span))
    for (const other of footprintAt(scene.layout, to, theirs))
      least = Math.min(least, feetInSight(scene, own, other, Math.min(least, most ?? least)));
  return least;
}

/** For two that stand in the scene. */
export function feetFrom(scene: Scene, one: Character, other: Character, most?: number): number {
  return feetBetween(scene, nodeOf(scene, one), one.span, nodeOf(scene, other), other.span, most);
}

export function isSameRoom({ deckOf }: Layout, one: number, other: number): boolean {
  const { rooms, first } = deckOf[one] as LaidDeck;
  return deckOf[one] === deckOf[other] && rooms.of[one - first] === rooms.of[other - first];
}
