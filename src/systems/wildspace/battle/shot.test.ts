import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";

test.each([
  [9, 79],
  [29, 279],
  [30, 300],
])("the text's ballista bolt for 11 leaves a ship of %i tons with %i", (tons, left) => {
  const { play, unit } = duel({ red: { weapons: ["light-ballista"] }, blue: { tons } });
  play("fire 1 at blue", 12, 5, 6);
  expect(unit("blue").hitPoints).toBe(left);
});

test("a roll that meets Armor Class hits, and damage that meets the threshold applies in full", () => {
  const { play, unit } = duel();
  expect(play("fire 1 at blue", 8)).toMatch(/8 \+ 6 = 14 against AC 15: a miss/);
  play("end; end; fire 1 at blue", 9, 5, 5, 5);
  expect(unit("blue").hitPoints).toBe(285);
});

test("a 1 misses anything, and the critical range hits anything", () => {
  duel({ blue: { armorBonus: -15 } }).play("fire 1 at blue", 1);
  const { play, unit } = duel({ blue: { armorBonus: 20 } });
  play("fire 1 at blue", 19, 10, 10, 10, 1);
  expect(unit("blue").hitPoints).toBe(270);
});

test("an anti-personnel weapon harms the crew and never the hull, even on a 20", () => {
  const { play, unit } = duel({ red: { weapons: ["gnomish-sweeper"] }, blue: { tons: 9, crew: 2 } });
  play("fire 1 at blue", 20, 4, 3);
  expect(unit("blue")).toMatchObject({ hitPoints: 90, crew: 1 });
});

test("it hits characters on the chosen deck by their own Armor Class, and critically", () => {
  const person = (id, deck, armorClass) => ({ id, aboard: "blue", deck, armorClass, hitPoints: 30 });
  const characters = [person("mage", "aft", 12), person("knight", "aft", 20), person("cook", "main", 10)];
  const { play, refuse, unit } = duel({ red: { weapons: [{ id: "gnomish-sweeper", count: 2 }] }, characters });
  const health = () => characters.map(({ id }) => unit(id).hitPoints);
  refuse("fire 1 at blue deck below");
  play("fire 1 at blue deck aft", 6, 4, 4);
  expect([health(), unit("blue").crew]).toEqual([[22, 30, 30], 8]);
  play("fire 2 at blue deck aft", 20, 4, 4, 1, 1);
  expect([health(), unit("blue").crew]).toEqual([[12, 20, 30], 6]);
});

test("hit points stop at 0, where the last wreck ends the battle", () => {
  const { play, refuse, unit, view } = duel({ blue: { tons: 2 } });
  play("fire 1 at blue", 15, 10, 10, 10);
  expect(unit("blue")).toMatchObject({ hitPoints: 0, status: "wrecked" });
  expect(view()).toMatchObject({ over: true, winner: "pirates" });
  expect(refuse("end")).toMatch(/over/);
});
