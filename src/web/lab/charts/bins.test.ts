import { expect, test } from "vitest";
import { distributionOf } from "../../../core/distribution.ts";
import { binsOf } from "./bins.ts";

test("a short list has a bar for each total that can come up", () => {
  expect(binsOf({ min: 0, chances: [0, 0.25, 0, 0.75, 0] })).toEqual([
    { from: 1, to: 1, chance: 0.25 },
    { from: 2, to: 2, chance: 0 },
    { from: 3, to: 3, chance: 0.75 },
  ]);
  expect(binsOf({ min: 0, chances: [] })).toEqual([]);
});

test("a long list is gathered into at most 60 bars, which hold all but its far tails", () => {
  const bins = binsOf(distributionOf({ count: 100, sides: 20, bonus: 0 }));
  expect(bins.length).toBeLessThanOrEqual(60);
  expect(bins.reduce((sum, { chance }) => sum + chance, 0)).toBeGreaterThan(0.999);
  expect(bins.slice(1).map(({ from }) => from)).toEqual(bins.slice(0, -1).map(({ to }) => to + 1));
});
