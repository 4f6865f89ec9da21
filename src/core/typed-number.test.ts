import { expect, test } from "vitest";
import { parseNumber } from "./typed-number.ts";

test.each([
  ["30", 30],
  [" +3 ", 3],
  ["−2", -2],
  ["1,350", 1350],
  [".5", 0.5],
  ["1/4", 0.25],
  ["¼", 0.25],
  ["2½", 2.5],
  ["2 1/2", 2.5],
])("%j is the number %d", (typed, value) => {
  expect(parseNumber(typed)).toBe(value);
});

test.each(["", "1,5", "0,250", "1/0", "12 tons", "0x10", "1e3", "-", "1 2"])("%j is not a number", (typed) => {
  expect(parseNumber(typed)).toBeUndefined();
});
