import type { Point } from "../../../geometry/outline.ts";
import type { Frame } from "../frame.ts";
import { blade, INK, inked, line, repeat, wash } from "../pen.ts";
import { eye, type Hull } from "./hull.ts";

export function turtle(frame: Frame): Hull {
  const { palette, depth } = frame;
  const flipper = (root: Point, tip: Point, far = false): string => {
    const outline = blade(frame.at(...root), frame.at(...tip), 0.36);
    return inked(outline, palette.hull, 1.1) + wash(outline, palette.shade, far ? 0.6 : 0.2);
  };
  const scute = (x: number, y: number): string => {
    const corners = (size: number): string =>
      [-1, -0.55, 0.55, 1, 0.55, -0.55]
        .map((across, corner) => {
          const down = corner % 3 === 0 ? 0 : corner < 3 ? -0.34 : 0.34;
          return `${(x + across * 0.082 * size).toFixed(3)} ${(y + down * size).toFixed(3)}`;
        })
        .join("L");
    return (
      inked(frame.path(`M${corners(1)}Z`), palette.trim, 1, 0.8) +
      line(frame.path(`M${corners(0.6)}Z`), palette.sail, 0.8, 0.45)
    );
  };
  const scutes = repeat(7, (_, column) =>
    repeat(2, (__, row) => scute(0.06 + column * 0.133, -0.88 + row * 0.73 - (column % 2 ? 0 : 0.365))),
  );
  const head = frame.path(
    "M.78 .3C.86 .3 .87 -.1 .95 -.1C1.01 -.1 1.05 .15 1.055 .4L1.02 .36C1.02 .6 .96 .66 .92 .66C.88 .7 .85 .9 .76 .92Z",
  );
  return {
    outline: "M.06 .55C.1 -.5 .26 -1.05 .46 -1.05C.66 -1.05 .8 -.4 .84 .5L.8 .74C.66 1.14 .26 1.14 .1 .76Z",
    behind:
      flipper([0.72, 0.8], [0.88, 1.65], true) +
      flipper([0.24, 0.8], [0.24, 1.55], true) +
      inked(frame.path("M.1 .55Q.03 .66 -.02 .62Q.03 .92 .14 .84Z"), palette.hull) +
      inked(head, palette.hull, 1.3) +
      wash(
        frame.path("M.76 .7C.86 .66 .9 .42 1.02 .36C1.02 .6 .96 .66 .92 .66C.88 .7 .85 .9 .76 .92Z"),
        palette.shade,
        0.3,
      ) +
      line(frame.path("M1.02 .36Q.98 .4 .95 .34M.865 .2Q.88 .45 .87 .72M.845 .28Q.86 .5 .85 .78"), INK, 0.8, 0.7) +
      eye(frame.at(0.975, 0.13), depth * 0.1),
    painted: scutes + line(frame.path("M.04 .55C.26 .8 .66 .8 .86 .5"), INK, 1.3),
    before: flipper([0.72, 0.8], [0.48, 1.8]) + flipper([0.22, 0.82], [0.05, 1.5]),
    deck: [
      [0.28, -0.84],
      [0.38, -1.01],
      [0.54, -1],
      [0.64, -0.8],
    ],
    side: [
      [0.13, 0.42],
      [0.79, 0.42],
    ],
    prow: [0.8, -0.05],
    rams: [
      [0.09, 0.6],
      [0.88, 0.8],
    ],
    top: -1.5,
    bottom: 1.85,
  };
}
