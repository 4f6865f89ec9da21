/** The deck plans on a record sheet. */
import { InputError } from "../../core/input-error.ts";
import { frameOf } from "../../decks/draw/draw.ts";
import type { Chart } from "../../decks/ship-plan.ts";
import { deckTitle } from "../../plan/plan.ts";
import { printDeck } from "./deck.ts";
import type { Strip } from "./flow.ts";
import type { PrintStyle } from "./pdf.ts";
import type { Printer } from "./strips.ts";
import { ASIDE, COLOURS } from "./type.ts";

/** Points a square: the most that is worth having, the least at which a room's name reads, and the least of all. */
const SCALE = { most: 24, readable: 14, least: 3 } as const;
const MOST_SQUARES = 60_000;
const CAPTION = 15;
const GAP = 8;

interface Arrangement {
  readonly scale: number;
  /** Bow up, so that a long ship has the length of the page. */
  readonly turned: boolean;
  readonly abreast: number;
}

/** The space for the plates: what is left of this page, and the whole of a fresh one. */
interface Room {
  readonly width: number;
  readonly left: number;
  readonly height: number;
}

/** The largest that the decks can be with `count` of them in a space. Turning must earn the reader's trouble. */
function largest(chart: Chart, count: number, width: number, height: number): Arrangement {
  const { w, h } = frameOf(chart);
  const options = [false, true].flatMap((turned) =>
    Array.from({ length: count }, (_, fewer) => {
      const abreast = count - fewer;
      const across = turned ? h : w;
      const down = turned ? w : h;
      const rowHeight = height / Math.ceil(count / abreast) - CAPTION - GAP;
      const scale = Math.min(SCALE.most, (width - GAP * (abreast - 1)) / abreast / across, rowHeight / down);
      return { scale, turned, abreast };
    }),
  );
  const best = (turned: boolean): Arrangement =>
    options.filter((each) => each.turned === turned).reduce((one, other) => (other.scale > one.scale ? other : one));
  const level = best(false);
  const upright = best(true);
  return level.scale >= SCALE.readable || upright.scale < 1.15 * level.scale ? level : upright;
}

/** On as few pages as leave the names of rooms readable, or nearly as readable as they can be. */
function arranged(chart: Chart, { width, left, height }: Room): Arrangement {
  const decks = chart.survey.length;
  const alone = largest(chart, 1, width, height);
  const options = [
    largest(chart, decks, width, left),
    ...Array.from({ length: decks }, (_, fewer) => largest(chart, decks - fewer, width, height)),
  ];
  return options.find(({ scale }) => scale >= Math.min(SCALE.readable, 0.72 * alone.scale)) ?? alone;
}

/** Throws an InputError if the decks could not be read at the size of a page. */
export function plates({ type, pdf }: Printer, chart: Chart, style: PrintStyle, room: Room): Strip[] {
  const { w, h } = frameOf(chart);
  const { width } = room;
  const { scale, turned, abreast } = arranged(chart, room);
  if (scale < SCALE.least || w * h * chart.survey.length > MOST_SQUARES)
    throw new InputError("Her decks are too large to read on a page. Export them as SVG, one at a time.");
  const [across, down] = turned ? [h * scale, w * scale] : [w * scale, h * scale];

  function drawPlate(title: string, deck: number, x: number, y: number): void {
    type.draw(type.shortened(title, { ...ASIDE, size: 10 }, across - 10), x + across / 2, y + down + 11, 0.5);
    pdf.save().rect(x, y, across, down).clip();
    if (turned) pdf.translate(x, y + down).rotate(-90);
    else pdf.translate(x, y);
    printDeck(pdf, { chart, deck, style, scale, font: "700Bold" }, 0, 0);
    pdf.restore().rect(x, y, across, down).lineWidth(0.6).stroke(COLOURS.gold);
    style.onProgress?.((deck + 1) / chart.survey.length);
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
