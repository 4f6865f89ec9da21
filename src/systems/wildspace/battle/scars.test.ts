import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";
import { designOf } from "../../../table/designs.ts";
import { scarsOf } from "./scars.ts";

const scars = ({ table, unit }) => scarsOf(unit("blue"), designOf(table.record, "blue"));

test("a ship comes home with its harms, wrecked weapons and lost crew, on top of those that it sailed with", () => {
  const battle = duel({ blue: { harms: { armor: 2 }, criticals: 1 } });
  battle.play("gm effect blue rigging 1; gm weapon blue 1 wrecked; gm set blue crew 5");
  expect(scars(battle)).toEqual({ harms: { rigging: 1, armor: 2 }, criticals: 2, crew: 5 });
});

test("harms mended in the fight are gone, and a whole crew is left as the file has it", () => {
  const battle = duel({ blue: { harms: { keel: 1 } } });
  battle.play("gm effect blue keel 0");
  expect(scars(battle)).toStrictEqual({ harms: undefined, criticals: undefined });
});
