/** The geometry of the sea, which the chart needs as well as the rules. */

import { inArc } from "../../../geometry/arcs.ts";
import type { Hex } from "../../../geometry/hex.ts";
import { FACES, facesApart, liesBetween, turned } from "../../../geometry/hex.ts";
import type { Battery } from "../design/batteries.ts";
import type { Shoal } from "./state.ts";

/** By the faces between her heading and the wind. */
export const POINTS_OF_SAIL = ["in irons", "close-hauled", "on a broad reach", "running"] as const;

/** From the bow, clockwise. */
const BATTERY_FACES: Readonly<Record<Battery, readonly number[]>> = {
  chase: [0],
  starboard: [1, 2],
  aft: [3],
  port: [4, 5],
};

export interface Heading {
  readonly at: Hex;
  readonly facing: number;
}

export function pointOfSail(wind: number, facing: number): (typeof POINTS_OF_SAIL)[number] {
  return POINTS_OF_SAIL[facesApart(wind, facing)] ?? POINTS_OF_SAIL[0];
}

export function bears(battery: Battery, { at, facing }: Heading, on: Hex): boolean {
  for (const face of BATTERY_FACES[battery]) if (inArc("face", at, turned(facing, face), on)) return true;
  return false;
}

/** From ahead or astern, where neither of her broadsides can answer. */
export function rakes(from: Hex, target: Heading): boolean {
  return !bears("port", target, from) && !bears("starboard", target, from);
}

export function isToWindward(wind: number, of: Hex, hex: Hex): boolean {
  return !inArc("wide", of, turned(wind, FACES / 2), hex);
}

export function isTooShallow({ feet }: Shoal, draftFeet: number | null): boolean {
  return feet === 0 || feet < (draftFeet ?? 0);
}

export function isBehindLand(shoals: readonly Shoal[], from: Hex, to: Hex): boolean {
  for (const { at, feet } of shoals) if (feet === 0 && liesBetween(at, from, to)) return true;
  return false;
}
