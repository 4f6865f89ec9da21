import { boundsOf, grown, overlapOf, type Rect, type Square } from "./squares.ts";

/** A set of squares. Each square within `box` has a cell number, and a border of empty cells spares checking the rim. */
export class Grid {
  readonly box: Rect;
  readonly filled: Uint8Array;
  /** What to add to a cell's number to go fore, starboard, aft and port. */
  readonly steps: readonly [number, number, number, number];
  readonly count: number;

  /** The union of `rects`, in time that does not depend on how much they overlap. */
  constructor(rects: readonly Rect[]) {
    this.box = grown(boundsOf(rects), 1);
    const width = this.box.w;
    this.steps = [1, width, -1, -width];
    this.filled = new Uint8Array(width * this.box.h);
    const changes = new Int32Array(this.filled.length);
    const change = (x: number, y: number, by: number): void => {
      const cell = this.cell(x, y);
      changes[cell] = (changes[cell] as number) + by;
    };
    for (const { x, y, w, h } of rects) {
      change(x, y, 1);
      change(x + w, y, -1);
      change(x, y + h, -1);
      change(x + w, y + h, 1);
    }
    let count = 0;
    let running = 0;
    for (let cell = width; cell < changes.length; cell++) {
      running += changes[cell] as number;
      changes[cell] = running + (changes[cell - width] as number);
      if (changes[cell] === 0) continue;
      this.filled[cell] = 1;
      count++;
    }
    this.count = count;
  }

  /** Any square beyond the box is cell 0, which is always empty. */
  cell(x: number, y: number): number {
    const { box } = this;
    const inside = x >= box.x && y >= box.y && x < box.x + box.w && y < box.y + box.h;
    return inside ? (y - box.y) * box.w + x - box.x : 0;
  }

  square(cell: number): Square {
    return [this.box.x + (cell % this.box.w), this.box.y + Math.floor(cell / this.box.w)];
  }

  has(x: number, y: number): boolean {
    return this.filled[this.cell(x, y)] === 1;
  }

  /** Whether `test` holds for each square of `rect`. It stops at the first that fails. */
  every({ x, y, w, h }: Rect, test: (cell: number) => boolean): boolean {
    for (let row = y; row < y + h; row++) {
      for (let column = x; column < x + w; column++) if (!test(this.cell(column, row))) return false;
    }
    return true;
  }

  /** The squares that pass `test`, as few rectangles: runs along a row, grown down over equal runs. */
  rects(test: (cell: number) => boolean = (cell) => this.filled[cell] === 1, within: Rect = this.box): Rect[] {
    const { x: left, y: top, w: width, h: height } = overlapOf(within, this.box) ?? boundsOf([]);
    const rects: { x: number; y: number; w: number; h: number }[] = [];
    const startingAt: (typeof rects)[number][] = new Array(width);
    for (let y = top; y < top + height; y++) {
      const row = this.cell(left, y);
      for (let column = 0; column < width; column++) {
        const from = column;
        while (column < width && test(row + column)) column++;
        if (column === from) continue;
        const above = startingAt[from];
        if (above?.w === column - from && above.y + above.h === y) above.h++;
        else {
          const rect = { x: left + from, y, w: column - from, h: 1 };
          startingAt[from] = rect;
          rects.push(rect);
        }
      }
    }
    return rects;
  }
}
