import type { Frame } from "../frame.ts";
import { BRASS, blade, inked, LAMPLIGHT, line, oval, placed, repeat, spar, wash } from "../pen.ts";
import { fin, type Hull, rail, WINDOW } from "./hull.ts";

function boat(frame: Frame): Hull {
  const sheer = frame.path("M0 -.2C.2 .25 .75 .3 1 -.3");
  return {
    outline: "M0 -.45C.2 .05 .75 .1 1 -.55C.97 .4 .88 1 .7 1L.25 1C.1 1 .03 .4 0 -.45Z",
    behind: spar(frame.path("M.99 -.45Q1.01 -.95 .97 -1"), 2.5) + rail(frame, [0.06, -0.3], [0.24, -0.1]),
    painted: line(sheer, frame.palette.trim, frame.depth * 0.22),
    before:
      spar(frame.path("M.16 -.55L0 .8"), 1.4) +
      inked(blade(frame.at(0.02, 0.63), frame.at(-0.07, 1.4), 0.3), frame.palette.hull),
    deck: [
      [0.1, -0.22],
      [0.5, 0],
      [0.88, -0.28],
    ],
    side: [
      [0.25, 0.48],
      [0.78, 0.48],
    ],
    prow: [0.98, -0.1],
    rams: [
      [0.1, 0.6],
      [0.88, 0.6],
    ],
    top: -1,
    bottom: 1.4,
  };
}

export function galleon(frame: Frame): Hull {
  if (frame.isBoat) return boat(frame);
  const { palette, scale, depth } = frame;
  const band = frame.path("M0 -.3Q.12 -.14 .34 -.08L.34 .12Q.12 .08 0 -.06ZM.76 -.1L.96 -.22L.96 -.02L.76 .08Z");
  const wales = frame.path("M0 -.02C.25 .25 .7 .28 1 -.02M0 .42C.25 .66 .7 .68 1 .42");
  const lantern =
    spar("M3 6Q-5 6 -5 0", 0.8) +
    wash(oval([-5, -4], 8), LAMPLIGHT, 0.3) +
    inked("M-7 0L-8.5 -6L-5 -10L-1.5 -6L-3 0Z", LAMPLIGHT, 0.8);
  return {
    outline:
      "M0 -.66L.19 -.52Q.195 -.3 .215 -.28L.32 -.23Q.325 -.02 .35 0Q.55 .07 .74 -.01Q.765 -.04 .77 -.26L.915 -.36L.925 -.08L1 -.2C.96 .1 .94 .95 .78 1L.19 1C.1 .98 .085 .6 .07 .32C.025 .2 .015 -.2 0 -.66Z",
    behind:
      spar(frame.path("M.88 -.1L1.1 -.72"), 2.2 * scale) +
      inked(frame.path("M.08 .25L.045 .4Q.04 .8 .02 1.04L.1 1.06L.2 1Z"), palette.shade) +
      inked(frame.path("M.12 .9L.12 1.07L.78 1.07Q.86 1.03 .89 .7Z"), palette.shade) +
      rail(frame, [0.005, -0.65], [0.185, -0.52]) +
      rail(frame, [0.215, -0.28], [0.315, -0.23]) +
      rail(frame, [0.775, -0.26], [0.91, -0.36]) +
      placed(frame.at(0, -0.68), scale, lantern),
    painted:
      inked(band, palette.trim, 0.6) +
      spar(wales, Math.max(1.2, depth * 0.035), palette.shade) +
      line(frame.path("M0 -.59L.19 -.45M.2 -.22L.32 -.17M.77 -.2L.92 -.3"), BRASS, 1.5) +
      repeat(4, (share) => placed(frame.at(0.025 + share * 0.15, -0.43 + share * 0.13), scale * 1.1, WINDOW)) +
      repeat(7, (share) => wash(oval(frame.at(0.03 + share * 0.29, -0.12 + share * 0.15), 1.3), BRASS, 1)),
    // Only a hull measured in tons is sure to fly, and so to steer with a fin.
    before:
      frame.profile.tons === null
        ? ""
        : fin(
            frame,
            [0.36, 0.74],
            [
              [0.1, 1.16],
              [0.15, 1.4],
              [0.23, 1.48],
              [0.31, 1.34],
            ],
            palette.sail,
          ),
    deck: [
      [0.09, -0.59],
      [0.19, -0.5],
      [0.22, -0.27],
      [0.32, -0.22],
      [0.35, 0.01],
      [0.75, 0.01],
      [0.77, -0.25],
      [0.86, -0.31],
    ],
    side: [
      [0.24, 0.38],
      [0.82, 0.38],
    ],
    prow: [0.985, -0.08],
    rams: [
      [0.1, 0.7],
      [0.88, 0.68],
    ],
    top: -0.95,
    bottom: 1.48,
  };
}
