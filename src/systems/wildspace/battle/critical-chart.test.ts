import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";

function afterChart(roll, blue = {}, ...more) {
  const battle = duel({ blue });
  battle.play("fire 1 at blue", 19, 1, 1, 1, roll, ...more);
  return battle;
}

test("a critical rolls on the chart even when the threshold stops its damage", () => {
  expect(afterChart(3).unit("blue")).toMatchObject({ hitPoints: 300, crew: 7 });
});

test("each effect is applied", () => {
  expect(afterChart(3, { crew: 1 }).unit("blue").crew).toBe(1);
  expect(afterChart(7).unit("blue").class).toBe("D");
  expect(afterChart(8).unit("blue").armorClass).toBe(14);
  expect(afterChart(9).unit("blue").speed).toBe(3);
  expect(afterChart(5, { weapons: ["light-ballista", "light-ballista"] }, 2).refuse("end; fire 2 at red")).toMatch(
    /wrecked/,
  );
});

test("a helm shock costs one turn's movement", () => {
  const { play, refuse } = afterChart(10);
  play("end");
  refuse("forward 1");
  play("end; end; forward 1");
});

test("with fill-ins off, the GM is asked and no die is rolled", () => {
  const { play, unit } = duel({ fillIns: false });
  expect(play("fire 1 at blue", 20, 6, 6, 6)).toMatch(/The GM decides what the critical hit does/);
  expect(unit("blue").hitPoints).toBe(282);
});
