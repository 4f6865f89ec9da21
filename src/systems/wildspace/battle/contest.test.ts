import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";

const answers = ({ table }) =>
  table
    .log("gm")
    .at(-1)
    .answers.map(({ command }) => command);

test("without fill-ins the GM says whether a ram strikes, and the text's tons × hexes follow", () => {
  const battle = duel({ red: { weapons: ["medium-ballista", "blunt-ram"] }, fillIns: false });
  expect(battle.refuse("gm ram red 2 into blue")).toMatch(/same hex/);
  battle.play("forward 3; ram blue");
  expect(battle.unit("blue").hitPoints).toBe(300);
  expect(answers(battle)).toEqual(["gm ram red 2 into blue"]);
  expect(battle.refuse("gm ram red 1 into blue")).toMatch(/not a ram/);
  expect(battle.play("gm ram red 2 into blue")).toMatch(/The GM decides what the critical hit does to Blue/);
  expect(battle.unit("blue").hitPoints).toBe(300 - 30 * 3);
  expect(battle.refuse("gm ram red 2 into blue")).toMatch(/movement is over/);
});

test("without fill-ins the GM says whether lines hold, and whether they are cut", () => {
  const battle = duel({ fillIns: false });
  battle.play("forward 3; grapple blue");
  battle.play(answers(battle)[0]);
  expect(battle.unit("blue").grappledWith).toEqual(["red"]);
  battle.play("end; cut red");
  battle.play(answers(battle)[0]);
  expect(battle.unit("blue").grappledWith).toEqual([]);
});
