import { expect, test } from "vitest";
import { all, encounter } from "../../../../test/astral.ts";

test("a full crew loads, aims and fires once a round", () => {
  const { play, refuse, unit } = encounter();
  play("fire 1 at blue", 9, 5, 5, 5);
  expect(unit("blue").hitPoints).toBe(235);
  expect(refuse("fire 1 at blue")).toContain("Nobody at Ballista has an action left");
});

test("damage under the threshold does nothing, and a roll under the Armor Class misses", () => {
  const { play, unit } = encounter();
  play("fire 1 at blue", 9, 5, 5, 4);
  play("fire 2 at blue", 9);
  expect(unit("blue").hitPoints).toBe(250);
});

test("a 20 doubles the dice, and a 1 misses whatever the bonus", () => {
  const { play, unit } = encounter({
    red: { weapons: [{ name: "Lens", count: 2, bonus: 30, damage: "2d10+3", extraDamage: "1d6", range: 200 }] },
  });
  play("fire 1 at blue", 1);
  play("fire 2 at blue", 20, 4, 4, 4, 4, 6, 6);
  expect(unit("blue").hitPoints).toBe(250 - 31);
});

test("beyond normal range takes the lower of two d20, and beyond long range is refused", () => {
  encounter({ feet: 120 }).play("fire 1 at blue", 2);
  expect(encounter({ feet: 121 }).play("fire 1 at blue", 20, 8)).toContain("a miss");
  expect(encounter({ feet: 481 }).refuse("fire 1 at blue")).toContain("reaches 480 ft");
});

test("a mangonel hits nothing within 60 feet", () => {
  expect(encounter({ feet: 60 }).refuse("fire 2 at blue")).toContain("nothing within 60 ft");
  encounter({ feet: 61 }).play("fire 2 at blue", 2);
});

test("a short crew mans weapons in number order, and its work carries across rounds", () => {
  const { play, refuse, unit } = encounter({ red: { crew: 7 } });
  expect(play("fire 2 at blue")).toContain("still needs 2 actions to aim and 1 to fire");
  play("end; end; fire 2 at blue; end; end");
  play("fire 2 at blue", 10, ...all(5, 6));
  expect(unit("blue").hitPoints).toBe(220);
  expect(encounter({ red: { crew: 5 } }).refuse("fire 2 at blue")).toContain("Nobody");
  expect(refuse("fire 3 at blue")).toContain("no weapon 3");
});

test("a weapon loaded beforehand fires on one action, and its crew start on the next shot", () => {
  const { play, unit } = encounter({ feet: 900 });
  play("load; end; end; gm move blue 100 0");
  play("fire 1 at blue", 2);
  play("load 1");
  expect(unit("red").weapons.map(({ needs }) => needs)).toEqual([1, 1]);
  expect(encounter({ loaded: true }).unit("blue").weapons[1].needs).toBe(1);
});

test("a weapon can be shot at, has no threshold, and is destroyed at 0, which frees its crew", () => {
  const { play, refuse, unit } = encounter({ blue: { crew: 7 } });
  play("fire 1 at blue weapon 1", 9, 1, 1, 1);
  play("fire 2 at blue weapon 1", 10, ...all(5, 10));
  expect(unit("blue")).toMatchObject({ hitPoints: 250, weapons: [{ hitPoints: 0 }, { hitPoints: 100 }] });
  play("end");
  expect(refuse("fire 1 at red")).toContain("destroyed");
  play("fire 2 at red", 2);
});

test("weapons that the spelljammer works share one action", () => {
  const { play, refuse } = encounter({
    feet: 20,
    red: { weapons: [{ name: "Tentacle", count: 2, bonus: 8, damage: "4d10", range: 30, crew: 0 }] },
  });
  play("fire 1 at blue", 2);
  expect(refuse("fire 2 at blue")).toContain("action");
});

test("a grappling weapon holds both ships still until it lets go", () => {
  const { play, refuse, unit } = encounter({
    feet: 10,
    red: { weapons: [{ name: "Jaws", bonus: 6, damage: "1d10", range: 10, grapples: true }] },
  });
  play("fire 1 at blue", 12, 3);
  play("end");
  expect(refuse("retreat red 5")).toContain("grappled");
  play("end; release blue");
  expect([unit("red").speed, unit("blue").speed]).toEqual([40, 40]);
});

test("a character's spell is entered as damage against the threshold", () => {
  const { play, unit } = encounter();
  play("gm damage blue 14 fire; gm damage blue 28 fire; gm hit blue weapon 2 for 9");
  expect(unit("blue")).toMatchObject({ hitPoints: 222, weapons: [{}, { hitPoints: 91 }] });
});
