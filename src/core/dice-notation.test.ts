import fc from "fast-check";
import { expect, test } from "vitest";
import { meanOf, parseDice, showDice } from "./dice-notation.ts";
import { InputError } from "./input-error.ts";

test.each([
  ["3d10", "3d10", 16.5],
  [" 6D10 + 2", "6d10+2", 35],
  ["d3−1", "1d3-1", 1],
  ["7", "7", 7],
])("%j is %s, with a mean of %d", (typed, tidy, mean) => {
  expect([showDice(parseDice(typed)), meanOf(parseDice(typed))]).toEqual([tidy, mean]);
});

test("more than 1,000 dice are refused", () => {
  expect(parseDice("1000d6").count).toBe(1000);
  expect(() => parseDice("1001d6")).toThrow("The limit is 1,000 dice a roll.");
});

test("any text is dice or a clear error", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."0123459dD+- x") }), (typed) => {
      try {
        expect(Number.isFinite(meanOf(parseDice(typed)))).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 2000 },
  );
});
