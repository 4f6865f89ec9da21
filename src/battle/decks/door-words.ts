/** A door or hatch in words. A phone loads this, so it stays apart from the rules. */
import type { Line } from "../../geometry/squares.ts";

/** "door forward" or "hatch up", to one who stands `before` it (aft of it, to port of it or above it), or beyond it. */
export function showDoorway([x, y, toX, toY]: Line, before: boolean): string {
  if (x === toX && y === toY) return before ? "hatch down" : "hatch up";
  if (x === toX) return before ? "door forward" : "door aft";
  return before ? "door to starboard" : "door to port";
}
