import fc from "fast-check";
import { expect, test } from "vitest";
import { showNumber } from "./wording.ts";

test("numbers are grouped in thousands, with a true minus sign", () => {
  expect([999, 1000, -24000, 1234567, 1350.5].map(showNumber)).toEqual([
    "999",
    "1,000",
    "−24,000",
    "1,234,567",
    "1,350.5",
  ]);
});

test("any whole number is grouped as the language's own formatter does it", () => {
  fc.assert(fc.property(fc.maxSafeNat(), (value) => showNumber(value) === value.toLocaleString("en-US")));
});
