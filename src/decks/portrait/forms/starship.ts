import type { Frame } from "../frame.ts";
import { blade, d, INK, IRON, inked, LAMPLIGHT, line, repeat, wash } from "../pen.ts";
import type { Hull } from "./hull.ts";

const GLOW = "#7fd0ee";

/** Swept wings, a glazed bridge and engines in the tail. */
export function starship(frame: Frame): Hull {
  const { hull, shade, trim } = frame.palette;
  const engine = (y: number): string => {
    const nozzle = frame.at(0.06, y);
    return (
      wash(blade(frame.at(-0.14, y), nozzle, 0.26), GLOW, 0.6) +
      wash(blade(frame.at(-0.05, y), nozzle, 0.26), "#ffffff", 0.9) +
      inked(
        d`M${frame.at(0.03, y - 0.22)}L${frame.at(0.12, y - 0.14)}V${frame.depth * (y + 0.14)}L${frame.at(0.03, y + 0.22)}Z`,
        IRON,
      )
    );
  };
  const bridge = frame.path("M.69 -.06C.74 -.42 .84 -.3 .9 .22Q.78 .18 .69 -.06Z");
  return {
    outline: "M.09 .02L.16 -.14L.62 -.16C.8 -.1 .95 .25 1.02 .62C.9 .92 .7 1 .5 1L.17 1L.09 .86Z",
    behind:
      engine(0.2) +
      engine(0.68) +
      inked(frame.path("M.33 -.1L.14 -1.2L.06 -1.28L.14 -.1Z"), hull) +
      inked(frame.path("M.205 -.82L.14 -1.2L.06 -1.28L.088 -.86Z"), trim, 0.8),
    painted:
      inked(frame.path("M0 .04L.6 .04L.72 .4L1.05 .52L1.05 .64L.7 .54L.58 .18L0 .18Z"), trim, 0.6) +
      line(
        repeat(5, (share) => d`M${frame.at(0.115 + share * 0.07, 0.32)}v${frame.depth * 0.42}`),
        INK,
        1.2,
        0.6,
      ),
    before:
      inked(bridge, LAMPLIGHT) +
      line(frame.path("M.76 -.25L.75 .07M.83 -.13L.815 .16"), INK, 0.8) +
      inked(frame.path("M.64 .68L.3 1.55L.17 1.62L.3 .68Z"), hull) +
      wash(frame.path("M.36 .68L.21 1.6L.17 1.62L.3 .68Z"), shade, 0.4) +
      inked(frame.path("M.39 1.32L.3 1.55L.17 1.62L.21 1.34Z"), trim, 0.8),
    deck: [
      [0.36, -0.14],
      [0.62, -0.15],
    ],
    side: [
      [0.22, 0.42],
      [0.62, 0.42],
    ],
    prow: [0.97, 0.5],
    rams: [
      [0.08, 0.45],
      [0.96, 0.62],
    ],
    top: -1.28,
    bottom: 1.62,
  };
}
