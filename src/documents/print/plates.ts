/** The deck plans on a record sheet. */
import drawSvg from "svg-to-pdfkit";
import { InputError } from "../../core/input-error.ts";
import { drawDeck, frameOf, type Style } from "../../decks/draw/draw.ts";
import type { Chart } from "../../decks/ship-plan.ts";
import { deckTitle } from "../../systems/plan.ts";
import type { Strip } from "./flow.ts";
import type { Press } from "./strips.ts";
import { ASIDE, COLOURS, type Face } from "./type.ts";

/** Points a square: the most that is worth having, the least at which a room's name reads, and the least of all. */
const SCALE = { most: 24, readable: 14, least: 3 } as const;
const MOST_SQUARES = 60_000;
const [CAPTION, GAP] = [15, 8];

interface Arrangement {
  readonly scale: number;
  /** Bow up, so that a long ship has the length of the page. */
  readonly turned: boolean;
  readonly abreast: number;
}

function arranged(chart: Chart, width: number, height: number): Arrangement {
  const { w, h } = frameOf(chart);
  const decks = chart.survey.length;
  const lay = (turned: boolean, abreast: number): Arrangement => {
    const [across, down] = turned ? [h, w] : [w, h];
    const scale = Math.min(SCALE.most, (width - GAP * (abreast - 1)) / abreast / across, (height - CAPTION) / down);
    return { scale, turned, abreast };
  };
  const [level, upright] = [lay(false, 1), lay(true, 1)];
  const best = level.scale >= SCALE.readable || upright.scale < 1.15 * level.scale ? level : upright;
  // Decks stand side by side wherever that costs little of their size.
  const options = Array.from({ length: decks }, (_, fewer) => lay(best.turned, decks - fewer));
  return options.find(({ scale }) => scale >= 0.74 * best.scale) ?? best;
}

/** `height` is the most that a row of plates may take. Throws an InputError if they could not be read at that size. */
export function plates({ type, pdf }: Press, chart: Chart, style: Style, width: number, height: number): Strip[] {
  const { w, h } = frameOf(chart);
  const { scale, turned, abreast } = arranged(chart, width, height);
  if (scale < SCALE.least || w * h * chart.survey.length > MOST_SQUARES)
    throw new InputError("Her decks are too large to read on a page. Export them as SVG, one at a time.");
  const [across, down] = turned ? [h * scale, w * scale] : [w * scale, h * scale];

  function drawPlate(title: string, deck: number, x: number, y: number): void {
    type.draw(type.shortened(title, { ...ASIDE, size: 10 }, across - 10), x + across / 2, y + down + 11, 0.5);
    pdf.save().rect(x, y, across, down).clip();
    if (turned) pdf.translate(x, y + down).rotate(-90);
    else pdf.translate(x, y);
    const size = { width: w * scale, height: h * scale, assumePt: true, fontCallback: (): Face => "700Bold" };
    drawSvg(pdf, drawDeck(chart, deck, { ...style, captions: false }, scale), 0, 0, size);
    pdf.restore().rect(x, y, across, down).lineWidth(0.6).stroke(COLOURS.gold);
  }

  return Array.from({ length: Math.ceil(chart.survey.length / abreast) }, (_, row) => ({
    height: down + CAPTION,
    before: 5,
    draw(x, y): void {
      const decks = chart.survey.slice(row * abreast, (row + 1) * abreast);
      const left = x + (width - decks.length * (across + GAP) + GAP) / 2;
      for (const [place, { deck }] of decks.entries()) {
        const index = row * abreast + place;
        drawPlate(deckTitle(deck, index), index, left + place * (across + GAP), y);
      }
    },
  }));
}
