import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";

const rammer = (ram, red = {}) => duel({ red: { weapons: [ram], ...red } });

test("a blunt ram deals tons × hexes, rolls twice on the chart and costs its ship a quarter", () => {
  const { play, refuse, unit } = rammer("blunt-ram");
  play("forward 1; forward 2; ram blue", 11, 10, 1, 1);
  expect([unit("blue").hitPoints, unit("red").hitPoints]).toEqual([210, 278]);
  refuse("forward 1");
});

test("a tie goes to the target, and the rammer sails on", () => {
  const { play, unit } = rammer("blunt-ram");
  play("forward 3; fire 1 at blue; forward 1", 10, 10);
  expect(unit("blue").hitPoints).toBe(300);
});

test("only the straight run counts, and a piercing ram lodges", () => {
  const { play, unit } = duel({ red: { weapons: ["piercing-ram"] }, at: [2, -3] });
  play("forward 1; turn right 1; forward 2; ram blue", 20, 1, 1);
  expect(unit("blue")).toMatchObject({ hitPoints: 240, grappledWith: ["red"] });
  expect(unit("red").hitPoints).toBe(300);
});

test("a grappling ram does no damage", () => {
  const { play, unit } = rammer("grappling-ram");
  play("forward 3; ram blue", 20, 1);
  expect(unit("blue")).toMatchObject({ hitPoints: 300, grappledWith: ["red"] });
});

test("a ram strikes only the way it faces, and only in its own hex", () => {
  expect(rammer("blunt-ram").refuse("forward 2; ram blue")).toMatch(/same hex/);
  expect(rammer({ id: "blunt-ram", facing: 3 }).refuse("forward 3; ram blue")).toMatch(/ram first/);
  duel({ red: { weapons: [{ id: "blunt-ram", facing: 3 }] }, at: [0, 2] }).play("back 2; ram blue", 1, 20);
});

test("an unpowered target adds no reaction modifier", () => {
  const { play, unit } = duel({ red: { weapons: ["grappling-ram"] }, blue: { helm: "none" } });
  play("forward 3; ram blue", 7, 10);
  expect(unit("red").grappledWith).toEqual(["blue"]);
});
