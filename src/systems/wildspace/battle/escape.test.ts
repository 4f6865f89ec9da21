import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";

test("an escape fails within 25 hexes, does not end the turn, and the players are not told why", () => {
  const { play, view, table } = duel({ at: [0, -25] });
  expect(play("escape")).toMatch(/Blue is 25 hexes off/);
  expect(table.log("players", 1)).toEqual([{ kind: "move", text: "Red tries for spelljamming speed, and fails." }]);
  play("back 1; escape");
  expect(view()).toMatchObject({ winner: "navy", active: "blue" });
});

test("an asteroid prevents it, and a boat under 5 tons does not", () => {
  expect(duel({ at: [0, -40], asteroids: [[5, 5]] }).play("escape")).toMatch(/asteroid/);
  expect(duel({ blue: { tons: 4 } }).play("escape")).toMatch(/is gone/);
});

test("a space engine cannot escape", () => {
  expect(duel({ red: { helm: "space-engine" }, at: [0, -40] }).refuse("escape")).toMatch(/spelljamming speed/);
});

test.each([
  [12, /will catch up/],
  [11, /never meet/],
])("pursuit is a Survival check against 15: %i + 3", (roll, fate) => {
  const { play, refuse, view, table } = duel({ at: [0, -40] });
  play("escape");
  expect(play("pursue red with +3", roll)).toMatch(fate);
  expect(table.log("players", 1)[0].text).not.toMatch(fate);
  expect(view().winner).toBe("navy");
  refuse("pursue red");
});
