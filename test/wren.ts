import { readShip } from "../src/registry/ships.ts";

export const HELM = { id: "helm", x: 6, y: 1, w: 2, h: 2 };
export const ENGINE = { id: "engine", x: 0, y: 1, w: 2, h: 1 };

/** The rules' 40 × 20 ft starship, with a bulkhead and a door amidships. */
export function wren(changes = {}) {
  return readShip({
    keelson: 1,
    system: "starship",
    name: "Wren",
    chassis: [{ x: 0, y: 0, w: 8, h: 4 }],
    stations: [HELM, ENGINE],
    walls: [[4, 0, 4, 4]],
    doors: [[4, 1, 4, 2]],
    entrances: [[2, 4, 3, 4]],
    ...changes,
  });
}
