import { expect, test } from "vitest";
import { isPlayable } from "../action.ts";
import { evaluateCreature } from "../evaluate.ts";
import { readyCharacter } from "./character.ts";
import { CLASS_IDS } from "./classes.ts";

test("a fighter of level 5 has Strength 18, two attacks and a second wind", () => {
  const fighter = readyCharacter("Fighter", 5, "Brann");
  // 10 + 4 × 6 for the dice, and 5 × 2 for Constitution 14.
  expect(fighter).toMatchObject({ name: "Brann", hitPoints: 44, armorClass: 19, saves: { str: 7, con: 5 } });
  expect(fighter.actions).toMatchObject([{ toHit: 7, damage: "1d8+4" }, { toHit: 5 }, { heal: "1d10+5" }]);
  expect(evaluateCreature(fighter).stats.attacksPerTurn?.value).toBe(2);
});

test("Action Surge says how the GM plays it", () => {
  const { traits } = readyCharacter("Fighter", 2, "Brann");
  expect(traits).toMatchObject([{ name: "Action Surge", text: expect.stringContaining('"Give it the turn"') }]);
});

test.each([
  ["wizard", 1, [2]],
  ["wizard", 5, [4, 3, 2]],
  ["cleric", 10, [4, 3, 3, 3, 2]],
  ["bard", 20, [4, 3, 3, 3, 3, 2, 2, 1, 1]],
  ["paladin", 1, undefined],
  ["paladin", 2, [2]],
  ["ranger", 9, [4, 3, 2]],
  ["paladin", 20, [4, 3, 3, 3, 2]],
  ["warlock", 1, [1]],
  ["warlock", 11, [0, 0, 0, 0, 3]],
])("a %s of level %i has the slots of the class's table", (name, level, slots) => {
  expect(readyCharacter(name, level).spellSlots).toEqual(slots);
});

test("a wizard has the spells that she has slots for, at her own DC", () => {
  const spell = (level: number): unknown => readyCharacter("wizard", level).actions.find(({ id }) => id === "fireball");
  expect(spell(4)).toBeUndefined();
  expect(spell(5)).toMatchObject({ dc: 15 });
});

test.each(CLASS_IDS)("a %s of any level can be played whole, and grows tougher", (id) => {
  const levels = Array.from({ length: 20 }, (_, index) => readyCharacter(id, index + 1));
  for (const [index, character] of levels.entries()) {
    expect(evaluateCreature(character).findings.filter(({ severity }) => severity !== "note")).toEqual([]);
    expect(character.actions.every(isPlayable)).toBe(true);
    expect(character.hitPoints).toBeGreaterThan(levels[index - 1]?.hitPoints ?? 0);
  }
});

test("a class or a level that there is not is refused", () => {
  expect(() => readyCharacter("figther", 1)).toThrow('Did you mean "fighter"?');
  expect(() => readyCharacter("monk", 21)).toThrow("The limit is 20");
});
