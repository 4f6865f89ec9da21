import { expect, test } from "vitest";
import { fight } from "../../test/battle.ts";
import { arcane } from "../../test/ships.ts";
import { convertShip } from "../registry/conversion.ts";
import { readShip } from "../registry/ships.ts";
import { shipOdds } from "./ship-odds.ts";

const weapons = [
  { id: "sun-lance", size: "medium", toHit: 9, damage: "4d6", range: 9 },
  { id: "dart-thrower", size: "light" },
  { id: "heavy-ballista", damage: "1d4" },
];
const { ship } = arcane({
  tons: 30,
  packs: [{ name: "Our yards", tables: { weapons } }],
  weapons: [{ id: "sun-lance", count: 2 }, "dart-thrower", "heavy-ballista", "light-ballista"],
});
// Armor Class 15, and no threshold.
const boat = readShip({ keelson: 1, system: "wildspace", tons: 9, material: "bone", helm: "space-engine" });

test("an arcane pack's weapon is counted in the odds with its own numbers, and the nearest weapon's for the rest", () => {
  const row = (name, hit, average) => ({ name, hit: expect.closeTo(hit), meanDamage: expect.closeTo(hit * average) });
  expect(shipOdds(ship, boat).weapons).toMatchObject([
    row("Sun lance", 0.75, 14),
    row("Sun lance", 0.75, 14),
    row("Dart thrower", 0.7, 11),
    row("Heavy ballista", 0.5, 2.5),
    row("Light ballista", 0.7, 11),
  ]);
});

test("an arcane pack's weapon is fired in a battle, at its own range", () => {
  const battle = [
    { id: "red", ship, at: [0, 0], initiative: 20 },
    { id: "blue", ship: boat, at: [0, -9], initiative: 1 },
  ];
  const { play, unit } = fight({ system: "wildspace", battle });
  play("fire 1 at blue", 6, 1, 2, 3, 4);
  expect(unit("blue").hitPoints).toBe(80);
});

test("an arcane pack's weapon keeps its name and numbers in a stat block", () => {
  expect(convertShip(ship, "astral").ship.weapons[0]).toMatchObject({
    name: "Sun lance",
    bonus: 9,
    damage: "4d6",
    count: 2,
  });
});
