import { expect, test } from "vitest";
import { fight, HULL } from "../../../../test/battle.ts";

const entry = (id, maneuverability, q, more = {}) => ({
  id,
  side: id,
  ship: { ...HULL, maneuverability },
  at: [q, 0],
  ...more,
});
const start = (battle, ...dice) => fight({ system: "wildspace", battle }, ...dice);

test("initiative is d20 + reaction modifier, once a battle", () => {
  const { view, play } = start([entry("slow", "F", 0), entry("quick", "A", 1)], 15, 6);
  expect(view()).toMatchObject({ round: 1, active: "quick", order: ["quick", "slow"], winner: null });
  play("end; end");
  expect(view()).toMatchObject({ round: 2, active: "quick" });
});

test("only those who tie roll again", () => {
  const ships = [entry("a", "C", 0), entry("b", "C", 1), entry("c", "C", 2, { initiative: 15 })];
  expect(start(ships, 10, 10, 7, 7, 19, 20).view().order).toEqual(["c", "b", "a"]);
});

test("an unpowered ship adds nothing to its initiative", () => {
  const hulk = entry("hulk", "A", 0, { ship: { ...HULL, helm: "none" } });
  expect(start([hulk], 9).unit("hulk").initiative).toBe(9);
});

test("a ship starts with the damage in its file", () => {
  expect(start([entry("a", "C", 0, { ship: { ...HULL, damage: 45 } })], 1).unit("a")).toMatchObject({
    hitPoints: 255,
    threshold: 15,
  });
});

test("a scenario's pack gives its ships new weapons", () => {
  const harpoon = { id: "harpoon", size: "light", range: 9, arc: "full", toHit: 0, damage: "1d4+20" };
  const battle = [entry("a", "C", 0, { ship: { ...HULL, weapons: ["harpoon"] } }), entry("b", "C", 9)];
  const { play, unit } = fight(
    { system: "wildspace", battle, packs: [{ name: "Whaling", tables: { weapons: [harpoon] } }] },
    9,
    1,
  );
  play("fire 1 at b", 15, 3);
  expect(unit("b").hitPoints).toBe(277);
});

test("what cannot be set up says why", () => {
  expect(() => start([entry("a", "C", 0), entry("a", "C", 1)])).toThrow(/battle\[2\].id.*used twice/);
  expect(() => start([entry("a", "C", 0, { ship: { ...HULL, helm: "major" } })])).toThrow(/speed is unknown/);
  expect(() => start([entry("a", "C", 0, { posts: { capten: "Ann" } })])).toThrow(/Did you mean "captain"/);
  expect(() => start([entry("a", "C", 0, { ship: { ...HULL, tons: "many" } })])).toThrow(/battle\[1\].ship.tons/);
});
