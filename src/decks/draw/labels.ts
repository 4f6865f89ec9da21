/** Names of rooms and stations, each placed where it covers the least and touches no other. */
import { grown, holds, overlapOf, type Rect, type Square, squaresOf } from "../../geometry/squares.ts";
import type { SurveyedDeck, SurveyedStation } from "../../plan/survey.ts";
import type { Palette } from "./palette.ts";
import { escaped, n } from "./svg.ts";

/** Text is set large and scaled down, since renderers round tiny font sizes badly. */
export function lettering(text: string, x: number, y: number, size: number, colour: string, anchor = "middle"): string {
  return `<text transform="translate(${n(x)} ${n(y)}) scale(${n(size / 20)})" font-family="Alegreya, 'Alegreya Variable', Georgia, serif" font-weight="700" font-size="20" text-anchor="${anchor}" fill="${colour}">${escaped(text)}</text>`;
}

export function widthOf(text: string, size: number): number {
  const ems = [...text].reduce(
    (sum, letter) => sum + (/[a-ln-vx-z ]/.test(letter) ? 0.48 : /[ -ӿ]/.test(letter) ? 0.74 : 1),
    0,
  );
  return ems * size;
}

export interface Label extends Rect {
  readonly text: string;
  readonly size: number;
}

const SIZE = 0.32;
const ROOMY_SIZE = 0.42;
const FARTHEST = 6;

/** Its equipment. A station too small to have any shows what it is on its front square, which one can stand in. */
export function drawnOn({ x, y, w, h, facing, equipment }: SurveyedStation): readonly Square[] {
  if (equipment.length > 0) return equipment;
  const midX = x + Math.floor((w - 1) / 2);
  const midY = y + Math.floor((h - 1) / 2);
  return [
    ({ fore: [x + w - 1, midY], aft: [x, midY], starboard: [midX, y + h - 1], port: [midX, y] } as const)[facing],
  ];
}

export function placeLabels({ deck, floor, rooms, stations }: SurveyedDeck, above?: SurveyedDeck): Label[] {
  const busy = new Uint8Array(floor.filled.length);
  const lettered = new Map<number, Label[]>();
  const pieces = [...deck.furniture.filter(({ id }) => id !== "rug"), ...deck.weapons];
  for (const piece of pieces)
    for (const at of squaresOf({ ...piece, w: Math.min(piece.w, 4), h: Math.min(piece.h, 4) }))
      busy[floor.cell(...at)] = 1;
  // What the players must find matters more than a barrel.
  const helms = deck.furniture.filter(({ id }) => id === "helm" || id === "wheel");
  for (const { x, y } of [...deck.stairs, ...(above?.deck.stairs ?? []), ...deck.weapons, ...helms])
    busy[floor.cell(x, y)] = 3;
  for (const station of stations) for (const at of drawnOn(station)) busy[floor.cell(...at)] = 2;
  const wanted = [
    ...stations.map((station) => ({
      name: station.kind.name,
      area: station as Rect,
      room: rooms.of[floor.cell(station.x, station.y)],
    })),
    ...deck.rooms.flatMap(({ name, x, y }) => {
      const room = rooms.of[floor.cell(x, y)] ?? -1;
      return room < 0 ? [] : [{ name, area: rooms.all[room]?.bounds as Rect, room }];
    }),
  ];
  return wanted.flatMap(({ name, area, room }) => {
    const text = [...name].length > 28 ? `${[...name].slice(0, 27).join("")}…` : name;
    const usual =
      room !== undefined && area === rooms.all[room]?.bounds && area.w >= 4 && area.h >= 3 ? ROOMY_SIZE : SIZE;
    const size = Math.max(0.22, Math.min(usual, (area.w - 0.3) / widthOf(text, 1)));
    const w = widthOf(text, size) + 0.16;
    const h = size + 0.08;
    const midX = area.x + area.w / 2;
    const midY = area.y + area.h / 2;
    const near =
      overlapOf(grown(area, 1), {
        x: Math.floor(midX) - FARTHEST / 2,
        y: Math.floor(midY) - FARTHEST / 2,
        w: FARTHEST,
        h: FARTHEST,
      }) ?? area;
    let best: { label: Label; cost: number; cells: number[] } | undefined;
    for (const [x, y] of squaresOf(near)) {
      for (const centre of [x + 0.5, x + 1]) {
        const label = { text, size, x: centre - w / 2, y: y + 0.5 - h / 2, w, h };
        const cells: number[] = [];
        for (let column = Math.floor(label.x); column < label.x + w; column++) cells.push(floor.cell(column, y));
        const hidden = cells.reduce((sum, cell) => sum + (rooms.of[cell] === room ? 4 * (busy[cell] ?? 0) : 9), 0);
        const cost =
          (hidden / cells.length) * 3 +
          (holds(area, [centre - 0.25, y]) ? 0 : 1.5) +
          Math.hypot(centre - midX, y + 0.5 - midY);
        if (
          cost >= (best?.cost ?? Infinity) ||
          cells.some((cell) => lettered.get(cell)?.some((other) => overlapOf(label, other)))
        )
          continue;
        best = { label, cost, cells };
      }
    }
    if (!best || !text) return [];
    for (const cell of best.cells) lettered.set(cell, [...(lettered.get(cell) ?? []), best.label]);
    return [best.label];
  });
}

export function drawLabels(surveyed: SurveyedDeck, above: SurveyedDeck | undefined, p: Palette, view: Rect): string {
  const draw = ({ text, size, x, y, w, h }: Label): string =>
    `<rect x="${n(x)}" y="${n(y)}" width="${n(w)}" height="${n(h)}" rx=".1" fill="${p.paper}" fill-opacity=".85"/>${lettering(text, x + w / 2, y + h / 2 + size * 0.28, size, p.line)}`;
  return placeLabels(surveyed, above)
    .filter((label) => overlapOf(label, view))
    .map(draw)
    .join("");
}
