/** What stands out from a hull that is built in the likeness of a beast: tentacles, legs, flippers, eyes. */
import type { Floor } from "../../geometry/floor.ts";
import { outlines, type Point, smoothOutline } from "../../geometry/outline.ts";
import { grown, type Rect } from "../../geometry/squares.ts";
import type { HullForm } from "../../ship/profile.ts";
import { type Growth, tendril } from "../tendril.ts";
import type { Palette } from "./palette.ts";
import { disc, n, shape, stroke } from "./svg.ts";

/** A hull with its stern at 0, 0, in units that grow with the ship. */
interface Body {
  readonly length: number;
  /** The starboard edge, that far along from the stern. */
  side(along: number): Point;
  /** Draws a stroke of that width, in dashes if they are given, around the outside of the hull. */
  rim(width: number, colour: string, dashes?: readonly [dash: number, gap: number]): string;
}

interface Anatomy {
  /** How far it stands out from the hull, in the body's units. */
  readonly reach: { readonly aft: number; readonly fore: number; readonly side: number };
  draw(body: Body, p: Palette): string;
}

function unitOf({ w, h }: Rect): number {
  return Math.min(3, Math.max(0.5, Math.sqrt(w * h) / 14));
}

function at([x, y]: Point, part: string, degrees = 0): string {
  return `<g transform="translate(${n(x)} ${n(y)}) rotate(${n(degrees)})">${part}</g>`;
}

function bothSides(part: string): string {
  return `${part}<g transform="scale(1 -1)">${part}</g>`;
}

function tentacle(growth: Growth, colour: string, p: Palette): string {
  const { outline, spine } = tendril(growth);
  const suckers = spine.filter((_, joint) => joint % 2 === 1 && joint < 22);
  return shape(outline, colour) + suckers.map(({ at: [x, y], half }) => disc(x, y, half * 0.38, p.linen)).join("");
}

/** It looks along +x. */
function eye(radius: number, iris: string, p: Palette): string {
  return (
    disc(0, 0, radius, p.linen) +
    disc(0.38 * radius, 0, 0.56 * radius, iris) +
    disc(0.5 * radius, 0, 0.26 * radius, p.line)
  );
}

/** A band of plates around the hull. */
function plates(body: Body, width: number, each: number, colours: readonly [string, string], p: Palette): string {
  return (
    body.rim(width + 0.05, p.line) +
    body.rim(width, colours[0]) +
    body.rim(width, colours[1], [each, each]) +
    body.rim(width, p.line, [0.04, each - 0.04])
  );
}

function squid({ length, side }: Body, p: Palette): string {
  const [root, half] = side(0.24);
  const tip: Point = [root * 0.3, half + 2.3];
  const fin = `M-1.8 0Q${n(tip[0] - 1.4)} ${n(tip[1] * 0.55)} ${tip.map(n).join(" ")}Q${n(root * 0.7)} ${n(half + 0.9)} ${n(root * 1.25)} ${n(half - 0.3)}V0z`;
  const rays = [0.1, 0.3, 0.5, 0.7, 0.9].map(
    (along) => `M${n(root * along)} 0L${n(tip[0] + (along - 0.3) * 0.5)} ${n(tip[1] - 0.5)}`,
  );
  const [, jaw] = side(0.99);
  const arms: readonly Growth[] = [
    { from: [length - 1.2, jaw * 0.9], heading: 22, length: 5.6, width: 1, wave: -20, curl: 230 },
    { from: [length - 0.6, jaw * 0.55], heading: 8, length: 6.4, width: 1, wave: 16, curl: 170 },
    { from: [length - 0.4, jaw * 0.15], heading: 2, length: 7.4, width: 0.9, wave: 9, curl: 40 },
  ];
  return bothSides(
    shape(fin, p.red) +
      stroke(rays.join(""), p.line, 0.04, ' stroke-opacity=".5"') +
      arms.map((arm) => tentacle(arm, p.red, p)).join("") +
      at([side(0.9)[0], side(0.9)[1] + 0.55], eye(0.85, p.brass, p), 75),
  );
}

function shell({ length, side }: Body, p: Palette): string {
  const half = side(0.28)[1];
  const whorl = (shrink: number): string => {
    const across = length * 0.27 + 3 - 1.1 * shrink;
    const down = half + 3 - 1.1 * shrink;
    const point = (turn: number): string =>
      `${n(length * 0.27 - across * Math.cos(turn * Math.PI))} ${n(down * Math.sin(turn * Math.PI))}`;
    const chambers = Array.from({ length: 13 }, (_, index) => {
      const arc = `A${n(across * 0.3)} ${n(across * 0.3)} 0 0 0 ${point((index + 1) / 13)}`;
      const chamber = `M${n(length * 0.27)} 0L${point(index / 13)}${arc}z`;
      return shape(chamber, (index + shrink) % 2 ? p.pale : p.violet);
    });
    return chambers.join("");
  };
  const [, jaw] = side(0.99);
  const arms: readonly Growth[] = [
    { from: [length - 2, jaw * 0.8], heading: 38, length: 6, width: 1.2, wave: -20, curl: 260 },
    { from: [length - 0.6, jaw * 0.3], heading: 7, length: 7.6, width: 1.25, wave: 16, curl: 230 },
  ];
  return bothSides(arms.map((arm) => tentacle(arm, p.violet, p)).join("") + whorl(0) + whorl(1));
}

function spider({ length, side }: Body, p: Palette): string {
  const widest = side(0.28)[1];
  const leg = (along: number, knee: number, foot: Point): string => {
    const [x, y] = side(along);
    const bend: Point = [x + knee, Math.max(y + 2.4, widest + 1.6)];
    const toe: Point = [bend[0] + foot[0], bend[1] + foot[1]];
    const limb = (from: Point, to: Point, width: number, tip: number): string => {
      const dx = to[0] - from[0];
      const dy = to[1] - from[1];
      const heading = (Math.atan2(dy, dx) * 180) / Math.PI;
      return shape(tendril({ from, heading, length: Math.hypot(dx, dy), width, tip }).outline, p.iron);
    };
    return limb([x, y - 0.6], bend, 0.8, 0.65) + limb(bend, toe, 0.55, 0.05) + disc(...bend, 0.36, p.red);
  };
  const [, jaw] = side(0.99);
  const fang = tendril({ from: [length - 0.3, Math.min(jaw, 1)], heading: 15, length: 2.8, width: 0.9, curl: -150 });
  return bothSides(
    leg(0.62, -2.8, [-5.2, 1.9]) +
      leg(0.7, -0.9, [-2.6, 2.6]) +
      leg(0.78, 1.1, [2.9, 2.4]) +
      leg(0.87, 2.6, [4.6, -0.6]) +
      shape(fang.outline, p.steel) +
      [0.9, 0.96].map((along) => disc(side(along)[0] + 0.3, side(along)[1] + 0.45, 0.42, p.red)).join("") +
      shape("M.5 .1L-1.5 .25L.5 1.1z", p.iron),
  );
}

function sphere(body: Body, p: Palette): string {
  const { length, side } = body;
  const stalks = [0.04, 0.22, 0.47, 0.72, 0.92].map((along, index) => {
    const heading = (Math.acos(2 * along - 1) * 180) / Math.PI;
    const wave = index % 2 ? 28 : -28;
    const { outline, end } = tendril({ from: side(along), heading, length: 3, width: 0.95, wave, tip: 0.4 });
    return shape(outline, p.rail) + at(end, disc(0, 0, 0.62, p.rail) + at([0.14, 0], eye(0.5, p.green, p)), heading);
  });
  return (
    bothSides(stalks.join("")) +
    plates(body, 1.05, 0.9, [p.rail, p.floor], p) +
    at([length + 0.55, 0], disc(-0.25, 0, 1.9, p.rail) + eye(1.6, p.red, p))
  );
}

function turtle(body: Body, p: Palette): string {
  const { length, side } = body;
  const flipper =
    shape("M1.5 -.8Q2.2 2.8 -.6 3.7Q-2.2 4.1 -3.9 3.5Q-1.4 2.7 -1 -.8z", p.green) +
    stroke("M.8 .9Q.6 2.9 -2.4 3.5M.1 .9Q-.2 2.3 -1.4 2.9", p.line, 0.04, ' stroke-opacity=".5"');
  const head =
    shape("M-1 -1.1Q1 -.9 1.6 -1.3Q3.4 -1.6 4.3 0Q3.4 1.6 1.6 1.3Q1 .9 -1 1.1z", p.green) +
    stroke("M1.9 0l.4 -.5h.7l.4 .5l-.4 .5h-.7zM1.3 -.9q.2 .9 0 1.8", p.line, 0.04, ' stroke-opacity=".5"') +
    bothSides(at([3.1, 0.9], eye(0.32, p.brass, p), 40));
  return (
    bothSides(at(side(0.76), flipper) + at(side(0.16), `<g transform="scale(.72)">${flipper}</g>`, 28)) +
    shape(tendril({ from: [0.3, 0], heading: 180, length: 2.9, width: 1.3, wave: 14 }).outline, p.green) +
    at([length, 0], head) +
    plates(body, 1.05, 1.3, [p.rail, p.pale], p)
  );
}

const ANATOMIES: Readonly<Partial<Record<HullForm, Anatomy>>> = {
  squid: { reach: { aft: 2, fore: 7.2, side: 2.5 }, draw: squid },
  shell: { reach: { aft: 3.6, fore: 6.4, side: 3.6 }, draw: shell },
  spider: { reach: { aft: 2, fore: 6.4, side: 5.2 }, draw: spider },
  sphere: { reach: { aft: 3.6, fore: 3.6, side: 3.7 }, draw: sphere },
  turtle: { reach: { aft: 3, fore: 4.5, side: 4 }, draw: turtle },
};

/** The whole squares that a hull of this form covers with all its limbs, if it has any. */
export function spreadOf(form: HullForm, hull: Rect): Rect | undefined {
  const reach = ANATOMIES[form]?.reach;
  if (!reach) return undefined;
  const squares = (units: number): number => Math.max(2, Math.ceil(units * unitOf(hull)));
  const aft = squares(reach.aft);
  const side = squares(reach.side);
  return { x: hull.x - aft, y: hull.y - side, w: hull.w + aft + squares(reach.fore), h: hull.h + 2 * side };
}

export function drawAnatomy(floor: Floor, form: HullForm, p: Palette): string {
  const anatomy = ANATOMIES[form];
  if (!anatomy) return "";
  const hull = grown(floor.box, -1);
  const unit = unitOf(hull);
  const keel = hull.y + hull.h / 2;
  const inUnits = ([x, y]: Point): Point => [(x - hull.x) / unit, (y - keel) / unit];
  const skin = outlines(floor)
    .map((loop) => smoothOutline(loop, 0.24))
    .join("");
  const body: Body = {
    length: hull.w / unit,
    side(along): Point {
      const x = hull.x + along * hull.w;
      const last = floor.rects(undefined, { ...hull, x: Math.floor(x), w: 1 }).at(-1);
      return inUnits([x, last ? last.y + last.h : keel]);
    },
    rim(width, colour, dashes): string {
      const pattern = dashes ? ` stroke-dasharray="${dashes.map((each) => n(each * unit)).join(" ")}"` : "";
      const inSquares = `scale(${1 / unit}) translate(${-hull.x} ${-keel})`;
      return `<g transform="${inSquares}">${stroke(skin, colour, n(2 * width * unit), pattern)}</g>`;
    },
  };
  return `<g transform="translate(${hull.x} ${keel}) scale(${unit})" stroke-width="${n(0.05 / unit)}">${anatomy.draw(body, p)}</g>`;
}
