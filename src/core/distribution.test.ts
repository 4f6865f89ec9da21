import { expect, test } from "vitest";
import { parseDice } from "./dice-notation.ts";
import { chanceThat, distributionOf, mapped, sumOf } from "./distribution.ts";

function totals(...dice) {
  return dice.reduce(
    (sums, sides) => sums.flatMap((sum) => Array.from({ length: sides }, (_, face) => sum + face + 1)),
    [0],
  );
}

function expectSameAs(distribution, results) {
  expect(distribution.min).toBe(Math.min(...results));
  expect(distribution.chances).toHaveLength(Math.max(...results) - distribution.min + 1);
  for (const [index, chance] of distribution.chances.entries()) {
    expect(chance).toBeCloseTo(
      results.filter((result) => result === distribution.min + index).length / results.length,
      14,
    );
  }
}

test("chances equal a count of every way the dice can fall", () => {
  expectSameAs(
    distributionOf(parseDice("4d5-2")),
    totals(5, 5, 5, 5).map((sum) => sum - 2),
  );
  expectSameAs(sumOf(distributionOf(parseDice("2d6")), distributionOf(parseDice("1d8"))), totals(6, 6, 8));
  expectSameAs(
    mapped(distributionOf(parseDice("3d10")), (sum) => (sum < 15 ? 0 : sum)),
    totals(10, 10, 10).map((sum) => (sum < 15 ? 0 : sum)),
  );
});

test("the far tail of many dice keeps its precision", () => {
  expect(chanceThat(distributionOf(parseDice("100d10")), (sum) => sum === 1000) / 1e-100).toBeCloseTo(1, 10);
});
