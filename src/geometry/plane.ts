/** Open space, measured in feet, for battles without a map. */

export type Place = readonly [number, number];

/** To a thousandth of a foot, so that a ship that closes to 120 feet is not a hair beyond it. */
function tidy(feet: number): number {
  return Math.round(feet * 1000) / 1000 + 0;
}

export function feetBetween([x, y]: Place, [otherX, otherY]: Place): number {
  return Math.round(Math.sqrt((x - otherX) ** 2 + (y - otherY) ** 2) * 100) / 100;
}

/** A step of one foot from `from` towards `to`, or undefined if they are the same place. */
export function heading(from: Place, to: Place): [number, number] | undefined {
  const x = to[0] - from[0];
  const y = to[1] - from[1];
  const length = Math.sqrt(x * x + y * y);
  return length === 0 ? undefined : [x / length + 0, y / length + 0];
}

export function moved([x, y]: Place, [stepX, stepY]: Place, feet: number): [number, number] {
  return [tidy(x + stepX * feet), tidy(y + stepY * feet)];
}

/** The corners of a regular figure with sides of this length. The first two lie along the x axis, from 0. */
export function corners(count: number, side: number): Place[] {
  const places: Place[] = [[0, 0]];
  for (let index = 0; index < count - 1; index++) {
    const angle = (2 * Math.PI * index) / count;
    const [x, y] = moved(places[index] as Place, [Math.cos(angle), Math.sin(angle)], side);
    places.push([Math.round(x) + 0, Math.round(y) + 0]);
  }
  return places;
}
