import { expect, test } from "vitest";
import { deriveSeed, parseFaces, seededDice, typedDice } from "./dice.ts";

const twenty = (dice) => Array.from({ length: 20 }, () => dice.roll(1, 20, ""));

test("one seed gives one run of dice, and another seed another", () => {
  expect(twenty(seededDice(7))).toEqual(twenty(seededDice(7)));
  expect(twenty(seededDice(7))).not.toEqual(twenty(seededDice(8)));
});

test("the first two dice of neighbouring seeds are fair and independent", () => {
  const counts = Array(400).fill(0);
  for (let index = 0; index < 40_000; index++) {
    const dice = seededDice(deriveSeed(1, index));
    counts[(dice.roll(1, 20, "") - 1) * 20 + dice.roll(1, 20, "") - 1]++;
  }
  // With 399 degrees of freedom, chance passes 500 about once in 2,000 times.
  expect(counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(500);
});

test("typed faces come first, and the rest from the seed", () => {
  const dice = typedDice([19, 4], seededDice(3));
  expect(dice.roll(1, 20, "attack")).toBe(19);
  expect(dice.roll(3, 10, "damage")).toBe(4 + seededDice(3).roll(2, 10, ""));
});

test("a face that the die cannot show is refused", () => {
  expect(() => typedDice([3, 11], seededDice(1)).roll(2, 10, "damage")).toThrow(
    "Die 2 is a d10 (damage), which cannot show 11.",
  );
  expect(() => parseFaces("3,x")).toThrow('"x" is not a die');
  expect(parseFaces(" 19, 4 5")).toEqual([19, 4, 5]);
});
