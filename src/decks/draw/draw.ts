/** A deck as SVG, in layers that an editor can keep or redraw one by one. A square is one unit. */

import { boundsOf, grown, overlapOf, type Rect, rectOf } from "../../geometry/squares.ts";
import {
  bearingOf,
  ceilingEntrances,
  type DeckPicture,
  deckTitle,
  planBounds,
  type StationLook,
} from "../../plan/plan.ts";
import type { SurveyedDeck, SurveyedStation } from "../../plan/survey.ts";
import { deckIn } from "../../plan/survey.ts";
import type { Chart } from "../ship-plan.ts";
import { spreadOf } from "./anatomy.ts";
import { drawPicture, drawPicturedHull, type PictureLinks, squaresUnder } from "./deck-picture.ts";
import { drawHull } from "./hull.ts";
import { drawLabels, drawnOn, lettering, widthOf } from "./labels.ts";
import { drawOutworks } from "./outworks.ts";
import { type Palette, paletteOf } from "./palette.ts";
import { box, disc, escaped, placed, rectsPath, shape } from "./svg.ts";
import { EQUIPMENT_SYMBOLS, FURNITURE_SYMBOLS, hatchSymbol, stairsSymbol, WEAPON_SYMBOLS } from "./symbols.ts";

export interface Style {
  readonly labels?: boolean;
  readonly ink?: boolean;
  /** The title and scale in the margin. They follow `labels` unless this says otherwise. */
  readonly captions?: boolean;
  /** The only squares that will be seen, such as those of one printed page. Detail far from them is left out. */
  readonly view?: Rect;
  /** Without these, and in the style that saves ink, a deck that has a picture is drawn as any other. */
  readonly pictures?: PictureLinks;
  /** Another ship lies beside her. A picture's own background then goes with the outworks, under every hull. */
  readonly alongside?: boolean;
}

/** From the bottom up. */
export type Layers = Readonly<
  Record<
    "outworks" | "hull" | "shade" | "grid" | "stations" | "furniture" | "walls" | "openings" | "weapons" | "labels",
    string
  >
>;

const WEAPON_SCALES = { light: 0.88, medium: 1, heavy: 1.05 } as const;
const MARGIN = 2;
const STATION_TINTS: Readonly<Partial<Record<StationLook, "red" | "fire" | "brass">>> = {
  gun: "red",
  missiles: "red",
  engine: "fire",
  airlock: "brass",
  cargo: "brass",
};

function drawStation(station: SurveyedStation, p: Palette): string {
  const { x, y, w, h, kind, facing, equipment, armed } = station;
  const look = kind.look ?? "console";
  const isBay = look === "gun" || look === "missiles";
  const tint = p[STATION_TINTS[look] ?? "blue"];
  const space = `<g stroke="${p.ink ? p.line : tint}" stroke-dasharray=".16 .1" stroke-width=".04" fill-opacity=".16">${box(x + w / 2, y + h / 2, w - 0.2, h - 0.2, tint, 0.08)}</g>`;
  const symbol = EQUIPMENT_SYMBOLS[isBay && !armed ? "console" : look](p);
  const scale = equipment.length > 0 || look === "helm" ? 1 : 0.7;
  return (
    space +
    drawnOn(station)
      .map((at) => placed(rectOf(at), bearingOf(facing), symbol, scale))
      .join("")
  );
}

/** The shrouds and yards overhead, with their sails furled, faint enough to play under. */
function drawYards({ deck, floor }: SurveyedDeck, p: Palette, hullId: string): string {
  const yards = deck.furniture
    .filter(({ id }) => id === "mast" && deck.weather)
    .map((mast) => {
      let half = 0.5;
      while (half < 3.5 && floor.has(mast.x, mast.y - half - 1.5)) half++;
      const sail = shape(`M.42 ${-half}Q.95 0 .42 ${half}z`, p.linen, ' fill-opacity=".75"');
      let side = 0.5;
      while (floor.has(mast.x, mast.y - side - 0.5)) side++;
      const rail = side + (mast.h - 1) / 2 + 1.5;
      const ropes = [-1.5, -0.9, -0.3].map((aft) => `M${aft} ${-rail}L0 0L${aft} ${rail}`).join("");
      const shrouds = shape(ropes, "none", ' stroke-opacity=".4"');
      return half < 1 ? "" : placed(mast, 0, shrouds + sail + box(0.42, 0, 0.11, 2 * half + 0.3, p.dark, 0.05));
    });
  return `<g clip-path="url(#${hullId})">${yards.join("")}</g>`;
}

function drawFurniture({ deck }: SurveyedDeck, above: SurveyedDeck | undefined, p: Palette, view: Rect): string {
  const drawn = new Map<string, string>();
  const rugsFirst = deck.furniture
    .filter((piece) => overlapOf(piece, view))
    .sort((one, other) => Number(other.id === "rug") - Number(one.id === "rug"));
  const pieces = rugsFirst.map((piece) => {
    const [l, b] = bearingOf(piece.facing) % 180 === 0 ? [piece.w, piece.h] : [piece.h, piece.w];
    const key = `${piece.id} ${l} ${b}`;
    if (!drawn.has(key)) drawn.set(key, FURNITURE_SYMBOLS[piece.id](p, l, b));
    return placed(piece, bearingOf(piece.facing), drawn.get(key) ?? "");
  });
  const stairs = [above?.deck.stairs ?? [], deck.stairs].flatMap((list, down) =>
    list.map(({ id, x, y, facing }) =>
      placed(rectOf([x, y]), bearingOf(facing), (id === "hatch" ? hatchSymbol : stairsSymbol)(p, down === 1)),
    ),
  );
  const overhead = ceilingEntrances(deck).map((at) =>
    placed(
      rectOf(at),
      0,
      `<g stroke-dasharray=".1 .07" stroke-width=".04">${disc(0, 0, 0.44, p.brass)}</g>${hatchSymbol(p, false)}`,
      0.95,
    ),
  );
  return [...pieces, ...stairs, ...overhead].join("");
}

export function deckOf({ survey }: Chart, index: number): SurveyedDeck {
  return deckIn(survey, index);
}

/** `id` must differ between drawings that share a page. */
export function drawLayers(
  chart: Chart,
  index: number,
  { labels = true, ink, view, pictures, alongside = false }: Style = {},
  id = `deck-${index}`,
): Layers {
  const surveyed = deckOf(chart, index);
  const p = paletteOf(chart.skin, ink);
  const lined = (body: string): string =>
    `<g stroke="${p.line}" stroke-width=".022" stroke-linejoin="round">${body}</g>`;
  const near = grown(view ?? frameOf(chart), MARGIN);
  const link = ink ? undefined : pictures?.[surveyed.deck.deckPicture?.file ?? ""];
  const { hull, shade, grid, walls, openings } = link
    ? drawPicturedHull(surveyed, link, p, id, near, alongside)
    : drawHull(surveyed, p, chart.skin === "alloy", id, near);
  const weapons = surveyed.deck.weapons.map((weapon) => {
    const turret = weapon.turret ? disc(0, 0, 0.5, p.iron) + disc(0, 0, 0.43, p.steel) : "";
    return placed(
      weapon,
      weapon.bearing,
      turret + WEAPON_SYMBOLS[weapon.look](p),
      Math.min(weapon.w, weapon.h) * WEAPON_SCALES[weapon.size],
    );
  });
  const backdrop = link && alongside ? drawPicture(surveyed.deck.deckPicture as DeckPicture, link) : "";
  return {
    outworks:
      backdrop || lined(chart.looks && index === 0 && !link ? drawOutworks(surveyed.floor, chart.looks, p) : ""),
    hull: `<g stroke-linejoin="round">${hull}</g>`,
    shade,
    grid,
    stations: lined(surveyed.stations.map((station) => drawStation(station, p)).join("")),
    furniture: lined(
      (link ? "" : drawYards(surveyed, p, id)) + drawFurniture(surveyed, chart.survey[index - 1], p, near),
    ),
    walls,
    openings,
    weapons: lined(weapons.join("")),
    labels: labels ? drawLabels(surveyed, chart.survey[index - 1], p, near) : "",
  };
}

/** Marks squares: those at fault, or those that an overlay reaches. */
export function drawAreas(areas: readonly Rect[], colour: string): string {
  return shape(rectsPath(areas), colour, ' fill-opacity=".4"');
}

/** The squares that a picture covers. They are the same for every deck, so that the decks line up. */
export function frameOf({ plan, looks }: Chart): Rect {
  const hull = planBounds(plan);
  const drawn = (looks && spreadOf(looks.form, hull)) ?? grown(hull, MARGIN);
  return boundsOf([drawn, ...plan.decks.flatMap(({ deckPicture }) => (deckPicture ? squaresUnder(deckPicture) : []))]);
}

function captions(chart: Chart, index: number, { x, y, w, h }: Rect, p: Palette): string {
  const title = chart.survey.length > 1 ? `${chart.name} · ${deckTitle(deckOf(chart, index).deck, index)}` : chart.name;
  const scale = `One square is 5 feet${chart.plan.estimated ? " · length and beam estimated" : ""}`;
  const line = (text: string, foot: number, largest: number): string => {
    const size = Math.min(largest, (w - 1) / widthOf(text, 1));
    const width = widthOf(text, size);
    // A leg or a wing may lie under it.
    const plate = box(x + 0.5 + width / 2, foot - 0.3 * size, width + 0.2, 1.25 * size, p.paper, 0.1);
    return `<g fill-opacity=".85">${plate}</g>${lettering(text, x + 0.5, foot, size, p.line, "start")}`;
  };
  return line(title, y + 0.85, 0.6) + line(scale, y + h - 0.4, 0.3);
}

/** A whole picture of one deck, counted from 0, with its corner at 0, 0. */
export function drawDeck(chart: Chart, index: number, style: Style = {}, pixelsASquare = 50): string {
  const frame = frameOf(chart);
  const p = paletteOf(chart.skin, style.ink);
  const layers = Object.entries(drawLayers(chart, index, style)).map(
    ([name, body]) => `<g class="${name}">${body}</g>`,
  );
  const width = frame.w * pixelsASquare;
  const height = frame.h * pixelsASquare;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"><title>${escaped(chart.name)}</title>` +
    `<rect width="${width}" height="${height}" fill="${p.paper}"/><g transform="scale(${pixelsASquare}) translate(${-frame.x} ${-frame.y})">` +
    `${layers.join("")}${(style.captions ?? style.labels) === false ? "" : captions(chart, index, frame, p)}</g></svg>\n`
  );
}
