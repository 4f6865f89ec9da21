/** The parts that a printed page is made of: headings, paragraphs, dotted lines and tables. */
import type { List, Pair } from "../record/record.ts";
import type { Strip } from "./flow.ts";
import { BODY, COLOURS, type Line, RUBRIC, type Run, STRONG, type Style, type Typesetter } from "./type.ts";

export const LEADING = 12.4;
const BASELINE = 9.2;
const CELL_PADDING = 5;

/** What every part of the sheet is drawn with. */
export interface Printer {
  readonly type: Typesetter;
  readonly pdf: PDFKit.PDFDocument;
  /** The tint behind panels and alternate rows, which is white when saving ink. */
  readonly wash: string;
}

export function rule(pdf: PDFKit.PDFDocument, x: number, y: number, width: number, colour: string, weight = 0.5): void {
  pdf
    .moveTo(x, y)
    .lineTo(x + width, y)
    .lineWidth(weight)
    .stroke(colour);
}

/** Over a rule that tapers away, as in a rulebook. */
export function heading({ type, pdf }: Printer, title: string, width: number, aside?: Line): Strip {
  return {
    height: 23,
    before: 14,
    draw(x, y): void {
      type.draw([[title, { ...RUBRIC, size: 14 }]], x, y + 12);
      if (aside) type.draw(aside, x + width, y + 12, 1);
      pdf.polygon([x, y + 15.6], [x + width, y + 16.4], [x, y + 17.2]).fill(COLOURS.gold);
    },
  };
}

export function subheading({ type, pdf }: Printer, title: string, width: number): Strip {
  return {
    height: 15,
    before: 9,
    keep: true,
    draw(x, y): void {
      type.draw([[title, { ...RUBRIC, size: 10.5 }]], x, y + 9);
      rule(pdf, x, y + 12.5, width, COLOURS.gold);
    },
  };
}

/** Its first two lines stay together, and so do its last two. */
export function paragraph({ type }: Printer, runs: readonly Run[], width: number, before = 4): Strip[] {
  const scale = Math.max(...runs.map(([, { size }]) => size)) / BODY.size;
  const leading = scale > 1.5 ? 0.84 * LEADING * scale : LEADING * scale;
  return type.wrap(runs, width).map((line, index, { length }) => ({
    height: leading,
    before: index === 0 ? before : 0,
    keep: index < length - 1 && (index === 0 || index === length - 2),
    draw: (x, y) => type.draw(line, x, y + (leading * BASELINE) / LEADING),
  }));
}

export function namedParagraph(printer: Printer, [name, text]: Pair, width: number, size = BODY.size): Strip[] {
  const runs: Run[] = [
    [`${name}. `, { ...STRONG, size }],
    [text, { ...BODY, size }],
  ];
  return paragraph(printer, runs, width, size < BODY.size ? 1.5 : 4);
}

/** A label, dots, and its value at the right. Either wraps if it must. */
export function dottedLine({ type, pdf }: Printer, [label, value]: Pair, width: number, style: Style = BODY): Strip[] {
  const values = type.wrap([[value, STRONG]], Math.max(width * 0.55, width - type.width(label, style) - 10));
  const labels = type.wrap([[label, style]], width - type.lineWidth(values[0] ?? []) - 7);
  const meet = labels.length - 1;
  return Array.from({ length: meet + values.length }, (_, index) => ({
    height: LEADING,
    keep: index < meet + values.length - 1,
    draw(x, y): void {
      const left = labels[index] ?? [];
      const right = values[index - meet] ?? [];
      type.draw(left, x, y + BASELINE);
      type.draw(right, x + width, y + BASELINE, 1);
      const from = type.lineWidth(left) + 3;
      const to = width - type.lineWidth(right) - 3;
      if (index !== meet || to <= from) return;
      pdf.save().dash(0.1, { space: 2.6 }).lineCap("round");
      rule(pdf, x + from, y + BASELINE - 0.3, to - from, COLOURS.gold, 0.7);
      pdf.restore();
    },
  }));
}

/** Narrow columns get all that they want, and the wide ones share what is left. */
function columnWidths(wanted: readonly number[], width: number): number[] {
  const total = wanted.reduce((sum, each) => sum + each, 0);
  if (total <= width) return wanted.map((each) => each + (width - total) / wanted.length);
  let left = width;
  let cap = width;
  for (const [index, each] of wanted.toSorted((one, other) => one - other).entries()) {
    cap = left / (wanted.length - index);
    if (each > cap) break;
    left -= each;
  }
  return wanted.map((each) => Math.min(each, cap));
}

export function table({ type, pdf, wash }: Printer, { columns, rows }: List, width: number): Strip[] {
  const headStyle = { ...RUBRIC, colour: COLOURS.soft };
  const styleOf = (column: number): Style => (column === 0 ? STRONG : BODY);
  const widest = (title: string, column: number): number =>
    Math.max(type.width(title, headStyle), ...rows.map((row) => type.width(row[column] ?? "", styleOf(column))));
  const widths = columnWidths(
    columns.map((title, column) => widest(title, column) + 2 * CELL_PADDING + 2),
    width,
  );
  const wrapped = (cells: readonly string[], style?: Style): Line[][] =>
    cells.map((cell, column) =>
      type.wrap([[cell, style ?? styleOf(column)]], (widths[column] ?? 0) - 2 * CELL_PADDING),
    );
  const drawAcross = (cells: readonly Line[][], line: number, x: number, baseline: number): void => {
    let left = x + CELL_PADDING;
    for (const [column, lines] of cells.entries()) {
      type.draw(lines[line] ?? [], left, baseline);
      left += widths[column] ?? 0;
    }
  };
  const depth = (cells: readonly Line[][]): number => Math.max(...cells.map(({ length }) => length));

  const titles = wrapped(columns, headStyle);
  const head: Strip = {
    height: depth(titles) * LEADING + 1,
    keep: true,
    draw(x, y): void {
      for (let line = 0; line < depth(titles); line++) drawAcross(titles, line, x, y + line * LEADING + BASELINE - 1);
    },
  };
  const body = rows.flatMap((row, index) => {
    const cells = wrapped(row);
    return Array.from({ length: depth(cells) }, (_, line): Strip => {
      const above = line === 0 ? 1.5 : 0;
      const isLast = line === depth(cells) - 1;
      const height = LEADING + above + (isLast ? 1.5 : 0);
      return {
        height,
        head,
        keep: !isLast || index === 0 || index === rows.length - 2,
        draw(x, y): void {
          if (index % 2 === 0) pdf.rect(x, y, width, height + (isLast ? 0 : 0.4)).fill(wash);
          if (isLast && index === rows.length - 1) rule(pdf, x, y + height, width, COLOURS.rule);
          drawAcross(cells, line, x, y + above + BASELINE);
        },
      };
    });
  });
  return [head, ...body];
}
