import "./chart.css";
import { memo, type ReactNode } from "react";

/** Each side has a shape as well as a colour. The first is a circle, and these are the corners of the rest. */
// biome-ignore format: one shape a line
const CORNERS: readonly (readonly (readonly [number, number])[])[] = [
  [[0, -11], [11, 0], [0, 11], [-11, 0]],
  [[-8, -8], [8, -8], [8, 8], [-8, 8]],
  [[0, -11], [10.5, 8], [-10.5, 8]],
  [[0, -11], [3, -4], [10.5, -3.4], [5, 1.6], [6.5, 9], [0, 5.2], [-6.5, 9], [-5, 1.6], [-10.5, -3.4], [-3, -4]],
  [[-3.5, -10], [3.5, -10], [3.5, -3.5], [10, -3.5], [10, 3.5], [3.5, 3.5], [3.5, 10], [-3.5, 10], [-3.5, 3.5], [-10, 3.5], [-10, -3.5], [-3.5, -3.5]],
  [[0, 11], [10.5, -8], [-10.5, -8]],
];
const RADIUS = 9;
const COLOURS = 6;

/** It is placed by its own numbers, since every transform on a token is more for the browser to paint. */
export function shapeOf(side: number, left = 0, top = 0, scale = 1): string {
  const at = (x: number, y: number): string => `${(left + scale * x).toFixed(1)} ${(top + scale * y).toFixed(1)}`;
  const corners = CORNERS[(side % (CORNERS.length + 1)) - 1];
  if (corners) return `M${corners.map(([x, y]) => at(x, y)).join("L")}Z`;
  const halfTo = (y: number): string => `A1 1 0 0 1 ${at(0, y)}`;
  return `M${at(0, -RADIUS)}${halfTo(RADIUS)}${halfTo(-RADIUS)}Z`;
}

/** The class that sets `--side`. */
export function sideClass(side: number): string {
  return `side-${side % COLOURS}`;
}

export const SideSign = memo(function SideSign({ side }: { side: number }): ReactNode {
  return (
    <svg className={`side-sign ${sideClass(side)}`} viewBox="-12 -12 24 24" aria-hidden>
      <path d={shapeOf(side)} />
    </svg>
  );
});
