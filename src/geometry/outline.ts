/** The edge of a set of squares: as it is, and as a smooth curve around it. */
import type { Grid } from "./grid.ts";

export type Point = readonly [x: number, y: number];

/** The corners of each closed edge, in order, with the squares on the right hand. */
export function outlines(grid: Grid): Point[][] {
  const { filled, steps } = grid;
  const step = (side: number): number => steps[side % 4] as number;
  const traced = new Uint8Array(filled.length);
  const loops: Point[][] = [];
  for (let start = 0; start < filled.length; start++) {
    if (!filled[start] || filled[start + step(3)] || traced[start]) continue;
    const corners: Point[] = [];
    let cell = start;
    let heading = 0;
    do {
      if (heading === 0) traced[cell] = 1;
      const ahead = cell + step(heading);
      const left = step(heading + 3);
      if (filled[ahead] && !filled[ahead + left]) cell = ahead;
      else {
        const [x, y] = grid.square(cell);
        corners.push([x + (heading < 2 ? 1 : 0), y + (heading === 1 || heading === 2 ? 1 : 0)]);
        const turnsLeft = filled[ahead] === 1;
        if (turnsLeft) cell = ahead + left;
        heading = (heading + (turnsLeft ? 3 : 1)) % 4;
      }
    } while (cell !== start || heading !== 0);
    loops.push(corners);
  }
  return loops;
}

/** Draws a blunt bow out to a point. */
export function withProw(loop: readonly Point[]): Point[] {
  const front = loop.reduce((most, [x]) => Math.max(most, x), -Infinity);
  return loop.flatMap((corner, index): Point[] => {
    const [x, y] = loop[(index + 1) % loop.length] as Point;
    const width = y - corner[1];
    const isBow = corner[0] === front && x === front && width > 0 && width <= 3;
    return isBow ? [corner, [x + 0.6 + width / 4, y - width / 2]] : [corner];
  });
}

interface Corner {
  readonly at: Point;
  /** Unit vectors along the edges into it and out of it, and their lengths. */
  readonly into: readonly [number, number, number];
  readonly out: readonly [number, number, number];
  /** Above 0 where the outline bulges. */
  readonly turn: number;
}

function cornersOf(loop: readonly Point[]): Corner[] {
  const towards = ([x1, y1]: Point, [x2, y2]: Point): Corner["into"] => {
    const length = Math.hypot(x2 - x1, y2 - y1) || 1;
    return [(x2 - x1) / length, (y2 - y1) / length, length];
  };
  return loop.map((at, index) => {
    const into = towards(loop.at(index - 1) as Point, at);
    const out = towards(at, loop[(index + 1) % loop.length] as Point);
    return {
      at,
      into,
      out,
      turn: Math.atan2(into[0] * out[1] - into[1] * out[0], into[0] * out[0] + into[1] * out[1]),
    };
  });
}

/** Fills in stair steps, and slopes the sides of a shallow waist. It only ever adds to what the loop encloses. */
function bridged(loop: readonly Point[], longestSlope: number): Point[] {
  const corners = cornersOf(loop);
  return corners.flatMap(({ at, turn, into, out }, index): Point[] => {
    const short = Math.min(into[2], out[2]);
    const long = Math.max(into[2], out[2]);
    if (turn > 0 || (short > 1 && long > 2)) return [at];
    const [before, after] = [corners.at(index - 1), corners[(index + 1) % corners.length]].map(
      (each) => (each?.turn ?? 0) > 0,
    );
    if (before && after) return long <= longestSlope ? [] : [at];
    const slope = Math.min(2, 0.45 * long);
    if (before && into[2] <= 1 && out[2] > 1) return [[at[0] + out[0] * slope, at[1] + out[1] * slope]];
    if (after && out[2] <= 1 && into[2] > 1) return [[at[0] - into[0] * slope, at[1] - into[1] * slope]];
    return [at];
  });
}

/** An SVG path about `margin` outside a loop. It bridges stair steps, and rounds a corner only as far as clears it. */
export function smoothOutline(loop: readonly Point[], margin: number, longestSlope = Infinity): string {
  const bent = cornersOf(bridged(loop, longestSlope)).filter(({ turn }) => Math.abs(turn) > 1e-6);
  const pushed = bent.map(({ at: [x, y], into, out }): Point => {
    const reach = margin / Math.max(0.5, 1 + into[0] * out[0] + into[1] * out[1]);
    return [x + (into[1] + out[1]) * reach, y - (into[0] + out[0]) * reach];
  });
  const curves = cornersOf(pushed).map(({ at: [x, y], into, out, turn }, index) => {
    const radius = (1.7 * margin) / Math.max(0.02, Math.abs(Math.sin(turn / 2)));
    const back = Math.min(radius, into[2] / 2);
    const on = Math.min(radius, out[2] / 2);
    const [startX, startY, ...rest] = [
      x - into[0] * back,
      y - into[1] * back,
      x,
      y,
      x + out[0] * on,
      y + out[1] * on,
    ].map((value) => +value.toFixed(2));
    return `${index === 0 ? "M" : "L"}${startX} ${startY}Q${rest.join(" ")}`;
  });
  return `${curves.join("")}Z`;
}
