import { expect, test } from "vitest";
import { readCreature } from "./creature.ts";

const HEAD = { keelson: 2, kind: "creature" };

test("an ability may go by its full name", () => {
  expect(readCreature({ ...HEAD, abilities: { Strength: 18, DEX: 8 } }).abilities).toEqual({ str: 18, dex: 8 });
});

test.each(["abilities", "saves"])("%s that give one ability under both its names are refused", (field) => {
  expect(() => readCreature({ ...HEAD, [field]: { Strength: 18, str: 8 } })).toThrow('"str" is given twice');
});
