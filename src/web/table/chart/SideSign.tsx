import "./chart.css";
import type { ReactNode } from "react";

/** Each side has a shape as well as a colour. They fit a circle of radius 10. */
const SHAPES = [
  "M0-9A9 9 0 1 1 0 9A9 9 0 1 1 0-9Z",
  "M0-11 11 0 0 11-11 0Z",
  "M-8-8H8V8H-8Z",
  "M0-11 10.5 8H-10.5Z",
  "M0-11 3-4 10.5-3.4 5 1.6 6.5 9 0 5.2-6.5 9-5 1.6-10.5-3.4-3-4Z",
  "M-3.5-10h7v6.5H10v7H3.5V10h-7V3.5H-10v-7h6.5Z",
  "M0 11 10.5-8H-10.5Z",
];
const COLOURS = 6;

export function shapeOf(side: number): string {
  return SHAPES[side % SHAPES.length] ?? "";
}

/** The class that sets `--side`. */
export function sideClass(side: number): string {
  return `side-${side % COLOURS}`;
}

export function SideSign({ side }: { side: number }): ReactNode {
  return (
    <svg className={`side-sign ${sideClass(side)}`} viewBox="-12 -12 24 24" aria-hidden>
      <path d={shapeOf(side)} />
    </svg>
  );
}
