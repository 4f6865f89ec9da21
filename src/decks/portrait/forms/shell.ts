import type { Point } from "../../../geometry/outline.ts";
import type { Frame } from "../frame.ts";
import { between, d, INK, inked, line, repeat, wash } from "../pen.ts";
import { eye, type Hull, rail } from "./hull.ts";
import { tentacle } from "./limbs.ts";

const CHAMBERS_A_TURN = 22;
const TURNS = 2.5;
/** Each turn is this many times as wide as the one inside it, about as in a nautilus. */
const GROWTH = 2.7;

/** It opens towards the bow, at the bottom. Each chamber is drawn over the larger one before it. */
function spiral(frame: Frame, [x, y]: Point, radius: number): string {
  const { sail, trim, shade } = frame.palette;
  const wall = (chamber: number): Point => {
    const turns = chamber / CHAMBERS_A_TURN;
    const angle = 1.02 + 2 * Math.PI * turns;
    const far = radius / GROWTH ** turns;
    return [x + far * Math.cos(angle), y + far * Math.sin(angle)];
  };
  return repeat(CHAMBERS_A_TURN * TURNS, (_, chamber) => {
    const inner = (step: number): Point => wall(chamber + step + CHAMBERS_A_TURN);
    const swept = (step: number): Point => between(wall(chamber + step + 1.2), inner(step), 0.45);
    const bulge = between([x, y], wall(chamber + 0.5), 1.035);
    const chamberPath = d`M${wall(chamber)}Q${bulge} ${wall(chamber + 1)}Q${swept(1)} ${inner(1)}L${inner(0)}Q${swept(0)} ${wall(chamber)}Z`;
    const rim = d`M${wall(chamber)}Q${bulge} ${wall(chamber + 1)}`;
    const hollow = d`M${inner(0)}L${between(inner(0), swept(0), 0.5)}L${between(inner(1), swept(1), 0.5)}L${inner(1)}Z`;
    return inked(chamberPath, chamber % 2 ? trim : sail, 0.5) + wash(hollow, shade, 0.25) + line(rim, INK, 1.3);
  });
}

export function shell(frame: Frame): Hull {
  const { palette, depth, length } = frame;
  const arm = (y: number, heading: number, reach: number, curl: number, far = false): string =>
    tentacle(
      {
        from: frame.at(0.76, y),
        heading,
        length: length * reach,
        width: depth * 0.36,
        wave: curl > 0 ? 22 : -22,
        curl,
      },
      palette.trim,
      far,
    );
  const radius = Math.min(1.95 * depth, 0.4 * length);
  const [, bottom] = frame.at(0, 1.12);
  return {
    outline: "M.2 -.1L.62 -.1C.72 -.14 .8 .05 .82 .35L.81 .8C.72 1.08 .5 1.16 .36 1.1L.2 .8Z",
    behind:
      arm(0.3, -22, 0.34, -280, true) +
      arm(0.75, 30, 0.27, 260, true) +
      arm(0.4, -2, 0.38, -250) +
      arm(0.66, 8, 0.35, 270) +
      rail(frame, [0.4, -0.1], [0.66, -0.1]),
    painted: inked(frame.path("M.64 -.3Q.68 .3 .84 .5L.9 -.3Z"), palette.trim, 1, 0.85),
    before: spiral(frame, [0.27 * length, bottom - radius * 0.86], radius) + eye(frame.at(0.72, 0.48), depth * 0.17),
    deck: [
      [0.5, -0.09],
      [0.62, -0.09],
      [0.72, -0.05],
    ],
    side: [
      [0.48, 0.42],
      [0.66, 0.42],
    ],
    prow: [0.8, 0.1],
    rams: [
      [0.02, 0],
      [0.84, 0.55],
    ],
    top: (bottom - 1.45 * radius) / depth,
    bottom: 1.65,
  };
}
