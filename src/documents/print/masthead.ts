/** The head of the first page: her name, her picture and her headline numbers. */
import drawSvg from "svg-to-pdfkit";
import { PORTRAIT_SIZE } from "../../decks/portrait/plate.ts";
import { drawPortrait } from "../../decks/portrait/portrait.ts";
import type { Profile } from "../../ship/profile.ts";
import type { Pair, ShipRecord } from "../record/record.ts";
import { type Strip, stacked } from "./flow.ts";
import { type Printer, paragraph, rule } from "./strips.ts";
import { ASIDE, COLOURS, RUBRIC, STRONG, type Style } from "./type.ts";

const TITLE_SIZES = [34, 28, 22, 16];

/** `likeness` is the data URL of her own picture, or else what to draw one from. */
export function masthead(printer: Printer, record: ShipRecord, likeness: string | Profile, width: number): Strip {
  const { type, pdf, wash } = printer;
  const plateWidth = width * 0.53;
  const plateHeight = (plateWidth * PORTRAIT_SIZE.height) / PORTRAIT_SIZE.width;
  const room = width - plateWidth - 16;
  const styles = TITLE_SIZES.map((size): Style => ({ ...STRONG, size }));
  const fits = (style: Style): boolean =>
    record.name.split(" ").every((word) => type.width(word, style) <= room) &&
    type.wrap([[record.name, style]], room).length * style.size <= 90;
  const words = stacked([
    ...paragraph(printer, [[`${record.rules} · Record sheet`, { ...RUBRIC, size: 10.5 }]], room),
    ...paragraph(printer, [[record.name, styles.find(fits) ?? { ...STRONG, size: 15 }]], room, 5),
    ...paragraph(printer, [[record.about, { ...ASIDE, size: 12.5 }]], room, 5),
  ]);
  const height = Math.max(plateHeight, words.height);
  return {
    height,
    draw(x, y): void {
      const left = x + width - plateWidth;
      words.draw(x, y + (height - words.height) / 2);
      pdf.rect(left, y, plateWidth, plateHeight).lineWidth(1).fillAndStroke(wash, COLOURS.gold);
      pdf
        .rect(left + 3, y + 3, plateWidth - 6, plateHeight - 6)
        .lineWidth(0.3)
        .stroke(COLOURS.gold);
      const inside = { width: plateWidth - 14, height: plateHeight - 10 };
      if (typeof likeness === "string")
        pdf.image(likeness, left + 7, y + 5, { fit: [inside.width, inside.height], align: "center", valign: "center" });
      else {
        const portrait = drawPortrait(likeness).replace(/ width="\d+" height="\d+"/, "");
        drawSvg(pdf, portrait, left + 7, y + 5, { ...inside, assumePt: true });
      }
    },
  };
}

export function headline({ type, pdf }: Printer, stats: readonly Pair[], width: number): Strip {
  const each = width / stats.length;
  const height = 47;
  return {
    height,
    before: 12,
    draw(x, y): void {
      for (const [top, weight] of [
        [0, 1.2],
        [2.4, 0.4],
        [height - 2.4, 0.4],
        [height, 1.2],
      ] as const)
        rule(pdf, x, y + top, width, COLOURS.red, weight);
      for (const [index, [label, value]] of stats.entries()) {
        const middle = x + (index + 0.5) * each;
        const size = Math.min(20, (each - 12) / type.width(value, { ...STRONG, size: 1 }));
        type.draw([[value, { ...STRONG, size }]], middle, y + 25, 0.5);
        type.draw([[label, { ...RUBRIC, colour: COLOURS.soft }]], middle, y + 37.5, 0.5);
        if (index > 0) pdf.rect(x + index * each, y + 9, 0.4, height - 18).fill(COLOURS.rule);
      }
    },
  };
}
