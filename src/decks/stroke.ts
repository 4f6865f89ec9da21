/** What a stroke of the pointer marks on the grid. A mark is a rectangle, and one with no width is a grid line. */
import type { Point } from "../geometry/outline.ts";
import { boundsOf, type Line, type Rect, rectOf, type Square } from "../geometry/squares.ts";

export interface Stroke {
  readonly from: Point;
  readonly to: Point;
  /** The points in between, in order. */
  readonly via?: readonly Point[];
}

export function squareAt([x, y]: Point): Square {
  return [Math.floor(x), Math.floor(y)];
}

export function cornerNear([x, y]: Point): Square {
  return [Math.floor(x + 0.5), Math.floor(y + 0.5)];
}

export function edgeNear(point: Point): Rect {
  const [x, y] = squareAt(point);
  const [cornerX, cornerY] = cornerNear(point);
  return Math.abs(point[0] - cornerX) < Math.abs(point[1] - cornerY)
    ? { x: cornerX, y, w: 0, h: 1 }
    : { x, y: cornerY, w: 1, h: 0 };
}

export function lineOf({ x, y, w, h }: Rect): Line {
  return [x, y, x + w, y + h];
}

export function spanOf({ from, to }: Stroke): Rect {
  return boundsOf([from, to].map((point) => rectOf(squareAt(point))));
}

/** Along whichever grid line the stroke runs most. A click marks the nearest side of a square. */
export function runOf({ from, to }: Stroke): Rect {
  const [x, y] = cornerNear(from);
  const [endX, endY] = cornerNear(to);
  const w = Math.abs(endX - x);
  const h = Math.abs(endY - y);
  if (w + h === 0) return edgeNear(to);
  return w >= h ? { x: Math.min(x, endX), y, w, h: 0 } : { x, y: Math.min(y, endY), w: 0, h };
}

/** Each square shares a side with the one before, however fast the pointer went, so a painted hull is one piece. */
export function trailOf({ from, via = [], to }: Stroke): Rect[] {
  let [x, y] = squareAt(from);
  const trail = new Map([[`${x} ${y}`, rectOf([x, y])]]);
  for (const [endX, endY] of [...via, to].map(squareAt)) {
    while (x !== endX || y !== endY) {
      if (Math.abs(endX - x) >= Math.abs(endY - y)) x += Math.sign(endX - x);
      else y += Math.sign(endY - y);
      trail.set(`${x} ${y}`, rectOf([x, y]));
    }
  }
  return [...trail.values()];
}

export function acrossKeel(mark: Rect, keel: number): Rect {
  return { ...mark, y: 2 * keel - mark.y - mark.h };
}
