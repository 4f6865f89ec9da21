/** How any near hex lies from a ship, worked out once, because a helmsman asks for every course that he weighs. */

import type { Hex } from "../../../geometry/hex.ts";
import { FACES, hexesWithin } from "../../../geometry/hex.ts";
import { bears, isToWindward } from "../battle/bearings.ts";
import { BATTERIES } from "../design/batteries.ts";
import { FARTHEST_SHOT } from "./matchup.ts";

const NEAR = FARTHEST_SHOT;
const SPAN = 2 * NEAR + 1;
export const ORIGIN: Hex = [0, 0];

function tabled(of: (offset: Hex, facing: number) => number): Uint8Array {
  const table = new Uint8Array(SPAN * SPAN * FACES);
  for (const offset of hexesWithin(ORIGIN, NEAR))
    for (let facing = 0; facing < FACES; facing++) table[cellOf(offset[0], offset[1]) + facing] = of(offset, facing);
  return table;
}

/** Add a facing, for the place in either table. */
export function cellOf(q: number, r: number): number {
  return ((q + NEAR) * SPAN + r + NEAR) * FACES;
}

/** A bit for each battery, in the order of `BATTERIES`. */
const PORT = 1;
const STARBOARD = 2;
const CHASE = 4;
const AFT = 8;
export const SIDES = PORT | STARBOARD;
export const ALL_GUNS = SIDES | CHASE | AFT;

let tables: { readonly bearing: Uint8Array; readonly windward: Uint8Array } | undefined;

/** `bearing` has a bit for each battery that bears. In `windward`, the facing is the wind's. */
export function sectors(): NonNullable<typeof tables> {
  tables ??= {
    bearing: tabled((offset, facing) =>
      BATTERIES.reduce(
        (bits, battery, index) => bits + (bears(battery, { at: ORIGIN, facing }, offset) ? 2 ** index : 0),
        0,
      ),
    ),
    windward: tabled((offset, wind) => Number(isToWindward(wind, ORIGIN, offset))),
  };
  return tables;
}
