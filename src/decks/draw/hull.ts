/** The hull, its floor and its walls. */
import { outlines, smoothOutline, withProw } from "../../geometry/outline.ts";
import { areaOf, besideLine, boundsOf, joinedLines, type Line, overlapOf, type Rect } from "../../geometry/squares.ts";
import { openRooms, type SurveyedDeck } from "../../plan/survey.ts";
import type { Palette } from "./palette.ts";
import { box, linesPath, n, placed, rectsPath, shape, stroke } from "./svg.ts";

export type HullLayers = Record<"hull" | "shade" | "grid" | "walls" | "openings", string>;

/** Beyond this, single boards are too small to see and only swell the file. */
const MOST_TEXTURED = 20_000;

/** The same scatter for the same place, so that a plan does not shimmer as it is edited. */
function scatter(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 73856093) ^ Math.imul(y, 19349663), 0x45d9f3b);
  return (mixed >>> 16) / 65536;
}

function texture({ x, y, w, h }: Rect, p: Palette): string {
  const [courses, length] = { planks: [4, 3], plates: [1, 1], flags: [2, 1] }[p.surface] as [number, number];
  const seams: string[] = [];
  const dark: string[] = [];
  const light: string[] = [];
  for (let row = y * courses; row < (y + h) * courses; row++) {
    const top = row / courses;
    const stagger = p.surface === "plates" ? 0 : Math.floor(scatter(row, 7) * 4 * length) / 4;
    seams.push(`M${x} ${top}h${w}`);
    for (let board = Math.floor(x / length) - 1; board * length < x + w; board++) {
      const left = board * length + stagger;
      const tone = scatter(board, row);
      if (p.surface !== "plates") seams.push(`M${left} ${top}v${1 / courses}`);
      if (tone < 0.3 || tone > 0.72)
        (tone < 0.3 ? dark : light).push(`M${left} ${top}h${length}v${1 / courses}h${-length}z`);
    }
  }
  const strength = p.surface === "plates" ? 0.5 : 1;
  return (
    shape(dark.join(""), "#000", ` fill-opacity="${0.06 * strength}"`) +
    shape(light.join(""), "#fff", ` fill-opacity="${0.12 * strength}"`) +
    stroke(seams.join(""), p.seam, 0.014, ' stroke-opacity=".55"')
  );
}

export function gridLines({ x, y, w, h }: Rect): string {
  const uprights = Array.from({ length: w + 1 }, (_, step) => `M${x + step} ${y}v${h}`);
  return uprights.join("") + Array.from({ length: h + 1 }, (_, step) => `M${x} ${y + step}h${w}`).join("");
}

/** A wall that ends at the last square runs on to meet the curve of the hull. */
function reachingHull({ floor }: SurveyedDeck, [x1, y1, x2, y2]: Line): Line {
  const [dx, dy] = x1 === x2 ? [0, 1] : [1, 0];
  const beyond = (x: number, y: number): number => (floor.has(x, y) && floor.has(x - dy, y - dx) ? 0 : 1);
  const back = beyond(x1 - dx, y1 - dy);
  const on = beyond(x2, y2);
  return [x1 - dx * back, y1 - dy * back, x2 + dx * on, y2 + dy * on];
}

function opening([x1, y1, x2]: Line, body: string): string {
  return placed({ x: x1, y: y1, w: x1 === x2 ? 0 : 1, h: x1 === x2 ? 1 : 0 }, x1 === x2 ? 90 : 0, body);
}

export function drawOpenings(
  { deck, floor, gangways }: SurveyedDeck,
  p: Palette,
  armoured: boolean,
  view: Rect,
): string {
  const posts = box(-0.44, 0, 0.12, 0.24, p.hull, 0) + box(0.44, 0, 0.12, 0.24, p.hull, 0);
  const leaf = armoured ? p.brass : p.linen;
  const open = new Set(floor.edges(deck.openDoors).map(String));
  const doors = floor
    .edges(deck.doors)
    .filter((edge) => floor.squaresBeside(edge) === 2 && overlapOf(besideLine(edge), view));
  const ramps = gangways.map((edge) => {
    const outward = (floor.filled[floor.cellsBeside(edge)[0]] ? 1 : -1) * (edge[0] === edge[2] ? -1 : 1);
    const cleats = [0.22, 0.42, 0.62].map((out) => `M-.36 ${n(out * outward)}h.72`).join("");
    return opening(
      edge,
      box(0, 0.38 * outward, 0.8, 0.84, p.pale) +
        shape(cleats) +
        (deck.weather ? "" : box(0, 0, 0.8, 0.15, leaf) + posts),
    );
  });
  const leaves = doors.map((edge) =>
    opening(edge, (open.has(String(edge)) ? box(-0.34, 0.36, 0.1, 0.7, leaf) : box(0, 0, 0.8, 0.14, leaf)) + posts),
  );
  return `<g stroke="${p.line}" stroke-width=".025">${ramps.join("")}${leaves.join("")}</g>`;
}

/** A starship's squares are what its owner paid for, so they show exactly, inside armour. Other floors run to the curve. */
export function drawHull(surveyed: SurveyedDeck, p: Palette, armoured: boolean, id: string, view: Rect): HullLayers {
  const { deck, floor } = surveyed;
  const loops = outlines(floor);
  const curve = (margin: number): string =>
    loops.map((loop) => (armoured ? smoothOutline(loop, margin, 3) : smoothOutline(withProw(loop), margin))).join("");
  const skin = curve(armoured ? 0.42 : 0.24);
  const inside = armoured ? loops.map((loop) => `M${loop.join("L")}Z`).join("") : skin;
  const clipped = (body: string): string => `<g clip-path="url(#${id})">${body}</g>`;
  const seen = overlapOf(floor.box, view) ?? boundsOf([]);
  const textured = !p.ink && areaOf(seen) <= MOST_TEXTURED;
  const shade = (d: string): string =>
    p.ink ? "" : [0.72, 0.58, 0.44, 0.3].map((width) => stroke(d, "#000", width, ' stroke-opacity=".03"')).join("");
  const walls = joinedLines(
    floor.edges(deck.walls).filter((edge) => floor.squaresBeside(edge) === 2),
    deck.doors,
  );
  const reaching = armoured ? walls : walls.map((wall) => reachingHull(surveyed, wall));
  // A path for each wall, so that an editor repaints only the one being drawn.
  const partitions = `<g stroke="${p.hull}" stroke-width="${p.ink ? 0.09 : 0.16}" stroke-linecap="square">${reaching.map((wall) => shape(linesPath([wall]))).join("")}</g>`;
  const indoors = deck.weather && !p.ink ? rectsPath(roofedOver(surveyed)) : "";
  const rail = deck.weather ? stroke(skin, p.hull, 0.13, ' stroke-dasharray=".13 .87"') : stroke(skin, p.rail, 0.04);
  const bulwark = stroke(skin, p.line, 0.36) + stroke(skin, deck.weather || p.ink ? p.rail : p.hull, 0.29) + rail;
  const rim = armoured ? stroke(inside, p.hull, p.ink ? 0.08 : 0.14) : bulwark;
  const shadowWidths = p.ink ? [] : [0.9, 0.76, 0.62, 0.48].map((width) => width - (armoured ? 0.3 : 0));
  const shadow = shadowWidths.map((width) => stroke(skin, "#000", width, ' stroke-opacity=".035"')).join("");
  const armour = armoured ? shape(skin, p.rail, ` stroke="${p.line}" stroke-width=".07"`) : "";
  const joints = armoured && !p.ink ? stroke(curve(0.26), p.steel, 0.05, ' stroke-dasharray=".8 .2"') : "";
  const clip = `<clipPath id="${id}"><path d="${inside || "M0 0"}"/></clipPath>`;
  return {
    hull: clip + shadow + armour + joints + shape(inside, p.floor) + clipped(textured ? texture(seen, p) : ""),
    shade: clipped(shape(indoors, p.hull, ' fill-opacity=".14"') + shade(inside + linesPath(reaching))),
    grid: clipped(stroke(gridLines(seen), p.line, 0.022, ' stroke-opacity=".42"')),
    walls: (armoured ? partitions : clipped(partitions)) + rim,
    openings: drawOpenings(surveyed, p, armoured, view),
  };
}

/** On a weather deck, the rooms that are not open, out to the curve of the hull. */
function roofedOver(surveyed: SurveyedDeck): Rect[] {
  const { floor, rooms } = surveyed;
  const open = openRooms(surveyed);
  const roofed = (cell: number): boolean => floor.filled[cell] === 1 && !open.has(rooms.of[cell]);
  return floor.rects(
    (cell) => roofed(cell) || (!floor.filled[cell] && floor.steps.some((step) => roofed(cell + step))),
  );
}
