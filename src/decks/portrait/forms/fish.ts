import type { Frame } from "../frame.ts";
import { INK, inked, line, wash } from "../pen.ts";
import { eye, fin, type Hull, rail } from "./hull.ts";

export function fish(frame: Frame): Hull {
  const { palette, depth } = frame;
  return {
    outline:
      "M.12 .3C.25 .16 .33 -.12 .56 -.14C.8 -.16 .95 .08 1 .48Q.95 .6 .89 .62L.975 .74C.89 1.05 .72 1.17 .56 1.14C.36 1.1 .25 .68 .12 .58Z",
    behind:
      fin(
        frame,
        [0.16, 0.44],
        [
          [-0.04, -0.75],
          [-0.02, -0.2],
          [0.02, 0.2],
          [0.03, 0.55],
          [0, 0.95],
          [-0.02, 1.4],
        ],
      ) +
      fin(
        frame,
        [0.4, 0.8],
        [
          [0.2, 1.05],
          [0.23, 1.32],
          [0.31, 1.42],
          [0.42, 1.2],
        ],
      ) +
      (frame.profile.rigging === "none"
        ? fin(
            frame,
            [0.56, 0.1],
            [
              [0.3, -0.25],
              [0.33, -0.7],
              [0.41, -1],
              [0.5, -1.1],
              [0.62, -0.1],
            ],
          )
        : "") +
      rail(frame, [0.42, -0.06], [0.56, -0.14]) +
      rail(frame, [0.56, -0.14], [0.74, -0.09]),
    painted:
      wash(frame.path("M0 .4C.3 .45 .4 .02 .78 .14L.8 -.3L0 -.3Z"), palette.trim, 0.75) +
      inked(frame.path("M.8 -.3C.73 .2 .73 .8 .8 1.3L1.1 1.3L1.1 -.3Z"), palette.hull, 1.1, 0.65) +
      line(frame.path("M.79 .3Q.775 .6 .8 .9M.815 .45Q.805 .65 .82 .85"), INK, 0.8, 0.7),
    before:
      eye(frame.at(0.875, 0.3), depth * 0.14) +
      fin(
        frame,
        [0.72, 0.78],
        [
          [0.52, 0.9],
          [0.51, 1.25],
          [0.57, 1.52],
          [0.66, 1.45],
        ],
      ),
    deck: [
      [0.27, 0.12],
      [0.42, -0.07],
      [0.56, -0.13],
      [0.72, -0.1],
      [0.82, -0.02],
    ],
    side: [
      [0.28, 0.48],
      [0.72, 0.48],
    ],
    prow: [0.98, 0.3],
    rams: [
      [0.06, 0.44],
      [0.94, 0.42],
    ],
    top: -1.1,
    bottom: 1.52,
  };
}
