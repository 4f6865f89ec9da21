import { type Hex, turned } from "./hex.ts";

/** 60°, 180° and all round. */
export const ARCS = ["face", "wide", "full"] as const;
export type Arc = (typeof ARCS)[number];

export const ARC_NAMES: Readonly<Record<Arc, string>> = { face: "Face", wide: "Face ±1", full: "Full" };

/** How far an offset lies toward a facing, in half hexes. Whole numbers keep the edge of an arc exact. */
function toward(facing: number, q: number, r: number): number {
  const axis = facing % 3;
  const along = axis === 0 ? 0 - q - 2 * r : axis === 1 ? q - r : 2 * q + r;
  // Negating 0 would take the sum out of whole-number arithmetic.
  return facing < 3 ? along : 0 - along;
}

/** A hex centre on the edge is inside, and every arc bears on its own hex. */
export function inArc(arc: Arc, from: Hex, facing: number, to: Hex): boolean {
  if (arc === "full") return true;
  const q = to[0] - from[0];
  const r = to[1] - from[1];
  const ahead = toward(facing, q, r);
  if (arc === "wide") return ahead >= 0;
  return ahead >= toward(turned(facing, 1), q, r) && ahead >= toward(turned(facing, -1), q, r);
}
