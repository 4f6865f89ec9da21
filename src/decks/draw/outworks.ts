/** What stands out from a hull: fins, wings, legs, a bowsprit, a figurehead. No rule reads them, and they keep within the margin. */
import type { Floor } from "../../geometry/floor.ts";
import { grown } from "../../geometry/squares.ts";
import type { HullForm } from "../../ship/profile.ts";
import type { Chart } from "../ship-plan.ts";
import { drawAnatomy } from "./anatomy.ts";
import type { Palette } from "./palette.ts";
import { box, disc, n, shape, stroke } from "./svg.ts";

type Looks = NonNullable<Chart["looks"]>;

/** Each part is drawn for the starboard side or the bow, with 0, 0 on the edge of the hull. */
interface Fitter {
  /** On both sides, that far along from the stern. */
  pair(along: number, part: string): string;
  bow(part: string): string;
  stern(part: string): string;
  readonly length: number;
  /** Parts grow with the ship, up to 1. */
  readonly scale: number;
}

function fitterOf(floor: Floor): Fitter {
  const { x, y, w, h } = grown(floor.box, -1);
  const scale = Math.min(1, 0.45 + w / 36);
  const at = (left: number, top: number, flip: number, part: string): string =>
    `<g transform="translate(${n(left)} ${n(top)}) scale(${n(scale)} ${n(scale * flip)})">${part}</g>`;
  const sides = (column: number): [number, number] | undefined => {
    const runs = floor.rects(undefined, { x: column, y, w: 1, h });
    const first = runs[0];
    const last = runs.at(-1);
    return first && last && [first.y, last.y + last.h];
  };
  const end = (column: number, edge: number, part: string): string => {
    const span = sides(column);
    return span ? at(edge, (span[0] + span[1]) / 2, 1, part) : "";
  };
  return {
    length: w,
    scale,
    pair(along, part): string {
      const left = x + along * w;
      const span = sides(Math.floor(left));
      return span ? at(left, span[0], -1, part) + at(left, span[1], 1, part) : "";
    },
    bow: (part) => end(x + w - 1, x + w + 1.25 * (1 - scale), part),
    stern: (part) => end(x, x, part),
  };
}

function steps(count: number, from: number, to: number): number[] {
  return Array.from({ length: count }, (_, index) => from + ((to - from) * index) / Math.max(1, count - 1));
}

function limb(d: string, p: Palette, width = 0.24): string {
  const round = ' stroke-linecap="round"';
  return stroke(d, p.line, width + 0.08, round) + stroke(d, p.rail, width, round);
}

function fin(p: Palette): string {
  return (
    shape("M2 -1Q1.4 1.6 -2.8 1.9Q-1.9 1.3 -2.5 .9Q-1.6 .6 -2 -1z", p.pale) +
    stroke("M1.8 -.4Q.6 1.4 -2.8 1.9M1.4 -.4Q0 .8 -2.5 .9M.8 -.5Q-.4 .3 -1.9 .3", p.hull, 0.06)
  );
}

function feather(p: Palette, degrees: number, length: number, tone: number): string {
  const vane = shape(
    `M-1 -.4H${n(length - 0.9)}Q${n(length - 0.2)} -.4 ${length} 0Q${n(length - 0.2)} .4 ${n(length - 0.9)} .4H-1z`,
    tone % 2 ? p.rail : p.pale,
  );
  return `<g transform="rotate(${n(degrees)})">${vane}${stroke(`M-1 0H${n(length - 0.15)}`, p.hull, 0.04)}</g>`;
}

const FORMS: Readonly<Partial<Record<HullForm, (fit: Fitter, p: Palette, looks: Looks) => string>>> = {
  galleon: (fit, p, { rigging }) =>
    fit.stern(box(-0.4, 0, 0.9, 0.2, p.dark, 0.08)) + (rigging === "none" ? "" : fit.bow(limb("M0 0H1.85", p, 0.16))),
  fish: (fit, p) =>
    fit.pair(0.68, fin(p)) +
    (fit.length > 16 ? fit.pair(0.42, `<g transform="scale(.6)">${fin(p)}</g>`) : "") +
    fit.stern(
      shape("M.5 -1.2Q-.6 -1.4 -1.9 -2.6Q-1.7 -1 -1 0Q-1.7 1 -1.9 2.6Q-.6 1.4 .5 1.2z", p.pale) +
        stroke("M.3 -.5L-1.8 -2.4M.3 -.3L-1.5 -1M.3 .3L-1.5 1M.3 .5L-1.8 2.4", p.hull, 0.06),
    ),
  bird: (fit, p) =>
    steps(Math.min(24, Math.ceil(fit.length / (3 * fit.scale))), 0.3, 0.58)
      .map((along, index) => fit.pair(along, feather(p, 140 - 95 * (along - 0.3), 2.2 + (0.58 - along), index)))
      .join("") +
    fit.stern([140, 220, 160, 200, 180].map((degrees, index) => feather(p, degrees, 1.9, index >> 1)).join("")),
  insect: (fit, p) =>
    fit.pair(0.3, limb("M0 -.5L-.7 1.1L-2.2 1.7", p)) +
    fit.pair(0.62, limb("M0 -.5L-.2 1.1L-1.2 1.8", p)) +
    fit.pair(0.74, limb("M0 -.5L.4 1.1L1.6 1.7", p)) +
    fit.bow(limb("M0 -.3Q1.3 -.5 1.7 -1.6M0 .3Q1.3 .5 1.7 1.6", p, 0.07)),
  rock: (fit, p) => {
    const crags = ["M-1.6 -1L-1.3 .8L-.4 1.4L.7 1.1L1.5 .5L1.6 -1z", "M-1.4 -1L-1.5 .5L-.7 .9L.2 .8L.9 1.2L1.5 -1z"];
    return steps(Math.min(40, Math.ceil(fit.length / (2.2 * fit.scale))), 0.06, 0.92)
      .map((along, index) =>
        fit.pair(along, shape(crags[index % 2] ?? "", p.rail) + stroke("M-.4 0L-.6 .85M.5 0L.8 .8", p.hull, 0.04)),
      )
      .join("");
  },
};

function figurehead(p: Palette): string {
  return shape("M1.5 0Q1.3 -.7 .3 -1Q.7 -.6 .5 0Q.7 .6 .3 1Q1.3 .7 1.5 0z", p.brass) + disc(1.66, 0, 0.2, p.brass);
}

/** Whether anything stands out from the sides, and not only from the bow and stern. */
export function hasSideworks({ form, marks }: Looks): boolean {
  return form !== "galleon" || marks.includes("legs");
}

export function drawOutworks(floor: Floor, looks: Looks, p: Palette): string {
  if (floor.count === 0) return "";
  const fit = fitterOf(floor);
  const { form, marks } = looks;
  const leg = limb("M0 -.5V1.2", p) + box(0, 1.35, 0.9, 0.4, p.iron, 0.15);
  return (
    (marks.includes("legs") && form !== "insect" && form !== "spider"
      ? fit.pair(0.22, leg) + fit.pair(0.72, leg)
      : "") +
    (FORMS[form]?.(fit, p, looks) ?? drawAnatomy(floor, form, p)) +
    (marks.includes("figurehead") ? fit.bow(figurehead(p)) : "")
  );
}
