import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";
import { fieldOfFire } from "./field-of-fire.ts";

const armed = (weapon, at, more = {}) => duel({ red: { weapons: [weapon] }, at, ...more });

test("a weapon reaches its range and no farther", () => {
  armed("medium-ballista", [0, 4]).play("fire 1 at blue", 2);
  expect(armed("medium-ballista", [0, 5]).refuse("fire 1 at blue")).toMatch(/5 hexes away.*reaches 4/);
});

test("Face is a 60° wedge, whose edge is inside", () => {
  armed("cannon", [1, -2]).play("fire 1 at blue", 2);
  expect(armed("cannon", [1, -1]).refuse("fire 1 at blue")).toMatch(/arc/);
  armed({ id: "cannon", facing: 3 }, [0, 0]).play("fire 1 at blue", 2);
});

test("Face ±1 is 180°, and turns with the ship", () => {
  armed("light-catapult", [2, -1]).play("fire 1 at blue", 2);
  const { refuse, play } = armed("light-catapult", [1, 0]);
  refuse("fire 1 at blue");
  play("turn right 1; fire 1 at blue", 2);
});

test("arching fire cannot hit its own hex, or by a ruling the next", () => {
  expect(armed("light-catapult", [0, 0]).refuse("fire 1 at blue")).toMatch(/too close/);
  armed("light-catapult", [0, -1]).play("fire 1 at blue", 2);
  armed("light-catapult", [0, -1], { rulings: { "wildspace.arching-minimum": 2 } }).refuse("fire 1 at blue");
});

test("an asteroid blocks a shot through it, but not one along its edge", () => {
  expect(armed("medium-ballista", [0, -3], { asteroids: [[0, -1]] }).refuse("fire 1 at blue")).toMatch(/asteroid/);
  armed("medium-ballista", [1, -2], { asteroids: [[0, -1]] }).play("fire 1 at blue", 2);
});

test("a cannon's field is its own hex, one ahead and three beyond", () => {
  const hexes = fieldOfFire({ range: 2, minRange: 0, arc: "face" }, [0, 0], 0, []);
  expect(hexes.map(String).sort()).toEqual(["-1,-1", "0,-1", "0,-2", "0,0", "1,-2"]);
});
