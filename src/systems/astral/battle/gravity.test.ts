import { expect, test } from "vitest";
import { all, encounter } from "../../../../test/astral.ts";

const sailor = (id, aboard, deck) => ({ id, aboard, deck, armorClass: 12, hitPoints: 90 });
const characters = [sailor("ann", "red"), sailor("bo", "blue"), sailor("cy", "blue", "below")];

test("after a crash the ship with more hit points left keeps its gravity, and those on the other's decks fall", () => {
  const { play, unit } = encounter({
    feet: 30,
    characters,
    red: { name: "Red", hitPoints: 300 },
    blue: { name: "Blue" },
  });
  expect(play("crash blue", 15, ...all(16, 1), 4)).toContain("Red's gravity prevails");
  expect(["ann", "bo", "cy"].map((id) => unit(id).hitPoints)).toEqual([90, 86, 90]);
});

test("a fall is 1d6 for each 10 feet, and at most 20d6", () => {
  const { play, unit } = encounter({ characters });
  play("gm fall ann 39", 1, 2, 3);
  play("gm fall bo 500", ...all(20, 2));
  expect([unit("ann").hitPoints, unit("bo").hitPoints]).toEqual([84, 50]);
});
