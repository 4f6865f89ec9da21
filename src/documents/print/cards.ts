/** Crew cards, in rows, to be cut out and handed round. */
import type { PostCard } from "../record/posts.ts";
import { type Strip, stacked } from "./flow.ts";
import { dottedLine, namedParagraph, type Printer, paragraph, rule } from "./strips.ts";
import { ASIDE, COLOURS, RUBRIC } from "./type.ts";

const PADDING = 9;
const GAP = 8;
const FOOT = 24;
const MOST_LINES = 46;

interface Face {
  readonly title: Strip;
  readonly body: Strip;
}

/** A card with more on it than a page holds is continued on another. */
function facesOf(printer: Printer, { title, duty, numbers, orders }: PostCard, width: number): Face[] {
  const lines = [
    ...(duty ? paragraph(printer, [[duty, ASIDE]], width) : []),
    ...numbers.flatMap((pair) => dottedLine(printer, pair, width)),
    ...orders
      .flatMap((pair) => namedParagraph(printer, pair, width, 8.5))
      .map((line, index) => (index === 0 ? { ...line, before: 5 } : line)),
  ];
  const name = stacked(paragraph(printer, [[title, { ...RUBRIC, size: title.length > 60 ? 8 : 12 }]], width));
  return Array.from({ length: Math.ceil(lines.length / MOST_LINES) || 1 }, (_, part) => ({
    title: name,
    body: stacked(lines.slice(part * MOST_LINES, (part + 1) * MOST_LINES)),
  }));
}

function drawCard(printer: Printer, { title, body }: Face, x: number, y: number, width: number, height: number): void {
  const { type, pdf, wash } = printer;
  const band = title.height + 7;
  pdf.save().roundedRect(x, y, width, height, 5).clip().rect(x, y, width, band).fill(wash).restore();
  rule(pdf, x, y + band, width, COLOURS.gold);
  pdf.roundedRect(x, y, width, height, 5).lineWidth(0.8).stroke(COLOURS.gold);
  title.draw(x + PADDING, y + 4);
  body.draw(x + PADDING, y + band + 4);
  type.draw([["Played by", { ...ASIDE, size: 8 }]], x + PADDING, y + height - 8);
  rule(pdf, x + PADDING + 33, y + height - 7.5, width - 2 * PADDING - 33, COLOURS.rule);
}

/** The cards of a row are equally tall, so that one cut parts the rows. */
export function cardRows(printer: Printer, cards: readonly PostCard[], abreast: number, width: number): Strip[] {
  const each = (width - GAP * (abreast - 1)) / abreast;
  const faces = cards.flatMap((card) => facesOf(printer, card, each - 2 * PADDING));
  return Array.from({ length: Math.ceil(faces.length / abreast) }, (_, index) => {
    const row = faces.slice(index * abreast, (index + 1) * abreast);
    const height = Math.max(...row.map(({ title, body }) => title.height + body.height)) + 11 + FOOT;
    return {
      height,
      before: GAP,
      draw(x, y): void {
        for (const [place, face] of row.entries()) drawCard(printer, face, x + place * (each + GAP), y, each, height);
      },
    };
  });
}
