import type { Frame } from "../frame.ts";
import { d, INK, inked, line, placed, repeat, wash } from "../pen.ts";
import { type Hull, WINDOW } from "./hull.ts";

export function rock(frame: Frame): Hull {
  const { palette, scale } = frame;
  const tower = (x: number, height: number): string =>
    placed(
      frame.at(x, 0),
      scale,
      inked(d`M-9 4V${-height}h-2v-8h4.400v3h4.400v-3h4.400v3h4.400v-3h4.400v8h-2V4Z`, palette.hull) +
        wash(d`M3 4V${-height}h6V4Z`, palette.shade, 0.4) +
        line(d`M-9 ${-height}h18` + repeat(4, (share) => d`M-9 ${-height * share}h${5 + share * 6}`), INK, 0.6, 0.6) +
        placed([-1, 8 - height], 1, WINDOW),
    );
  const pebble =
    inked("M-5 -2L0 -5L6 -2L4 4L-1 6Z", palette.hull, 0.8) + wash("M6 -2L4 4L-1 6L0 0Z", palette.shade, 0.5);
  const keep = frame.profile.rigging === "none" ? tower(0.44, 42) + tower(0.57, 34) + tower(0.505, 62) : "";
  return {
    outline:
      "M.03 .2L.08 -.08L.2 -.14L.3 -.02L.62 -.04L.74 -.16L.88 -.08L.97 .2L.99 .46L.91 .72L.85 .78L.79 1.2L.7 1.16L.62 1.62L.55 1.5L.47 1.85L.39 1.36L.32 1.44L.24 .98L.15 .94L.1 .6L.04 .5Z",
    behind:
      keep +
      placed(frame.at(0.17, 1.35), scale, pebble) +
      placed(frame.at(0.75, 1.58), scale * 0.7, pebble) +
      placed(frame.at(0.27, 1.7), scale * 0.5, pebble),
    painted:
      wash(
        frame.path(
          "M.47 1.85L.5 .8L.58 .62L.55 1.5ZM.62 1.62L.66 .7L.74 .6L.7 1.16ZM.32 1.44L.33 .7L.41 .62L.39 1.36ZM.79 1.2L.82 .5L.99 .46L.9 .9ZM.15 .94L.18 .55L.25 .62L.24 .98Z",
        ),
        palette.shade,
        0.4,
      ) +
      line(
        frame.path(
          "M.47 1.85L.5 .8L.45 .6M.62 1.62L.66 .7L.62 .55M.32 1.44L.33 .7L.29 .55M.79 1.2L.82 .5L.9 .3M.03 .2L.14 .12L.3 .16L.6 .1L.76 .06L.97 .2",
        ),
        INK,
        0.8,
        0.7,
      ),
    before: "",
    deck: [
      [0.15, -0.1],
      [0.2, -0.12],
      [0.3, 0],
      [0.62, -0.02],
      [0.74, -0.14],
      [0.85, -0.08],
    ],
    side: [
      [0.18, 0.38],
      [0.82, 0.38],
    ],
    prow: [0.97, 0.15],
    rams: [
      [0.08, 0.42],
      [0.93, 0.45],
    ],
    top: -1.4,
    bottom: 1.85,
  };
}
