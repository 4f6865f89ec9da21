/** Squares, rectangles and lines on the 5-foot grid. The bow is towards +x and starboard towards +y. */
import { showNumber } from "../core/wording.ts";

export const FEET_A_SQUARE = 5;

export type Square = readonly [x: number, y: number];
/** Runs along grid lines, from one corner to another. */
export type Line = readonly [x1: number, y1: number, x2: number, y2: number];

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

export function rectOf([x, y]: Square): Rect {
  return { x, y, w: 1, h: 1 };
}

export function areaOf({ w, h }: Rect): number {
  return w * h;
}

/** The least rectangle around them all, which is empty if there are none. */
export function boundsOf(rects: readonly Rect[]): Rect {
  if (rects.length === 0) return { x: 0, y: 0, w: 0, h: 0 };
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { x, y, w, h } of rects) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + w);
    bottom = Math.max(bottom, y + h);
  }
  return { x: left, y: top, w: right - left, h: bottom - top };
}

export function grown({ x, y, w, h }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, w: w + 2 * margin, h: h + 2 * margin };
}

export function overlapOf(one: Rect, other: Rect): Rect | undefined {
  const x = Math.max(one.x, other.x);
  const y = Math.max(one.y, other.y);
  const w = Math.min(one.x + one.w, other.x + other.w) - x;
  const h = Math.min(one.y + one.h, other.y + other.h) - y;
  return w > 0 && h > 0 ? { x, y, w, h } : undefined;
}

export function holds({ x, y, w, h }: Rect, [atX, atY]: Square): boolean {
  return atX >= x && atX < x + w && atY >= y && atY < y + h;
}

export function squaresOf({ x, y, w, h }: Rect): Square[] {
  return Array.from({ length: w * h }, (_, index) => [x + (index % w), y + Math.floor(index / w)]);
}

/** The same line, from its lower end to its higher. */
export function ordered([x1, y1, x2, y2]: Line): Line {
  return [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
}

/** The squares on both sides of a line. */
export function besideLine(line: Line): Rect {
  const [x1, y1, x2, y2] = ordered(line);
  return x1 === x2 ? { x: x1 - 1, y: y1, w: 2, h: y2 - y1 } : { x: x1, y: y1 - 1, w: x2 - x1, h: 2 };
}

/** A line as the side of each square that it passes. */
export function edgesOf(line: Line): Line[] {
  const [x1, y1, x2, y2] = ordered(line);
  return Array.from({ length: x2 - x1 + y2 - y1 }, (_, step) =>
    x1 === x2 ? [x1, y1 + step, x1, y1 + step + 1] : [x1 + step, y1, x1 + step + 1, y1],
  );
}

/** The fewest lines that cover all of `lines` and none of `gaps`. */
export function joinedLines(lines: readonly Line[], gaps: readonly Line[] = []): Line[] {
  const ends = [lines, gaps].flatMap((list, kind) =>
    list.map(ordered).flatMap(([x1, y1, x2, y2]) => {
      const [upright, track, from, to] = x1 === x2 ? [1, x1, y1, y2] : [0, y1, x1, x2];
      return [
        { upright, track, at: from, kind, change: 1 },
        { upright, track, at: to, kind, change: -1 },
      ];
    }),
  );
  ends.sort((one, other) => one.upright - other.upright || one.track - other.track || one.at - other.at);
  const joined: Line[] = [];
  let covered = 0;
  let cut = 0;
  let start: number | undefined;
  for (const [index, { upright, track, at, kind, change }] of ends.entries()) {
    if (kind === 0) covered += change;
    else cut += change;
    const next = ends[index + 1];
    if (next?.at === at && next.track === track && next.upright === upright) continue;
    if (covered > 0 && cut === 0) start ??= at;
    else if (start !== undefined) {
      joined.push(upright ? [track, start, track, at] : [start, track, at, track]);
      start = undefined;
    }
  }
  return joined;
}

/** "10 × 5 ft", from sides in squares. */
export function showSize(...squares: readonly number[]): string {
  return `${squares.map((side) => showNumber(side * FEET_A_SQUARE)).join(" × ")} ft`;
}
