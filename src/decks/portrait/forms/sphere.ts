import type { Point } from "../../../geometry/outline.ts";
import { tendril } from "../../tendril.ts";
import type { Frame } from "../frame.ts";
import { d, INK, inked, line, oval, repeat, wash } from "../pen.ts";
import { eye, type Hull } from "./hull.ts";

/** In depths of the hull. */
const RADIUS = 1.55;
const MIDDLE = 0.2;
/** How far along its tangent a curve's handle goes, for a quarter of a circle. */
const HANDLE = 0.5523;

export function sphere(frame: Frame): Hull {
  const { palette, depth, length } = frame;
  const radius = RADIUS * depth;
  /** In radii from the centre, and in the hull's measure. */
  const on = (x: number, y: number): Point => [0.5 + (x * radius) / length, MIDDLE + y * RADIUS];
  const at = (x: number, y: number): Point => frame.at(...on(x, y));
  const pair = (x: number, y: number): string =>
    on(x, y)
      .map((value) => value.toFixed(4))
      .join(" ");
  const quarters = [1, -1].map(
    (way) =>
      `C${pair(way, way * HANDLE)} ${pair(way * HANDLE, way)} ${pair(0, way)}C${pair(-way * HANDLE, way)} ${pair(-way, way * HANDLE)} ${pair(-way, 0)}`,
  );
  const stalks = repeat(7, (share, index) => {
    const heading = -195 + share * 190;
    const turn = (heading * Math.PI) / 180;
    const from = at(0.95 * Math.cos(turn), 0.95 * Math.sin(turn));
    const growth = { from, heading, length: radius * (index % 2 ? 0.62 : 0.48), width: radius * 0.17, tip: 0.4 };
    const { outline, end } = tendril({ ...growth, wave: index % 2 ? 30 : -30, curl: 40 });
    return inked(outline, palette.hull, 1) + eye(end, radius * 0.1);
  });
  const band = (y: number): string => d`M${at(-1.1, y)}Q${at(0, y + 0.3)} ${at(1.1, y)}`;
  const crescent = d`M${at(0, -1)}A${[radius, radius]} 0 1 0 ${at(0.86, 0.5)}A${[radius * 1.03, radius * 1.03]} 0 0 1 ${at(0, -1)}Z`;
  const lids = d`M${at(0.08, -0.14)}Q${at(0.5, -0.68)} ${at(0.92, -0.14)}Q${at(0.5, 0.36)} ${at(0.08, -0.14)}Z`;
  return {
    outline: `M${pair(1, 0)}${quarters.join("")}Z`,
    behind: stalks,
    painted:
      inked(`${band(-0.72)}${d`L${at(1.1, -1.1)}L${at(-1.1, -1.1)}Z`}`, palette.trim) +
      line(band(0.2) + band(0.62), INK, 0.9, 0.7) +
      wash(crescent, palette.shade, 0.25) +
      wash(oval(at(0.25, -0.62), radius * 0.3, radius * 0.16), "#ffffff", 0.18),
    before:
      inked(lids, palette.sail, 1.6) +
      inked(oval(at(0.54, -0.15), radius * 0.23), palette.trim) +
      wash(oval(at(0.56, -0.15), radius * 0.07, radius * 0.18), INK, 1) +
      wash(oval(at(0.62, -0.23), radius * 0.04), "#ffffff", 0.9),
    deck: [on(-0.5, -0.85), on(-0.25, -0.96), on(0.25, -0.96), on(0.5, -0.85)],
    side: [on(-0.8, 0.08), on(0, 0.16)],
    prow: on(0.95, 0.3),
    rams: [on(-0.93, 0.3), on(0.93, 0.3)],
    top: MIDDLE - 1.65 * RADIUS,
    bottom: MIDDLE + 1.05 * RADIUS,
  };
}
