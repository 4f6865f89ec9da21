import { expect, test } from "vitest";
import { atSea, offered } from "../../../../test/sea.ts";
import { cloneBattle } from "../../../battle/clone.ts";

const FAR = { at: [-9, 0] };
const heading = (facing, more = {}) => atSea({ redEntry: { facing }, blueEntry: FAR, ...more });
const farthest = (battle) =>
  Math.max(0, ...offered(battle).map(({ command }) => (command.do === "forward" ? command.hexes : 0)));

test.each([
  [0, 0],
  [1, 2],
  [2, 4],
  [3, 3],
  [4, 4],
  [5, 2],
])("in a north wind, facing %i makes %i hexes", (facing, hexes) => {
  const battle = heading(facing);
  expect(farthest(battle)).toBe(hexes);
  expect(battle.refuse(`forward ${hexes + 1}`)).toMatch(hexes === 0 ? /head to wind/ : /knots of way/);
});

test("she never sails astern", () => {
  expect(heading(2).refuse("back 1")).toMatch(/cannot go astern/);
});

test.each([
  [9, 18],
  [9.5, 19],
  [10, 20],
  [1, 2],
])("%d knots make %i hexes in four turns on a broad reach", (speedKnots, hexes) => {
  const battle = heading(2, { red: { speedKnots } });
  for (let round = 0; round < 4; round++) {
    if (farthest(battle) > 0) battle.play(`forward ${farthest(battle)}`);
    battle.play("end; end");
  }
  expect(battle.unit("red").at).toEqual([hexes, 0]);
});

test("weed on her bottom slows her, unless she is coppered", () => {
  const foul = { daysSinceCareening: 240 };
  expect(farthest(heading(2, { red: foul }))).toBe(3);
  expect(farthest(heading(2, { red: { ...foul, refits: [{ id: "copper-bottom" }] } }))).toBe(4);
});

test("a face costs way, more for a long or unhandy ship, and the slowest can still turn one", () => {
  const left = (red) => {
    const battle = heading(2, { red });
    battle.play("turn right");
    return battle.unit("red").knotsLeft;
  };
  expect([left({}), left({ lengthFeet: 140 }), left({ shiphandling: -2 }), left({ speedKnots: 1 })]).toEqual([
    6.2, 5.6, 5.92, 0,
  ]);
  expect(heading(2).refuse("turn right 4")).toContain("11.2 knots");
});

test("a tack takes a Shiphandling test, and a failure leaves her in irons with half her way next turn", () => {
  const about = heading(1);
  about.play("turn left 2", 14);
  expect(about.unit("red").facing).toBe(5);
  const battle = heading(1);
  expect(battle.play("turn left 2", 15)).toContain("caught in irons");
  expect(battle.unit("red").facing).toBe(0);
  expect(battle.refuse("turn left")).toContain("movement is over");
  battle.play("end; end");
  expect(battle.unit("red").knotsLeft).toBe(4.5);
  battle.play("turn left");
});

test("a ship too slow for two faces can still spend her whole turn on a tack", () => {
  const battle = heading(1, { red: { speedKnots: 3 } });
  expect(battle.refuse("turn right 2")).toContain("5.6 knots");
  battle.play("turn left 2", 1);
});

test("a tack in two orders is still a tack, and wearing round is none", () => {
  const battle = heading(1);
  battle.play("turn left");
  expect(battle.play("turn left", 20)).toContain("misses stays");
  heading(2).play("turn right 3");
});

test.each([
  ["d20-under", 12, 13],
  ["d100-under", 60, 61],
  ["d20-over", 9, 8],
])("with Bulwarks, under %s, %i tacks and %i does not", (ruling, pass, fail) => {
  const facingAfter = (face) => {
    const battle = heading(1, { red: { refits: [{ id: "bulwarks" }] }, rulings: { "sail.test": ruling } });
    expect(offered(battle).find(({ typed }) => typed === "turn left 2").check.chance).toBe(0.6);
    battle.play("turn left 2", face);
    return battle.unit("red").facing;
  };
  expect([facingAfter(pass), facingAfter(fail)]).toEqual([5, 0]);
});

test("a shifting wind is rolled once a round, and backs on a 1 and veers on a 20", () => {
  const battle = heading(2, { windShifts: true });
  const winds = [10, 1, 20].map((face) => battle.play("end; end", face) !== undefined && battle.view().wind);
  expect(winds).toEqual([0, 5, 0]);
});

test("full sail is a quarter faster, and cannot be taken in once it has been used", () => {
  const battle = heading(2);
  battle.play("sail full; forward 5");
  expect(battle.refuse("sail plain")).toContain("changed this turn");
  battle.play("end; end; forward 6");
  expect(battle.refuse("sail battle")).toContain("sailed farther");
});

test("a shoal takes a ship that draws more than its water, and a lightened one crosses", () => {
  const shoals = [{ at: [2, 0], feet: 7 }];
  const battle = heading(2, { shoals });
  expect(farthest(battle)).toBe(1);
  battle.play("forward 4", 1, 2, 3);
  expect(battle.unit("red")).toMatchObject({ at: [2, 0], hitPoints: 194, aground: true });
  battle.play("end; end");
  expect(battle.refuse("forward")).toContain("aground");
  battle.play("refloat; forward", 14);
  const light = heading(2, { shoals, red: { refits: [{ id: "lighten-hull", by: "cannon" }] } });
  light.play("forward 5");
  expect(light.unit("red").at).toEqual([5, 0]);
});

test("land stops any ship, and none may start where she cannot float", () => {
  expect(heading(2, { shoals: [{ at: [2, 0], feet: 0 }] }).refuse("forward 2")).toContain("Land is in the way");
  expect(() => heading(2, { shoals: [{ at: [0, 0], feet: 7 }] })).toThrow("needs more water");
});

test("passing through another ship's hex risks running foul of her", () => {
  const meeting = () => heading(2, { blueEntry: { at: [2, 0] }, crews: "roll" });
  const clear = meeting();
  clear.play("forward 4", 14);
  expect(clear.unit("red").at).toEqual([4, 0]);
  const foul = meeting();
  foul.play("forward 4", 15);
  expect(foul.unit("red")).toMatchObject({ at: [2, 0], rigging: 1, grappledWith: ["blue"] });
  expect(foul.unit("blue").rigging).toBe(1);
});

test.each([0, 1, 2, 3])("from facing %i, every course on the chart is legal and ends where it says", (facing) => {
  const battle = heading(facing, {
    red: { speedKnots: 13.5 },
    blueEntry: { at: [1, 1] },
    shoals: [{ at: [2, -1], feet: 5 }],
  });
  const { rules, state } = battle.table;
  const { courses } = battle.snapshot().moves;
  expect(courses.length).toBeGreaterThan(20);
  for (const { commands, at, facing: end, cost, tacks } of courses) {
    const copy = cloneBattle(state);
    let rolls = 0;
    for (const command of commands) {
      expect(rules.check(copy, command)).toBeUndefined();
      rules.play(copy, command, { roll: () => ++rolls });
    }
    expect(rolls).toBe(tacks ? 1 : 0);
    if (!tacks) expect(copy.units[0]).toMatchObject({ at, facing: end, spent: cost });
  }
});
