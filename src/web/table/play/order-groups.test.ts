import { expect, test } from "vitest";
import { bestFirst } from "./order-groups.ts";

test("a menu lists the most damage first, and keeps the order of the rest", () => {
  const forms = Object.entries({ sling: 2, shout: undefined, axe: 7.5, club: 2, spit: undefined }).map(
    ([label, meanDamage]) => ({ label, odds: meanDamage && { meanDamage } }),
  );
  expect(bestFirst(forms).map(({ label }) => label)).toEqual(["axe", "sling", "club", "shout", "spit"]);
});
