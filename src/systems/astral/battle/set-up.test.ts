import { expect, test } from "vitest";
import { encounter, HERON } from "../../../../test/astral.ts";
import { fight } from "../../../../test/battle.ts";

const ships = (...sides) => sides.map((side, index) => ({ id: `ship-${index + 1}`, side, ship: HERON }));

test.each([
  ["close", 250],
  [undefined, 500],
  ["Far", 1000],
  [320, 320],
  ["1,200 ft", 1200],
])("a starting distance of %s is %d feet", (distance, feet) => {
  const { unit } = fight({ system: "astral", distance, battle: ships("a", "b") }, 20, 1);
  expect([unit("ship-1").at, unit("ship-2").at]).toEqual([
    [0, 0],
    [feet, 0],
  ]);
});

test("each side rolls one d20, a tie is rolled again, and a side's ships act in file order", () => {
  const { view } = fight({ system: "astral", battle: ships("a", "b", "a", "b") }, 9, 9, 3, 17);
  expect(view().order).toEqual(["ship-2", "ship-4", "ship-1", "ship-3"]);
});

test("a ship that lacks a number cannot fight, and the number is named", () => {
  expect(() => encounter({ blue: { name: "Brig", speedFeet: undefined, hitPoints: undefined } })).toThrow(
    "Brig cannot fight until its file gives hitPoints and speedFeet.",
  );
  expect(() => encounter({ fillIns: false })).toThrow("the bonus of Ballista");
});

test("damage in a ship's file is damage in the battle", () => {
  const { unit } = encounter({ red: { damage: 50, weaponDamage: [{ weapon: 2, damage: 100 }] } });
  expect(unit("red")).toMatchObject({ hitPoints: 200, weapons: [{ hitPoints: 50 }, { destroyed: true }] });
});
