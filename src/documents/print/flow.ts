/** Pours strips of print into columns, and on over as many pages as they need. Nothing is ever cut off. */
import { PAPERS, type Paper } from "./pdf.ts";

export const MARGIN = { side: 44, top: 44, bottom: 56 } as const;
const GUTTER = 18;

/** The least that is printed in one piece: a line, a row of boxes, a picture. None is taller than a page. */
export interface Strip {
  readonly height: number;
  /** Space above it, except at the head of a column. */
  readonly before?: number;
  /** It should not be parted from the next. */
  readonly keep?: boolean;
  /** Printed again above it, should it start a column: a table's headings. */
  readonly head?: Strip;
  draw(x: number, y: number): void;
}

/** Strips that must not be parted, made one. */
export function stacked(strips: readonly Strip[]): Strip {
  const tops: number[] = [];
  let height = 0;
  for (const [index, strip] of strips.entries()) {
    if (index > 0) height += strip.before ?? 0;
    tops.push(height);
    height += strip.height;
  }
  return {
    height,
    before: strips[0]?.before,
    head: strips[0]?.head,
    draw(x, y): void {
      for (const [index, strip] of strips.entries()) strip.draw(x, y + (tops[index] ?? 0));
    },
  };
}

/** Keeps together what asks to be, as far as a page allows. */
function bound(strips: readonly Strip[], most: number): Strip[] {
  const pieces: Strip[] = [];
  let held: Strip[] = [];
  for (const [index, strip] of strips.entries()) {
    held.push(strip);
    const next = strips[index + 1];
    if (strip.keep && next && stacked([...held, next]).height <= most) continue;
    pieces.push(stacked(held));
    held = [];
  }
  return pieces;
}

/** As many strips from `start` on as fit in columns of this height, and the index of the first that does not. */
function filled(strips: readonly Strip[], start: number, count: number, height: number): [Strip[], number] {
  let next = start;
  const columns = Array.from({ length: count }, () => {
    const head = strips[next]?.head;
    const column = head ? [head] : [];
    let used = head?.height ?? 0;
    const first = next;
    for (let strip = strips[next]; strip; strip = strips[++next]) {
      used += strip.height + (column.length > 0 ? (strip.before ?? 0) : 0);
      if (used > height) break;
      column.push(strip);
    }
    return stacked(next > first ? column : []);
  });
  return [columns, next];
}

export class Flow {
  readonly width: number;
  readonly height: number;
  readonly #pdf: PDFKit.PDFDocument;
  readonly #paper: Paper;
  #used = 0;

  constructor(pdf: PDFKit.PDFDocument, paper: Paper) {
    this.#pdf = pdf;
    this.#paper = paper;
    this.width = PAPERS[paper][0] - 2 * MARGIN.side;
    this.height = PAPERS[paper][1] - MARGIN.top - MARGIN.bottom;
    this.#turnPage();
  }

  #turnPage(): void {
    this.#pdf.addPage({ size: [...PAPERS[this.#paper]], margin: 0 });
    this.#used = 0;
  }

  /** The height that is left on this page. */
  get left(): number {
    return this.height - this.#used;
  }

  columnWidth(count: number): number {
    return (this.width - GUTTER * (count - 1)) / count;
  }

  /**
   * The heading spans the columns, and stays with the first strip. The last page's columns end level. What would take
   * no more than the share `unbroken` of a page moves to the next one sooner than break.
   */
  pour(body: readonly Strip[], count = 1, heading?: Strip, unbroken = 0.22): void {
    const strips = bound(body, this.height / 2);
    const fitsIn = (height: number): boolean =>
      filled(strips, 0, count, height - (heading?.height ?? 0))[1] === strips.length;
    const left = this.left - ((heading ?? strips[0])?.before ?? 0);
    if (this.#used > 0 && !fitsIn(left) && fitsIn(unbroken * this.height)) this.#turnPage();
    let start = 0;
    let title = heading;
    while (start < strips.length) {
      const top = this.#used > 0 ? this.#used + ((title ?? strips[start])?.before ?? 0) : 0;
      const under = top + (title?.height ?? 0);
      const room = this.height - under;
      let [columns, next] = filled(strips, start, count, room);
      if (next === start && this.#used === 0) throw new Error("A strip is taller than the page.");
      if (next === strips.length) {
        let tooLow = 0;
        let enough = room;
        while (enough - tooLow > 1) {
          const middle = (tooLow + enough) / 2;
          if (filled(strips, start, count, middle)[1] === next) enough = middle;
          else tooLow = middle;
        }
        [columns] = filled(strips, start, count, enough);
      }
      if (next > start) {
        title?.draw(MARGIN.side, MARGIN.top + top);
        for (const [index, column] of columns.entries())
          column.draw(MARGIN.side + index * (this.columnWidth(count) + GUTTER), MARGIN.top + under);
        this.#used = under + Math.max(...columns.map(({ height }) => height));
        start = next;
        title = undefined;
      }
      if (start < strips.length) this.#turnPage();
    }
  }
}
