import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";

function grappled(scenario) {
  const battle = duel({ at: [0, 0], ...scenario });
  battle.play("gm lines red to blue fast");
  return battle;
}

test("boarding needs a grapple", () => {
  expect(duel({ at: [0, 0] }).refuse("board blue")).toMatch(/grappled first/);
});

test("each crew strikes with a d4 for every five, and the blows land together", () => {
  const { play, refuse, unit } = grappled();
  play("board blue", 10, 4, 2, 10, 1, 1);
  expect([unit("red").crew, unit("blue").crew]).toEqual([6, 2]);
  refuse("board blue");
});

test("hadowzee board at +4 against giff's 12, and giff repel at +3 with +2 Power", () => {
  const { play, unit } = grappled({ red: { ancestry: "hadowzee" }, blue: { ancestry: "giff" } });
  play("board blue", 8, 2, 2, 7, 1, 1);
  expect([unit("red").crew, unit("blue").crew]).toEqual([8 - (2 + 2), 8 - (4 + 1 - 2)]);
});

test("a ship is captured when its crew and characters have all fallen", () => {
  const characters = [{ id: "mate", aboard: "blue", armorClass: 14, hitPoints: 8 }];
  const { play, unit, view } = grappled({ blue: { crew: 2 }, characters });
  play("board blue", 13, 4, 4, 1);
  expect(unit("blue")).toMatchObject({ crew: 0, status: "fighting" });
  play("end; end; board blue", 14, 4, 4, 1);
  expect([unit("mate").status, unit("blue").status, view().winner]).toEqual(["down", "captured", "pirates"]);
});
