import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";

const built = (maneuverability, more = {}) =>
  duel({ red: { maneuverability, helm: { id: "major", slot: 3 }, ...more }, at: [9, 9] });

test("the text's class B ship goes forward, turns two faces right and goes forward again", () => {
  const { play, refuse, unit } = built("B");
  play("forward 1; turn right 2; forward 1");
  expect(unit("red")).toMatchObject({ at: [1, -1], facing: 2, speedLeft: 0 });
  expect(refuse("forward 1")).toMatch(/0 left/);
});

test("the same ship could go three hexes, or two and then turn", () => {
  const { play, refuse, unit } = built("B");
  refuse("forward 4");
  play("forward 3; end; end; forward 2; turn left 2");
  expect(unit("red")).toMatchObject({ at: [0, -5], facing: 4 });
});

test("going back costs a point a hex and keeps the facing", () => {
  const { play, unit } = built("C");
  play("back 2");
  expect(unit("red")).toMatchObject({ at: [0, 2], facing: 0, speedLeft: 1 });
});

test.each([
  ["A", 3],
  ["B", 2],
  ["C", 2],
  ["D", 1],
  ["E", 1],
])("class %s turns up to %i, once in a hex", (letter, faces) => {
  const { play, refuse, unit } = built(letter);
  expect(refuse(`turn right ${faces + 1}`)).toMatch(/at most/);
  play(`turn right ${faces}`);
  expect(unit("red")).toMatchObject({ facing: faces, speedLeft: letter === "A" ? 3 : 2 });
  expect(refuse("turn left 1")).toMatch(/already turned/);
  play("end; end; turn left 1");
});

test("class A can still turn with no speed left", () => {
  const { play, unit } = built("A");
  play("forward 3; turn left 3");
  expect(unit("red").facing).toBe(3);
});

test("class F must go forward before each turn", () => {
  const { play, refuse } = built("F", { helm: { id: "major", slot: 6 } });
  refuse("turn left 1");
  play("back 1");
  refuse("turn left 1");
  play("forward 1; turn left 1; back 1");
  refuse("turn left 1");
  play("forward 1; end; end");
  refuse("turn left 1");
});

test("class G pays a point and turns on 1 to 3, and a failure uses up the hex's turn", () => {
  const { play, refuse, unit } = built("F", { crew: 1 });
  refuse("turn right 2");
  play("turn right 1", 4);
  expect(unit("red")).toMatchObject({ class: "G", facing: 0, speedLeft: 2 });
  refuse("turn right 1");
  play("forward 1; turn right 1", 3);
  expect(unit("red").facing).toBe(1);
});

test("the last face is free after a move, and ends the movement but not the turn", () => {
  const { play, refuse, unit } = duel();
  refuse("pivot left");
  play("forward 1; turn left 2; pivot left");
  expect(unit("red").facing).toBe(3);
  for (const order of ["forward 1", "pivot left", "turn right 1"]) refuse(order);
  play("fire 1 at blue", 2);
});

test("a battle's ruling denies class G the last face, whatever the ship's says", () => {
  const red = { maneuverability: "F", crew: 1, rulings: { "wildspace.free-pivot": "all" } };
  duel({ red }).play("forward 1; pivot left");
  expect(duel({ red, rulings: { "wildspace.free-pivot": "not-g" } }).refuse("forward 1; pivot left")).toMatch(/ruling/);
});

test("an asteroid stops a move, and a ship does not", () => {
  expect(duel({ asteroids: [[0, -2]] }).refuse("forward 3")).toMatch(/asteroid/);
  duel().play("forward 4");
});

test("losing crew costs a class, and losing them all stops the ship", () => {
  const { play, refuse, unit } = duel();
  play("gm set red crew 2");
  expect(unit("red").class).toBe("C");
  play("gm set red crew 1");
  expect(unit("red").class).toBe("D");
  play("gm set red crew 0");
  for (const order of ["forward 1", "fire 1 at blue"]) expect(refuse(order)).toMatch(/nobody/i);
});
