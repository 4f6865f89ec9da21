import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";

const featuring = (...features) => ({ features });

test("a lucky ship rolls its first miss again, once", () => {
  const { play, unit } = duel({ red: featuring("lucky") });
  play("fire 1 at blue", 2, 15, 6, 6, 6);
  play("end; end; fire 1 at blue", 2);
  expect(unit("blue").hitPoints).toBe(282);
});

test("half the hits on a ghost ship pass through", () => {
  const { play, unit } = duel({ blue: featuring("ghost-ship") });
  play("fire 1 at blue", 15, 50);
  play("end; end; fire 1 at blue", 15, 51, 6, 6, 6);
  expect(unit("blue").hitPoints).toBe(282);
});

test("a burst of speed holds its course, comes once in four rounds, and never with a quick turn", () => {
  const { play, refuse, unit } = duel({ red: featuring("burst-of-speed", "quick-turn", "streamlined") });
  play("burst");
  expect(unit("red").speedLeft).toBe(7);
  for (const order of ["turn left 1", "spin left 3"]) refuse(order);
  play("end; end; end; end; end; end");
  expect(refuse("burst")).toMatch(/too soon/);
  play("spin left 3");
  expect(unit("red")).toMatchObject({ facing: 3, speedLeft: 3 });
  play("end; end; burst");
});

test("a reinforced frame resists a ram, and a braced ram spares its own ship", () => {
  const ramming = () =>
    duel({ red: { weapons: ["blunt-ram"], ...featuring("braced-ram") }, blue: featuring("reinforced-frame") });
  expect(ramming().play("forward 3; ram blue", 14, 10)).toMatch(/fails/);
  const { play, unit } = ramming();
  play("forward 3; ram blue", 15, 10, 1, 1);
  expect([unit("red").hitPoints, unit("blue").hitPoints]).toEqual([300, 210]);
});

test("protected turrets cover the crew, and a ship of the line is harder to hit", () => {
  const battle = duel({
    red: { weapons: ["gnomish-sweeper"] },
    blue: featuring("protected-turrets", "ship-of-the-line"),
  });
  expect(battle.play("fire 1 at blue", 13)).toMatch(/against AC 20: a miss/);
});

test("a living ship heals, and horn tubes help against fire", () => {
  const { play, unit } = duel({ red: { damage: 10, ...featuring("living-ship", "horn-tubes") } });
  expect(unit("red").hitPoints).toBe(292);
  play("gm effect red fire 1; end", 1, 8);
  expect(unit("red").fire).toBe(0);
});

test("the GM's overrides on the sheet hold in battle", () => {
  const { play, unit } = duel({ red: { overrides: { speed: 7, armorClass: 21, turnAllowance: 3, hitPoints: 120 } } });
  play("turn left 3");
  expect(unit("red")).toMatchObject({ speedLeft: 6, armorClass: 21, hitPoints: 120, threshold: 10 });
});
