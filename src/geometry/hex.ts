/** Flat-topped hexes in axial coordinates. Facings 0 to 5 run clockwise from north. */

export type Hex = readonly [q: number, r: number];

export const FACES = 6;
export const COMPASS = ["north", "northeast", "southeast", "south", "southwest", "northwest"] as const;

const STEP_Q = [0, 1, 1, 0, -1, -1];
const STEP_R = [-1, -1, 0, 1, 1, 0];

/** A facing after turning clockwise by `faces`, which may be negative. */
export function turned(facing: number, faces: number): number {
  // A -0, given or as a negative remainder, would take every caller out of whole-number arithmetic.
  const sum = (facing + faces) | 0;
  return sum >= 0 ? sum % FACES : FACES - 1 - ((-sum - 1) % FACES);
}

/** The fewest faces between two facings, either way round. */
export function facesApart(one: number, other: number): number {
  const clockwise = turned(other, -one);
  return Math.min(clockwise, FACES - clockwise);
}

export function stepped(from: Hex, facing: number, hexes = 1): [number, number] {
  return [from[0] + (STEP_Q[facing] ?? 0) * hexes, from[1] + (STEP_R[facing] ?? 0) * hexes];
}

export function sameHex(one: Hex, other: Hex): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

export function hexDistance(one: Hex, other: Hex): number {
  const q = other[0] - one[0];
  const r = other[1] - one[1];
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
}

/** How many steps along `facing` lead from one hex to another, or 0 if none do. */
export function stepsAlong(from: Hex, facing: number, to: Hex): number {
  const hexes = hexDistance(from, to);
  const onLine = from[0] + (STEP_Q[facing] ?? 0) * hexes === to[0] && from[1] + (STEP_R[facing] ?? 0) * hexes === to[1];
  return onLine ? hexes : 0;
}

/** Whether the line between two hexes' centres cuts through a third. Running along its edge or corner does not. */
export function liesBetween(hex: Hex, from: Hex, to: Hex): boolean {
  const span = hexDistance(from, to);
  if (hexDistance(from, hex) >= span || hexDistance(hex, to) >= span) return false;
  const q = to[0] - from[0];
  const r = to[1] - from[1];
  const offLine = Math.abs(q * (hex[1] - from[1]) - r * (hex[0] - from[0]));
  // The hex's farthest corner from its centre, measured across the line in the same units.
  return 3 * offLine < Math.max(Math.abs(q - r), Math.abs(q + 2 * r), Math.abs(2 * q + r));
}

export function hexesWithin(centre: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let q = -radius; q <= radius; q++) {
    for (let r = Math.max(-radius, -q - radius); r <= Math.min(radius, radius - q); r++) {
      hexes.push([centre[0] + q, centre[1] + r]);
    }
  }
  return hexes;
}

/** Where up to `steps` steps lead, if each goes to an open hex that is nearer to `goal`. */
export function walkToward(from: Hex, goal: Hex, steps: number, blocked: readonly Hex[]): Hex {
  let at = from;
  for (let left = steps; left >= 1; left--) {
    const nearer = hexDistance(at, goal) - 1;
    const next = hexesWithin(at, 1).find(
      (hex) => hexDistance(hex, goal) === nearer && !blocked.some((other) => sameHex(other, hex)),
    );
    if (!next) break;
    at = next;
  }
  return at;
}

/** A hex's centre, with y running south and a corner one unit from its centre. */
export function hexCentre([q, r]: Hex): { x: number; y: number } {
  return { x: 1.5 * q, y: Math.sqrt(3) * (r + q / 2) };
}

/** The hex that holds a point, in the units of `hexCentre`. */
export function hexAt(x: number, y: number): Hex {
  const away = (hex: Hex): number => Math.hypot(hexCentre(hex).x - x, hexCentre(hex).y - y);
  const near: Hex = [Math.round(x / 1.5) + 0, Math.round(y / Math.sqrt(3) - x / 3) + 0];
  return hexesWithin(near, 1).reduce((best, hex) => (away(hex) < away(best) ? hex : best));
}
