import { expect, test } from "vitest";
import { nextStrength } from "./next-strength.ts";

const score = (strength, wins, runs = 1000) => ({ strength, wins, runs });

test("it starts with one sound enemy, doubles while that is too easy, and stops at the most allowed", () => {
  expect(nextStrength([], 0.5, 3)).toBe(1);
  expect(nextStrength([score(1, 900)], 0.5, 3)).toBe(2);
  expect(nextStrength([score(1, 900), score(2, 800)], 0.5, 3)).toBe(3);
  expect(nextStrength([score(1, 900), score(2, 800), score(3, 700)], 0.5, 3)).toBeUndefined();
  expect(nextStrength([score(1, 0), score(0.1, 100)], 0.5, 3)).toBeUndefined();
});

test("between odds of 1 to 4 and 4 to 1, it looks for 2 to 1 a quarter of the way from the easier", () => {
  expect(nextStrength([score(0.8, 200), score(0.4, 800)], 2 / 3, 8)).toBeCloseTo(0.5, 2);
});

test("a short trial's luck hardly moves it from where the long ones point", () => {
  expect(nextStrength([score(0.8, 200), score(0.4, 800), score(0.7, 2, 24)], 0.5, 8)).toBeCloseTo(0.6, 2);
});

test("it gives up when too easy and too hard are a hair apart", () => {
  expect(nextStrength([score(1, 900), score(2, 10), score(1.03, 200)], 0.7, 8)).toBeUndefined();
});
