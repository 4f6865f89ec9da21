import { expect, test } from "vitest";
import { readCreature } from "./creature.ts";
import { showSlots } from "./creature-words.ts";

test("once a slot is spent, every level says how many are left", () => {
  const caster = readCreature({ keelson: 2, kind: "creature", spellSlots: [4, 3] });
  expect(showSlots(caster)).toBe("4 at level 1, 3 at level 2");
  expect(showSlots({ ...caster, spentSlots: [1] })).toBe("3 of 4 at level 1, 3 of 3 at level 2");
});
