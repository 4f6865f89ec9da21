import type { Point } from "../../../geometry/outline.ts";
import type { Frame } from "../frame.ts";
import { BRASS, between, blade, d, INK, inked, LAMPLIGHT, line, oval, ROPE, repeat, spar, TIMBER } from "../pen.ts";
import type { Hull } from "./hull.ts";

/** A compound eye, glazed like a greenhouse. */
function dome(centre: Point, radius: number): string {
  const panes = [0.3, 0.7].map((share) => oval(centre, radius * share, radius) + oval(centre, radius, radius * share));
  return (
    inked(oval(centre, radius * 1.12), BRASS) +
    inked(oval(centre, radius), LAMPLIGHT, 0.6) +
    line(panes.join(""), TIMBER, 0.5)
  );
}

export function insect(frame: Frame): Hull {
  const { palette, depth, scale } = frame;
  const wing = (tip: Point): string => {
    const root = frame.at(0.68, -0.05);
    const end = frame.at(...tip);
    const cells = repeat(
      5,
      (share) =>
        d`M${between(root, end, share * 0.8)}l${[-9 * scale, -7 * scale]}m${[9 * scale, 7 * scale]}l${[-11 * scale, 3 * scale]}`,
    );
    return (
      inked(blade(root, end, 0.19), "#d5ebea", 0.9, 0.8) + line(d`M${root}L${end}` + cells, palette.shade, 0.6, 0.6)
    );
  };
  const legs = frame.path("M.6 .8L.5 1.12L.44 1.55M.68 .85L.64 1.25L.67 1.62M.75 .8L.83 1.1L.86 1.55");
  return {
    outline:
      "M-.02 .62C.1 .2 .25 0 .4 0C.48 0 .53 .12 .555 .25C.58 -.15 .76 -.28 .82 .18C.86 -.1 .98 0 1 .5C.99 .9 .87 .98 .82 .66C.77 1.1 .6 1.1 .555 .68C.5 .95 .42 1.02 .34 1C.2 .98 .1 .8 -.02 .62Z",
    behind:
      wing([0.36, -1.9]) +
      wing([0.1, -1.15]) +
      spar(legs, 2 * scale, palette.hull) +
      line(frame.path("M.93 .1Q.96 -.8 1.07 -.85M.91 .05Q.91 -.9 1 -1.15"), ROPE, 1.3),
    painted:
      repeat(5, (share) => {
        const x = 0.03 + share * 0.5;
        return inked(
          d`M${frame.at(x, -0.1)}Q${frame.at(x - 0.06, 0.5)} ${frame.at(x, 1.1)}L${frame.at(x + 0.035, 1.1)}Q${frame.at(x - 0.025, 0.5)} ${frame.at(x + 0.035, -0.1)}Z`,
          palette.trim,
          0.7,
          0.8,
        );
      }) + line(frame.path("M.555 .25Q.54 .46 .555 .68M.82 .18Q.8 .42 .82 .66"), INK, 1.2),
    before:
      dome(frame.at(0.925, 0.34), depth * 0.27) +
      inked(frame.path("M.96 .72Q1.05 .68 1.04 1.02Q1.01 .82 .95 .84Z"), BRASS, 0.8),
    deck: [
      [0.24, 0.12],
      [0.4, 0.02],
      [0.55, 0.2],
      [0.62, -0.02],
      [0.72, -0.06],
    ],
    side: [
      [0.59, 0.42],
      [0.79, 0.42],
    ],
    prow: [0.99, 0.3],
    rams: [
      [0.05, 0.6],
      [0.95, 0.58],
    ],
    top: -1.9,
    bottom: 1.62,
  };
}
