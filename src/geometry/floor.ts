import { Grid } from "./grid.ts";
import { edgesOf, joinedLines, type Line, type Rect } from "./squares.ts";

/** What stands between two squares. */
export const SIDE = { clear: 0, wall: 1, door: 2, openDoor: 3 } as const;
export type Side = (typeof SIDE)[keyof typeof SIDE];

export interface Region {
  readonly squares: number;
  readonly bounds: Rect;
  /** The cell of its first square. */
  readonly first: number;
}

export interface Regions {
  /** For each cell, its region's place in `all`, or −1 outside the hull. */
  readonly of: Int32Array;
  readonly all: readonly Region[];
}

/** A hull's squares, with the walls and doors between them. */
export class Floor extends Grid {
  readonly #aft = new Uint8Array(this.filled.length);
  readonly #port = new Uint8Array(this.filled.length);

  /** The one-square lengths of `lines` that lie within the box. */
  edges(lines: readonly Line[]): Line[] {
    const { x, y, w, h } = this.box;
    return joinedLines(lines).flatMap(([x1, y1, x2, y2]) => {
      const clipped: Line = [
        Math.max(x1, x + 1),
        Math.max(y1, y + 1),
        Math.min(x2, x + w - 1),
        Math.min(y2, y + h - 1),
      ];
      return clipped[0] > clipped[2] || clipped[1] > clipped[3] ? [] : edgesOf(clipped);
    });
  }

  /** The cells on the two sides of one such length, the lower first. */
  cellsBeside([x1, y1, x2]: Line): [number, number] {
    return [x1 === x2 ? this.cell(x1 - 1, y1) : this.cell(x1, y1 - 1), this.cell(x1, y1)];
  }

  /** How many of the two squares beside one such length are aboard: 2 inside the hull, 1 on its outer wall. */
  squaresBeside(edge: Line): number {
    return this.cellsBeside(edge).filter((cell) => this.filled[cell]).length;
  }

  /** `over` keeps it to the places where that already stands. */
  build(lines: readonly Line[], side: Side, over?: Side): void {
    for (const [x1, y1, x2] of this.edges(lines)) {
      const sides = x1 === x2 ? this.#aft : this.#port;
      const cell = this.cell(x1, y1);
      if (over === undefined || sides[cell] === over) sides[cell] = side;
    }
  }

  /** What someone in `cell` meets on taking one of `steps`. The outer wall is implied. */
  side(cell: number, step: number): Side {
    if (!this.filled[cell + step]) return SIDE.wall;
    return (step === 1 || step === -1 ? this.#aft : this.#port)[step > 0 ? cell + step : cell] as Side;
  }

  /** Whether a wall or a door runs through a rectangle that lies within the hull. */
  isDivided(rect: Rect): boolean {
    const { x, y, w, h } = rect;
    const isOpenAft = w === 1 || this.every({ x: x + 1, y, w: w - 1, h }, (cell) => this.#aft[cell] === SIDE.clear);
    const isOpenToPort = h === 1 || this.every({ x, y: y + 1, w, h: h - 1 }, (cell) => this.#port[cell] === SIDE.clear);
    return !isOpenAft || !isOpenToPort;
  }

  /** Divides the hull into the parts that are joined by sides that one can `cross`. */
  regions(cross: (side: Side) => boolean): Regions {
    const of = new Int32Array(this.filled.length).fill(-1);
    const queue = new Int32Array(this.count);
    const all: Region[] = [];
    const width = this.box.w;
    for (let first = 0; first < of.length; first++) {
      if (!this.filled[first] || of[first] !== -1) continue;
      let squares = 1;
      let left = width;
      let right = 0;
      let last = first;
      queue[0] = first;
      of[first] = all.length;
      for (let next = 0; next < squares; next++) {
        const cell = queue[next] as number;
        left = Math.min(left, cell % width);
        right = Math.max(right, cell % width);
        last = Math.max(last, cell);
        for (const step of this.steps) {
          if (of[cell + step] !== -1 || !this.filled[cell + step] || !cross(this.side(cell, step))) continue;
          of[cell + step] = all.length;
          queue[squares++] = cell + step;
        }
      }
      const top = this.square(first)[1];
      const bottom = this.square(last)[1];
      all.push({ squares, first, bounds: { x: this.box.x + left, y: top, w: right - left + 1, h: bottom - top + 1 } });
    }
    return { of, all };
  }

  /** The spaces that walls and doors seal off. */
  rooms(): Regions {
    return this.regions((side) => side === SIDE.clear);
  }
}
