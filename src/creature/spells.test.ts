import { expect, test } from "vitest";
import { isPlayable } from "./action.ts";
import { type Creature, readCreature } from "./creature.ts";
import { spellsKnownTo, withSpell } from "./spells.ts";
import { SPELLS } from "./spells-list.ts";

function caster(fields: object): Creature {
  return readCreature({ keelson: 1, kind: "creature", name: "Tide Witch", ...fields });
}

test("a spell takes its caster's numbers, and is no longer only a name", () => {
  const witch = caster({ spellcasting: { dc: 15, toHit: 6 }, spellNames: ["Fireball (at sea)", "Fog Cloud"] });
  expect(spellsKnownTo(witch).map(({ id }) => id)).toEqual(["fireball"]);
  const armed = withSpell(withSpell(witch, "fireball"), "Guiding Bolt");
  expect(armed.spellNames).toEqual(["Fog Cloud"]);
  expect(armed.actions).toMatchObject([
    { id: "fireball", save: "dex", dc: 15, damage: "8d6", half: true, spell: 3 },
    { id: "guiding-bolt", toHit: 6, damage: "4d6" },
  ]);
});

test("without spellcasting numbers, it uses its best mental ability and its proficiency", () => {
  const priest = caster({ level: 5, abilities: { wis: 18, int: 12 } });
  expect(withSpell(priest, "sacred flame").actions).toMatchObject([{ dc: 15, damage: "2d8" }]);
  expect(withSpell(priest, "cure-wounds").actions).toMatchObject([{ heal: "1d8+4" }]);
});

test.each([
  [4, "1d10", undefined],
  [5, "2d10", 2],
  [11, "3d10", 3],
  [17, "4d10", 4],
])("a cantrip grows with a caster of level %i", (level, damage, targets) => {
  const mage = withSpell(withSpell(caster({ challenge: 2, spellcasting: { level } }), "fire-bolt"), "eldritch-blast");
  expect(mage.actions.map((action) => [action.damage, action.targets])).toEqual([
    [damage, undefined],
    ["1d10", targets],
  ]);
});

test("an innate spell spends no slot, and is cast at its own level", () => {
  const fiend = caster({ innateSpells: [{ id: "fireball", uses: 2, level: 5 }, "magic-missile"] });
  const { actions, innateSpells } = withSpell(withSpell(fiend, "fireball"), "magic missile");
  expect(actions).toMatchObject([
    { damage: "10d6", uses: 2 },
    { damage: "3d4+3", magical: true },
  ]);
  expect([actions[0]?.upcast, actions[1]?.spell, innateSpells]).toEqual([undefined, undefined, undefined]);
});

test("every spell in the list can be played", () => {
  const archmage = SPELLS.reduce((mage, { id }) => withSpell(mage, id), caster({ level: 20 }));
  expect(archmage.actions.filter(isPlayable)).toHaveLength(SPELLS.length);
});

test("a spell that is misspelt or already there is refused", () => {
  expect(() => withSpell(caster({}), "firebal")).toThrow('Did you mean "fireball"?');
  expect(() => withSpell(withSpell(caster({}), "heal"), "heal")).toThrow("already has an action called Heal");
});
