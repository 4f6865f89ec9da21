import type { Point } from "../../../geometry/outline.ts";
import type { Frame } from "../frame.ts";
import { BRASS, INK, inked, LAMPLIGHT, line, oval, repeat, spar } from "../pen.ts";
import { eye, type Hull } from "./hull.ts";

export function spider(frame: Frame): Hull {
  const { palette, depth, scale } = frame;
  const leg = (hip: Point, knee: Point, ankle: Point, toe: Point, colour: string): string => {
    const bone = (from: Point, to: Point, width: number): string =>
      spar(frame.path(`M${from.join(" ")}L${to.join(" ")}`), width * scale, colour);
    const joints = [hip, knee, ankle].map((joint, index) => oval(frame.at(...joint), (3.6 - 0.5 * index) * scale));
    return bone(ankle, toe, 1.8) + bone(knee, ankle, 3.2) + bone(hip, knee, 4.6) + inked(joints.join(""), BRASS, 0.8);
  };
  const chevrons = repeat(4, (share) => {
    const x = 0.1 + share * 0.34;
    return inked(frame.path(`M${x + 0.05} -.9L${x - 0.03} -.05L${x + 0.005} -.05L${x + 0.09} -.9Z`), palette.trim, 0.7);
  });
  const smallEyes = oval(frame.at(0.815, 0.17), depth * 0.06) + oval(frame.at(0.875, 0.5), depth * 0.05);
  return {
    outline:
      "M.04 .3C.05 -.4 .18 -.72 .3 -.68C.43 -.64 .5 -.2 .53 .22C.58 -.08 .7 -.12 .78 -.02C.86 .06 .9 .3 .9 .56C.86 .98 .62 1.06 .53 .66C.48 1 .38 1.14 .28 1.12C.15 1.1 .06 .8 .04 .3Z",
    behind:
      leg([0.6, 0.4], [0.46, -1.35], [0.16, -0.9], [-0.03, 1.3], palette.trim) +
      leg([0.66, 0.4], [0.59, -1.25], [0.46, -0.2], [0.4, 1.6], palette.trim) +
      leg([0.72, 0.4], [0.76, -1.3], [0.88, -0.4], [0.93, 1.6], palette.trim) +
      leg([0.78, 0.4], [0.9, -1.15], [1.04, -0.5], [1.09, 0.9], palette.trim) +
      inked(frame.path("M.06 .15L-.01 .32L.06 .55Z"), palette.shade),
    painted: chevrons + line(frame.path("M.53 .22Q.515 .44 .53 .66"), INK, 1.2),
    before:
      inked(frame.path("M.865 .62Q.96 .6 .92 1.2Q.91 .86 .85 .84Z"), palette.sail, 0.9) +
      eye(frame.at(0.85, 0.34), depth * 0.11) +
      inked(smallEyes, LAMPLIGHT, 0.8) +
      leg([0.6, 0.66], [0.48, -0.75], [0.26, 0.75], [0.16, 1.85], palette.hull) +
      leg([0.66, 0.74], [0.6, -0.6], [0.53, 0.95], [0.52, 1.95], palette.hull) +
      leg([0.72, 0.74], [0.75, -0.62], [0.79, 0.95], [0.78, 1.95], palette.hull) +
      leg([0.78, 0.7], [0.97, -0.3], [1.02, 0.9], [1.01, 1.85], palette.hull),
    deck: [
      [0.17, -0.56],
      [0.3, -0.66],
      [0.42, -0.45],
      [0.56, 0.12],
      [0.68, -0.06],
    ],
    side: [
      [0.1, 0.32],
      [0.38, 0.32],
    ],
    prow: [0.88, 0.2],
    rams: [
      [0.06, 0.35],
      [0.88, 0.56],
    ],
    top: -1.45,
    bottom: 1.98,
  };
}
