import { expect, test } from "vitest";
import { evaluateShip, readShip } from "../../../registry/ships.ts";

const HULL = { keelson: 2, system: "arcane", tons: 20, material: "wood" };

test.each([
  ["yes", "standard"],
  ["True", "standard"],
  ["no", undefined],
])("turret: %s reads as any other yes or no does", (turret, meant) => {
  const ship = readShip({ ...HULL, weapons: [{ id: "light-ballista", turret }] });
  expect(ship.weapons[0].turret).toBe(meant);
});

test("a house rule's part may be called Constructor", () => {
  const packs = [{ name: "Ours", tables: { modifications: [{ id: "constructor", summary: "Builds.", price: 500 }] } }];
  const ship = { ...HULL, packs, prices: { wood: 1000 } };
  expect(evaluateShip(readShip({ ...ship, modifications: ["constructor"] })).stats.totalCost.value).toBe(20_500);
  expect(() => readShip({ ...ship, modifications: [{ id: "constructor", rooms: 2 }] })).toThrow("takes only a count");
});
