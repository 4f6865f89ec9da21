import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";

test("damage control douses, mends or patches, once a round", () => {
  const { play, refuse, unit } = duel({ crewActions: true, red: { damage: 20 } });
  play("gm effect red fire 2; gm weapon red 1 wrecked; gm effect red rigging 1; douse");
  expect(unit("red").fire).toBe(0);
  refuse("repair");
  play("end; end; mend weapon 1; fire 1 at blue", 2);
  play("end; end; mend rigging; end; end; repair", 3, 4);
  expect(unit("red")).toMatchObject({ class: "C", hitPoints: 287 });
});
