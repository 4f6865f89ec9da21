/** Furniture, weapons and equipment seen from above. Each is drawn around 0, 0 and facing +x. */

import type { FurnitureId, StationLook } from "../../plan/plan.ts";
import type { WeaponLook } from "../../ship/profile.ts";
import type { Palette } from "./palette.ts";
import { box, disc, n, shape, stroke } from "./svg.ts";

/** `l` is its length the way it faces, and `b` its breadth. */
type Drawing = (p: Palette, l: number, b: number) => string;

function each(count: number, draw: (share: number, index: number) => string): string {
  return Array.from({ length: Math.min(count, 40) }, (_, index) =>
    draw((index + 0.5) / Math.min(count, 40) - 0.5, index),
  ).join("");
}

function spokes(count: number, radius: number): string {
  return each(
    count,
    (share) => `M0 0L${n(radius * Math.cos(share * 2 * Math.PI))} ${n(radius * Math.sin(share * 2 * Math.PI))}`,
  );
}

function berth(p: Palette, l: number, b: number, blanket: string): string {
  return (
    box(0, 0, l - 0.16, b - 0.2, p.dark) +
    box(0, 0, l - 0.28, b - 0.32, p.linen) +
    box(0.34 - l / 2, 0, 0.24, b - 0.46, p.linen, 0.09) +
    box(0.21, 0, l - 0.7, b - 0.28, blanket) +
    box(0.62 - l / 2, 0, 0.13, b - 0.28, p.linen, 0)
  );
}

const seat = (x: number, cushion: string, frame: string): string =>
  box(x, 0, 0.46, 0.46, cushion, 0.1) +
  shape(`M${x + 0.2} -.32h-.4q-.14 0 -.14 .14v.36q0 .14 .14 .14h.4v-.11h-.38v-.42h.38z`, frame);
const crate = (p: Palette): string =>
  box(0, 0, 0.76, 0.76, p.wood) +
  box(0, 0, 0.58, 0.58, p.pale, 0) +
  shape("M-.29 -.29h.09L.29 .2v.09h-.09L-.29 -.2z", p.wood);
const screen = (p: Palette): string =>
  box(0.05, 0, 0.74, 0.9, p.iron, 0.08) +
  box(0.18, 0, 0.3, 0.7, p.glow) +
  each(3, (at, index) => disc(-0.14, at * 0.75, 0.055, index === 1 ? p.fire : p.steel));

export const FURNITURE_SYMBOLS: Readonly<Record<FurnitureId, Drawing>> = {
  helm: (p) =>
    shape(
      `${each(
        8,
        (at, index) =>
          `${index ? "L" : "M"}${n(0.52 * Math.cos(at * 2 * Math.PI))} ${n(0.52 * Math.sin(at * 2 * Math.PI))}`,
      )}z`,
      p.blue,
    ) +
    seat(0.03, p.red, p.brass) +
    disc(-0.26, 0, 0.07, p.glow),
  wheel: (p) =>
    stroke(spokes(8, 0.46), p.line, 0.06) +
    stroke("M.3 0A.3 .3 0 0 0 -.3 0A.3 .3 0 0 0 .3 0", p.line, 0.12) +
    stroke("M.3 0A.3 .3 0 0 0 -.3 0A.3 .3 0 0 0 .3 0", p.wood, 0.07) +
    disc(0, 0, 0.09, p.brass),
  mast: (p) =>
    disc(0, 0, 0.47, p.dark) +
    disc(0, 0, 0.38, p.iron) +
    disc(0, 0, 0.31, p.pale) +
    stroke("M.19 0A.19 .19 0 1 0 0 .19M.08 0A.08 .08 0 1 0 0 .08", p.seam, 0.02),
  capstan: (p) => stroke(spokes(6, 0.5), p.line, 0.06) + disc(0, 0, 0.26, p.wood) + disc(0, 0, 0.1, p.iron),
  grating: (p, l, b) =>
    box(0, 0, l - 0.08, b - 0.08, p.wood) +
    each(4 * l, (x) => each(4 * b, (y) => box(x * (l - 0.2), y * (b - 0.2), 0.09, 0.09, p.line, 0))),
  oars: (p, l) =>
    each(2, (y) => box(0, y * 0.5, l - 0.1, 0.05, p.pale) + box(l / 2 - 0.25, y * 0.5, 0.4, 0.15, p.pale, 0.06)),
  bunk: (p, l, b) => berth(p, l, b, p.blue),
  bed: (p, l, b) => berth(p, l, b, p.red),
  hammock: (p, l) =>
    shape(`M${-l / 2} 0H${l / 2}`) +
    shape(`M${0.15 - l / 2} 0Q0 -.62 ${l / 2 - 0.15} 0Q0 .62 ${0.15 - l / 2} 0z`, p.linen) +
    stroke(`M${0.15 - l / 2} 0Q0 -.25 ${l / 2 - 0.15} 0Q0 .25 ${0.15 - l / 2} 0`, p.seam, 0.015),
  hammocks: (p, l, b) =>
    each(4 * b, (y, index) => {
      const end = l / 2 - 0.12 - (index % 2) * 0.08;
      const middle = n(y * (b - 0.06));
      return (
        shape(`M${-l / 2} ${middle}h${l}`) +
        shape(
          `M${n(-end)} ${middle}q${n(end)} -.26 ${n(2 * end)} 0q${n(-end)} .26 ${n(-2 * end)} 0z`,
          index % 2 ? p.pale : p.linen,
        )
      );
    }),
  boat: (p, l, b) => {
    const outline = (long: number, wide: number): string =>
      `M${n(-long)} ${n(-0.6 * wide)}C0 ${n(-1.3 * wide)} ${n(0.7 * long)} ${n(-wide)} ${n(long)} 0C${n(0.7 * long)} ${n(wide)} 0 ${n(1.3 * wide)} ${n(-long)} ${n(0.6 * wide)}z`;
    return (
      shape(outline(l / 2 - 0.05, b / 2 - 0.05), p.linen) +
      shape(outline(l / 2 - 0.17, b / 2 - 0.15), p.dark) +
      each(3, (x) => box((x * 0.72 - 0.05) * l, 0, 0.18, (b - 0.3) * 0.9, p.wood, 0)) +
      each(2, (y) => box(-0.05 * l, y * 0.3 * b, l * 0.66, 0.05, p.pale))
    );
  },
  chest: (p) =>
    box(-0.14, 0, 0.46, 0.7, p.dark, 0.06) +
    each(2, (y) => box(-0.14, y * 0.8, 0.46, 0.07, p.steel, 0)) +
    box(0.09, 0, 0.09, 0.12, p.brass),
  locker: (p, _, b) => box(-0.18, 0, 0.5, b - 0.14, p.steel) + shape("M-.43 0h.5M-.02 -.16v.1M-.02 .06v.1"),
  table: (p, l, b) =>
    each(Math.round(l * 1.5), (x) => each(2, (y) => disc(x * (l - 0.2), y * (2 * b - 0.6), 0.13, p.dark))) +
    box(0, 0, l - 0.2, b - 0.46, p.wood, 0.07) +
    each(l, (x) => disc(x * l - 0.1, 0, 0.11, p.linen) + disc(x * l + 0.16, 0.08, 0.05, p.steel)),
  bench: (p, l, b) => (l > b ? box(0, 0, l - 0.1, 0.36, p.wood) : box(0, 0, 0.36, b - 0.05, p.wood)),
  chair: (p) => seat(0.03, p.wood, p.dark),
  desk: (p, _, b) =>
    disc(0.28, 0, 0.16, p.red) +
    box(-0.14, 0, 0.56, b - 0.1, p.dark) +
    box(-0.13, -0.1, 0.34, 0.42, p.linen, 0) +
    disc(-0.24, 0.28, 0.06, p.brass),
  shelves: (p, _, b) =>
    box(-0.26, 0, 0.38, b - 0.08, p.dark) +
    each(6 * b, (y, index) =>
      box(-0.25, y * (b - 0.2), 0.26, 0.11, [p.red, p.blue, p.linen, p.green][index % 4] as string, 0),
    ),
  rug: (p, l, b) =>
    box(0, 0, l - 0.2, b - 0.2, p.red) +
    box(0, 0, l - 0.4, b - 0.4, "none") +
    `<g stroke="${p.ink ? p.line : p.brass}" stroke-width=".04">${box(0, 0, l - 0.56, b - 0.56, "none")}</g>` +
    shape(`M${-l / 4} 0L0 ${-b / 4}L${l / 4} 0L0 ${b / 4}z`, p.blue) +
    shape("M-.16 0L0 -.14L.16 0L0 .14z", p.brass),
  plant: (p) =>
    disc(0, 0, 0.22, p.dark) +
    each(7, (at) => `<g transform="rotate(${n(at * 360)})">${shape("M0 0Q.2 -.15 .4 0Q.2 .15 0 0z", p.green)}</g>`),
  console: screen,
  stove: (p) =>
    box(-0.04, 0, 0.8, 0.88, p.iron) +
    each(2, (y) => disc(0.08, y * 0.84, 0.15, y < 0 ? p.fire : p.steel)) +
    disc(-0.27, 0, 0.11, p.line),
  counter: (p, l, b) =>
    box(0, 0, l - 0.12, b - 0.36, p.pale) + box(-l / 4, 0, 0.4, 0.3, p.wood) + disc(l / 4, 0, 0.15, p.steel),
  crate: (p, l, b) => `<g transform="scale(${l} ${b})">${crate(p)}</g>`,
  barrel: (p) =>
    disc(0, 0, 0.36, p.dark) +
    disc(0, 0, 0.28, p.wood) +
    shape("M-.26 -.1h.52M-.26 .1h.52") +
    disc(0.1, 0, 0.035, p.line),
  sacks: (p) =>
    box(-0.17, -0.05, 0.36, 0.62, p.pale, 0.16) +
    box(0.16, 0.06, 0.38, 0.64, p.linen, 0.16) +
    shape("M.08 -.17h.16M-.25 -.27h.16"),
  rope: (p) =>
    each(4, (_, ring) => disc(0, 0, 0.3 - ring * 0.07, ring === 3 ? p.dark : p.pale)) + shape("M.3 0q.04 .3 -.2 .42"),
  shot: (p) =>
    box(0, 0, 0.66, 0.66, p.wood) +
    each(2, (x) => each(2, (y) => disc(x * 0.56, y * 0.56, 0.13, p.iron))) +
    disc(0, 0, 0.13, p.steel),
};

const wheels = (p: Palette, across: number): string =>
  each(2, (x) => each(2, (y) => box(x * 0.8 - 0.1, y * 4 * across, 0.2, 0.09, p.iron)));

/** Each fills one square, and is scaled to its size. */
export const WEAPON_SYMBOLS: Readonly<Record<WeaponLook, (p: Palette) => string>> = {
  ballista: (p) =>
    disc(-0.04, 0, 0.22, p.wood) +
    box(-0.04, 0, 0.84, 0.14, p.dark) +
    shape("M.08 -.47L-.3 0L.08 .47") +
    shape("M.08 -.48Q.5 0 .08 .48Q.32 0 .08 -.48z", p.dark) +
    box(0.06, 0, 0.7, 0.045, p.linen, 0) +
    shape("M.38 -.07L.56 0L.38 .07z", p.steel) +
    box(-0.4, 0, 0.06, 0.34, p.iron),
  catapult: (p) =>
    wheels(p, 0.33) +
    each(2, (y) => box(-0.02, y * 0.96, 0.88, 0.1, p.dark)) +
    each(2, (x) => box(x * 1.1 + 0.06, 0, 0.1, 0.58, p.dark)) +
    box(0.1, 0, 0.15, 0.38, p.linen) +
    box(-0.04, 0, 0.56, 0.08, p.wood) +
    disc(-0.33, 0, 0.15, p.wood) +
    disc(-0.33, 0, 0.09, p.steel),
  jettison: (p) =>
    box(-0.08, 0, 0.6, 0.8, p.dark) +
    each(3, (y) => box(0.02, y * 0.8, 0.66, 0.07, p.pale) + disc(-0.28, y * 0.8, 0.11, p.steel)) +
    box(0.32, 0, 0.09, 0.88, p.wood),
  cannon: (p) =>
    wheels(p, 0.24) +
    box(-0.1, 0, 0.62, 0.4, p.red) +
    disc(-0.42, 0, 0.05, p.iron) +
    shape("M-.28 -.14L.58 -.08v.16L-.28 .14Q-.5 0 -.28 -.14z", p.iron) +
    box(0.58, 0, 0.08, 0.22, p.iron) +
    stroke("M-.24 -.05L.5 -.03", p.steel, 0.025),
  projector: (p) =>
    box(-0.12, 0, 0.6, 0.6, p.dark) +
    shape("M0 -.06h.34L.56 -.14v.28L.34 .06H0z", p.brass) +
    disc(-0.14, 0, 0.25, p.brass) +
    disc(-0.14, 0, 0.1, p.fire),
  ram: (p) =>
    shape("M-.3 -.24H1.4L2.3 0L1.4 .24H-.3z", p.iron) +
    shape("M1.4 -.24L2.3 0L1.4 .24L1.55 0z", p.steel) +
    each(3, (x) => disc(0.2 + x * 0.9, 0, 0.045, p.steel)),
};

/** One square of a station's equipment. */
export const EQUIPMENT_SYMBOLS: Readonly<Record<StationLook, (p: Palette) => string>> = {
  helm: (p) => shape("M.14 -.46Q.74 0 .14 .46L.08 .3Q.4 0 .08 -.3z", p.glow) + seat(-0.12, p.red, p.iron),
  engine: (p) =>
    box(0, 0, 0.96, 0.92, p.iron, 0.1) +
    disc(0, 0, 0.37, p.steel) +
    disc(0, 0, 0.29, p.fire) +
    shape(spokes(8, 0.29)) +
    disc(0, 0, 0.11, p.linen),
  shields: (p) =>
    box(0, 0, 0.92, 0.92, p.iron, 0.1) +
    shape("M.38 0L.19 .33H-.19L-.38 0L-.19 -.33H.19z", p.blue) +
    disc(0, 0, 0.18, p.glow),
  tanks: (p) =>
    box(0, 0, 0.92, 0.92, p.iron, 0.1) +
    each(2, (y) => box(0, y * 0.84, 0.76, 0.32, p.green, 0.16) + box(0.12, y * 0.84, 0.08, 0.32, p.linen, 0)),
  gun: (p) =>
    disc(-0.04, 0, 0.42, p.iron) +
    each(2, (y) => box(0.32, y * 0.5, 0.8, 0.12, p.steel)) +
    box(-0.1, 0, 0.44, 0.48, p.steel, 0.1) +
    disc(-0.1, 0, 0.1, p.red),
  missiles: (p) =>
    box(0, 0, 0.92, 0.92, p.iron) +
    each(
      3,
      (y) =>
        shape(`M-.38 ${n(y * 0.84 - 0.09)}h.54v.18h-.54z`, p.linen) +
        shape(`M.16 ${n(y * 0.84 - 0.09)}l.26 .09l-.26 .09z`, p.red),
    ),
  airlock: (p) =>
    disc(0, 0, 0.4, p.brass) + disc(0, 0, 0.29, p.steel) + shape(spokes(4, 0.29)) + disc(0, 0, 0.08, p.iron),
  sensors: (p) =>
    box(0, 0, 0.9, 0.9, p.iron, 0.1) +
    disc(0, 0, 0.36, p.green) +
    disc(0, 0, 0.19, "none") +
    shape("M0 0L.36 0A.36 .36 0 0 0 .2 -.3z", p.glow),
  medical: (p) =>
    box(0, 0, 0.9, 0.86, p.linen, 0.14) +
    shape("M-.08 -.26h.16v.18h.18v.16h-.18v.18h-.16v-.18h-.18v-.16h.18z", p.green),
  cargo: crate,
  console: screen,
};

export function stairsSymbol(p: Palette, down: boolean): string {
  const treads = each(5, (x, index) =>
    box(x * 0.9, 0, 0.18, down ? 0.8 - index * 0.07 : 0.52 + index * 0.07, index % 2 ? p.wood : p.pale, 0),
  );
  return (
    box(0, 0, 0.98, 0.94, down && !p.ink ? p.line : p.dark) +
    treads +
    stroke(down ? "M-.08 -.14L.1 0L-.08 .14" : "M.08 -.14L-.1 0L.08 .14", p.line, 0.06)
  );
}

export function hatchSymbol(p: Palette, down: boolean): string {
  if (!down)
    return (
      each(4, (x) => box(x * 0.8, 0, 0.07, 0.46, p.wood, 0)) + each(2, (y) => box(0, y * 0.96, 0.88, 0.08, p.dark))
    );
  return (
    box(0, 0, 0.86, 0.86, p.dark) +
    box(0, 0, 0.68, 0.68, p.wood, 0) +
    shape("M-.34 -.11h.68M-.34 .11h.68") +
    each(2, (y) => box(-0.24, y * 0.88, 0.3, 0.07, p.iron)) +
    disc(0.2, 0, 0.07, p.brass)
  );
}
