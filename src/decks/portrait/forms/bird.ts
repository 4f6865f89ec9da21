import type { Point } from "../../../geometry/outline.ts";
import type { Frame } from "../frame.ts";
import { BRASS, between, blade, d, INK, inked, line, repeat, spar } from "../pen.ts";
import { eye, type Hull, rail } from "./hull.ts";
import { starship } from "./starship.ts";

export function bird(frame: Frame): Hull {
  // A metal bird with no sails and no tonnage for a helm to lift must fly by engine.
  const { finish, rigging, tons } = frame.profile;
  if (finish === "metal" && rigging === "none" && tons === null) return starship(frame);
  const { palette, depth } = frame;
  const feather = (root: Point, tip: Point, fill: string, fullness = 0.15): string => {
    const from = frame.at(...root);
    const to = frame.at(...tip);
    return inked(blade(from, to, fullness), fill, 0.8) + line(d`M${from}L${between(from, to, 0.85)}`, INK, 0.5, 0.5);
  };
  const wing = (reach: number, fill: string): string =>
    repeat(6, (share) =>
      feather(
        [0.7 - share * 0.02, 0.62 - share * 0.12],
        [0.7 - reach * (0.22 + share * 0.3), 0.6 + reach * (0.95 - share * share * 1.0)],
        fill,
        0.13 / Math.sqrt(reach),
      ),
    );
  return {
    outline:
      "M.07 -.25C.2 .05 .5 .08 .72 0C.82 -.05 .835 -.35 .815 -.75C.795 -1.3 .85 -1.55 .895 -1.48C.925 -1.44 .94 -1.3 .95 -1.2L.94 -1.04C.91 -1.02 .875 -1.12 .875 -.9C.885 -.5 .945 -.1 .925 .35C.9 .9 .78 1.02 .6 1.02C.35 1.02 .18 .75 .07 -.25Z",
    behind:
      repeat(5, (share) =>
        feather(
          [0.18, 0.25],
          [0.03 - Math.sin(share * 2.6) * 0.09, -1.05 + share * 1.6],
          share > 0.2 && share < 0.8 ? palette.sail : palette.trim,
          0.2,
        ),
      ) +
      repeat(3, (share) => feather([0.87, -1.3], [0.76 + share * 0.05, -1.2 - share * 0.65], palette.trim, 0.2)) +
      inked(frame.path("M.935 -1.33C.99 -1.33 1.01 -1.1 .99 -.86Q.975 -1.04 .93 -1.04Z"), BRASS) +
      rail(frame, [0.24, -0.03], [0.48, 0.04]) +
      rail(frame, [0.48, 0.04], [0.72, 0]),
    painted:
      line(frame.path("M.07 -.15C.2 .15 .5 .18 .72 .1Q.85 .05 .95 .2"), palette.trim, depth * 0.12) +
      spar(frame.path("M.8 -.55L.92 -.62"), 2.5, BRASS),
    before: wing(1, palette.sail) + wing(0.55, palette.trim) + eye(frame.at(0.9, -1.28), depth * 0.065),
    deck: [
      [0.22, -0.04],
      [0.45, 0.05],
      [0.73, 0],
    ],
    side: [
      [0.24, 0.32],
      [0.86, 0.32],
    ],
    prow: [0.92, 0.1],
    rams: [
      [0.22, 0.62],
      [0.87, 0.58],
    ],
    top: -1.8,
    bottom: 1.55,
  };
}
