/** Boxes to cross off in pencil. */
import { showNumber } from "../../core/wording.ts";
import type { Strip } from "./flow.ts";
import { LEADING, type Printer, paragraph } from "./strips.ts";
import { BODY, COLOURS } from "./type.ts";

const BOXES_A_ROW = 20;
const MOST_BOXES = 80;
const BOX_HEIGHT = 16;
const STATION_HARMS = ["Out", "Fire", "Breach"];

/** What a box is worth: the least of 1, 2, 5, 10, 20 … that keeps the track short. */
export function boxValue(toughness: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((value) => toughness / value <= MOST_BOXES);
    if (step) return step;
  }
}

/** Each box shows what she has left until it is crossed off. An unknown toughness gets a blank track. */
export function damageTrack({ type, pdf, wash }: Printer, most: number | null, lost: number, width: number): Strip[] {
  const step = most === null ? 1 : boxValue(most);
  const count = most === null ? 2 * BOXES_A_ROW : Math.ceil(most / step);
  const pitch = (width - 3 * 4 + 2) / BOXES_A_ROW;
  return Array.from({ length: Math.ceil(count / BOXES_A_ROW) }, (_, row) => ({
    height: BOX_HEIGHT,
    before: 2,
    keep: true,
    draw(x, y): void {
      for (let column = 0; column < Math.min(BOXES_A_ROW, count - row * BOXES_A_ROW); column++) {
        const box = row * BOXES_A_ROW + column;
        const left = x + column * pitch + 4 * Math.floor(column / 5);
        const side = pitch - 2;
        const isLost = most !== null && lost >= Math.min(most, (box + 1) * step);
        pdf
          .roundedRect(left, y, side, BOX_HEIGHT, 1.5)
          .lineWidth(0.5)
          .fillAndStroke(isLost ? wash : "#fff", COLOURS.soft);
        if (most === null) continue;
        const label = showNumber(most - box * step);
        const size = Math.min(7, (side - 2) / type.width(label, { ...BODY, size: 1 }));
        type.draw([[label, { ...BODY, size, colour: COLOURS.soft }]], left + side / 2, y + 10.4, 0.5);
        if (!isLost) continue;
        pdf
          .moveTo(left + 2, y + BOX_HEIGHT - 2)
          .lineTo(left + side - 2, y + 2)
          .lineWidth(1)
          .stroke(COLOURS.red);
      }
    },
  }));
}

/** For a ship with no hit points, whose harm is told station by station. */
export function stationTrack(printer: Printer, names: readonly string[], width: number): Strip[] {
  const { type, pdf } = printer;
  const pitch = 36;
  const small = { ...BODY, size: 7.5, colour: COLOURS.soft };
  const room = width - pitch * STATION_HARMS.length - 6;
  return names.flatMap((name) =>
    paragraph(printer, [[name, BODY]], room, 2).map((line, index) => ({
      ...line,
      draw(x, y): void {
        line.draw(x, y);
        if (index > 0) return;
        for (const [place, harm] of STATION_HARMS.entries()) {
          const left = x + room + 6 + place * pitch;
          pdf
            .roundedRect(left, y + 2, 8.5, 8.5, 1)
            .lineWidth(0.5)
            .stroke(COLOURS.soft);
          type.draw([[harm, small]], left + 11, y + LEADING - 3.6);
        }
      },
    })),
  );
}
