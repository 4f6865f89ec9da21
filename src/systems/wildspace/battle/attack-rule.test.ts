import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";

const powder = () => duel({ blue: { stowed: ["cannon"] } });

test("against volatile stores, a hit that passes the threshold is critical on one number lower", () => {
  const { play, unit } = powder();
  play("fire 1 at blue", 18, 5, 5, 5, 1, 7);
  expect(unit("blue")).toMatchObject({ hitPoints: 285, fire: 7 });
});

test("it is not if the threshold stops it, if it is two lower, or if it misses", () => {
  expect(powder().play("fire 1 at blue", 18, 5, 5, 4)).not.toMatch(/Critical/);
  expect(powder().play("fire 1 at blue", 17, 9, 9, 9)).not.toMatch(/Critical/);
  expect(duel({ blue: { stowed: ["cannon"], armorBonus: 10 } }).play("fire 1 at blue", 18)).toMatch(/a miss/);
});

test("any critical starts the fire, even with no damage", () => {
  const { play, unit } = powder();
  play("fire 1 at blue", 19, 1, 1, 1, 1, 4);
  expect(unit("blue")).toMatchObject({ hitPoints: 300, fire: 4 });
});
