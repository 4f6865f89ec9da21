import { expect, test } from "vitest";
import { encounter } from "../../../../test/astral.ts";

const RAIDER = { crew: 16 };

test("boarders cross only from alongside, and unless readied they hold their ship there", () => {
  const { play, refuse, unit } = encounter({ feet: 25, red: RAIDER });
  expect(refuse("board blue")).toContain("alongside");
  play("alongside blue; board blue", 2, 2);
  expect([unit("red").crew, unit("blue").boarders]).toEqual([10, [{ from: "red", count: 6 }]]);
  expect(refuse("retreat blue 5")).toContain("stopped");
});

test("a readied party lets the ship come alongside, put it across and pull away", () => {
  const { play, unit } = encounter({ feet: 25, red: RAIDER });
  play("ready 6; alongside blue; board blue; retreat blue 20", 2, 2);
  expect(unit("red").at).toEqual([0, 0]);
});

test("hands who board leave their weapons, the last first, and those who have acted cannot go", () => {
  const { play, refuse } = encounter({ feet: 100 });
  play("ready 5");
  expect(refuse("fire 2 at blue")).toContain("Nobody");
  play("fire 1 at blue", 2);
  expect(refuse("ready 1")).toContain("no hands");
});

test("the fight goes on as the boarded ship's turn begins, and a ship with nobody left is captured", () => {
  const { play, view, unit } = encounter({ feet: 5, red: RAIDER, blue: { crew: 8 } });
  // Six boarders roll 2d4 for casualties. Both blows land together, so eight defenders do too.
  play("board blue", 10, 3, 2, 10, 1, 1);
  expect([unit("blue").crew, unit("blue").boarders[0].count]).toEqual([3, 4]);
  play("end", 15, 3, 9);
  expect([unit("blue").status, view().winner]).toEqual(["captured", "pirates"]);
  play("recall blue");
  expect(unit("red").crew).toBe(14);
});
