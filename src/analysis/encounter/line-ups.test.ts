import { expect, test } from "vitest";
import { sharesOf } from "./line-ups.ts";

test.each([
  [0.2, [0.2]],
  [2, [1, 1]],
  [2.4, [1, 1, 0.4]],
  // The last is 0.2 stronger than was asked, and the leader gives up three times that.
  [2.1, [0.4, 1, 0.3]],
])("an enemy of strength %d has these shares of her hit points: %j", (strength, shares) => {
  expect(sharesOf(strength)).toEqual(shares.map((share) => expect.closeTo(share)));
});
