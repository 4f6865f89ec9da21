/** Decks printed at one inch to five feet, over as many pages as they need. */
import { InputError } from "../core/input-error.ts";
import { deckOf, frameOf } from "../decks/draw/draw.ts";
import { hasSideworks } from "../decks/draw/outworks.ts";
import type { Chart } from "../decks/ship-plan.ts";
import { grown, type Rect } from "../geometry/squares.ts";
import { deckTitle, planBounds } from "../plan/plan.ts";
import { printDeck } from "./print/deck.ts";
import { PAPERS, type PrintStyle, writePdf } from "./print/pdf.ts";

const INCH = 72;
/** Whole squares that fit inside a printer's margins, on either paper. */
const TILE = [7, 10] as const;
const MOST_PAGES = 300;

interface Tile extends Rect {
  readonly deck: number;
  readonly name: string;
}

/** The picture's margin is printed only where a bowsprit, a fin or a wing stands in it. */
function printedArea(chart: Chart): Rect {
  const frame = frameOf(chart);
  const { looks } = chart;
  if (chart.plan.decks.some(({ deckPicture }) => deckPicture)) return frame;
  if (!looks) return grown(frame, -1);
  return hasSideworks(looks) ? frame : { ...frame, y: frame.y + 1, h: frame.h - 2 };
}

/** Leaves out the pages that no part of the ship comes near. */
function tilesOf(chart: Chart, deck: number, [w, h]: readonly [number, number]): Tile[] {
  const { floor } = deckOf(chart, deck);
  const area = printedArea(chart);
  // A fin sweeps back past the place where the hull narrows, so it ends further off than the margin is wide.
  const margin = planBounds(chart.plan).y - area.y;
  const limbs = Math.max(margin + 1, area.x + area.w - floor.box.x - floor.box.w + 1);
  const reach = deck === 0 && chart.looks ? (hasSideworks(chart.looks) ? limbs : 2) : 1;
  const tiles: Tile[] = [];
  for (let row = 0; row * h < area.h; row++) {
    for (let column = 0; column * w < area.w; column++) {
      const tile = {
        x: area.x + column * w,
        y: area.y + row * h,
        w,
        h,
        deck,
        name: `row ${row + 1}, column ${column + 1}`,
      };
      if (!floor.every(grown(tile, reach), (cell) => !floor.filled[cell])) tiles.push(tile);
    }
  }
  return tiles;
}

function firstLetters(words: string, most: number): string {
  return [...words].slice(0, most).join("");
}

function alignmentMarks(pdf: PDFKit.PDFDocument, { x, y, w, h }: Rect): void {
  for (const across of [x, x + w]) {
    for (const down of [y, y + h])
      pdf
        .moveTo(across - 10, down)
        .lineTo(across + 10, down)
        .moveTo(across, down - 10)
        .lineTo(across, down + 10)
        .circle(across, down, 4);
  }
  pdf.lineWidth(0.5).stroke("#000");
  pdf.rect(x, y, w, h).lineWidth(0.25).stroke("#888");
}

export async function battleMap(
  chart: Chart,
  decks: readonly number[],
  style: PrintStyle,
  font: Uint8Array,
): Promise<Uint8Array> {
  const upright = decks.flatMap((deck) => tilesOf(chart, deck, TILE));
  const sideways = decks.flatMap((deck) => tilesOf(chart, deck, [TILE[1], TILE[0]]));
  const layout = upright.length < sideways.length ? "portrait" : "landscape";
  const tiles = layout === "portrait" ? upright : sideways;
  if (tiles.length === 0) throw new InputError("There is no hull to print.");
  if (tiles.length > MOST_PAGES)
    throw new InputError(
      `The limit is ${MOST_PAGES} pages a map, and this needs ${tiles.length}. Print one deck at a time.`,
    );
  return writePdf(chart.name, font, (pdf) => {
    pdf.registerFont("Alegreya", font as Buffer);
    const frame = frameOf(chart);
    for (const [done, tile] of tiles.entries()) {
      style.onProgress?.(done / tiles.length);
      pdf.addPage({ size: [...PAPERS[style.paper]], layout, margin: 0 });
      const w = tile.w * INCH;
      const h = tile.h * INCH;
      const x = (pdf.page.width - w) / 2;
      const y = (pdf.page.height - h) / 2 - 4;
      const printed = { chart, deck: tile.deck, style: { ...style, view: tile }, scale: INCH, font: "Alegreya" };
      pdf.save().rect(x, y, w, h).clip();
      printDeck(pdf, printed, x - (tile.x - frame.x) * INCH, y - (tile.y - frame.y) * INCH);
      pdf.restore();
      alignmentMarks(pdf, { x, y, w, h });
      const deckName = deckTitle(deckOf(chart, tile.deck).deck, tile.deck);
      const parts = [
        firstLetters(chart.name, 30),
        firstLetters(deckName, 20),
        tile.name,
        "Print at 100%: 1 inch is 5 feet",
      ];
      const note = [...parts, ...(chart.plan.estimated ? ["size estimated"] : [])].join(" · ");
      pdf
        .font("Alegreya")
        .fontSize(8)
        .fillColor("#000")
        .text(note.replace(/\s/g, " "), x + 14, y + h + 6, { lineBreak: false });
    }
  });
}
