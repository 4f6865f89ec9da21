import { readShip } from "../src/registry/ships.ts";
import type { Ship } from "../src/registry/systems.ts";

/** An engine room, then a honeycomb of furnished and named cabins five squares a side. */
export function liner(w: number, h: number): Ship {
  const every5 = (from: number, to: number): number[] =>
    Array.from({ length: (to - from) / 5 }, (_, step) => from + 5 * step);
  const cabins = every5(w / 5, w).flatMap((x) => every5(0, h).map((y) => ({ x, y })));
  return readShip({
    keelson: 1,
    system: "starship",
    chassis: [{ x: 0, y: 0, w, h }],
    stations: [
      { id: "helm", x: w - 2, y: 3, w: 1, h: 1 },
      { id: "engine", x: 0, y: 0, w: w / 5, h: h / 5 },
    ],
    walls: [...every5(w / 5, w).map((x) => [x, 0, x, h]), ...every5(5, h).map((y) => [w / 5, y, w, y])],
    doors: cabins.map(({ x, y }) => [x, y + 2, x, y + 3]),
    entrances: [[0, h - 1, 0, h]],
    rooms: cabins.map((at) => ({ name: "Cabin", ...at })),
    furniture: cabins.map((at) => ({ id: "bunk", ...at, w: 2, h: 1 })),
  });
}
