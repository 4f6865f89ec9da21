/** The changes that only a monster's `_copy` makes, and the `<$variables$>` that they may hold. */

import { isRecord } from "../../../core/fields.ts";
import { spelled } from "../../../core/ids.ts";
import { titleOf } from "../../../core/wording.ts";
import { proficiencyOf, scoreModifier } from "../../../creature/modifiers.ts";
import { ABILITIES, BASE_DC, SKILL_ABILITIES, SKILLS } from "../../../creature/terms.ts";
import { cannotFollow, type Entry, modified, withEachText } from "../five-etools-mods.ts";
import { at, listAt, numberAt, textAt, withValueAt } from "../loose.ts";

type Change = (monster: Entry, mod: unknown) => Entry;
type SpellsChange = (spells: readonly unknown[], given: readonly unknown[]) => unknown[];

const SIZES = ["T", "S", "M", "L", "H", "G"];

function modifierOf(monster: Entry, ability: string): number {
  return scoreModifier(numberAt(monster, ability));
}

function proficiency(monster: Entry): number {
  return proficiencyOf({ challenge: numberAt(monster, "cr") ?? numberAt(monster, "cr.cr") });
}

/** Each is given as how many times its proficiency counts. A bonus is never lowered. */
function withProficiencies(monster: Entry, field: "save" | "skill", given: unknown): Entry {
  return Object.keys(Object(given)).reduce((changed, name) => {
    const skill = spelled(name, SKILLS);
    const bonus =
      (numberAt(given, name) ?? 0) * proficiency(monster) + modifierOf(monster, skill ? SKILL_ABILITIES[skill] : name);
    return withValueAt(changed, `${field}.${name}`, Math.max(bonus, numberAt(monster, `${field}.${name}`) ?? bonus));
  }, monster);
}

/** Wherever the change has a list, the block's list in that place is changed. */
function merged(block: unknown, given: unknown, change: SpellsChange): unknown {
  if (Array.isArray(given))
    return isRecord(block)
      ? { ...block, spells: change(listAt(block, "spells"), given) }
      : change(Array.isArray(block) ? block : [], given);
  if (!isRecord(given)) return given;
  const parts = Object.keys(given).map((key) => [key, merged(at(block, key), given[key], change)]);
  return { ...(isRecord(block) && block), ...Object.fromEntries(parts) };
}

function spellsChange(change: SpellsChange): Change {
  return (monster, mod) => {
    const { mode, name, ...lists } = Object(mod);
    const blocks = listAt(monster, "spellcasting");
    const index = blocks.findIndex((block) => name === undefined || at(block, "name") === name);
    if (index < 0) throw cannotFollow(`${mode}, where it has no spellcasting`);
    return { ...monster, spellcasting: blocks.with(index, merged(blocks[index], lists, change)) };
  };
}

function forAll(names: readonly string[], times: unknown): object {
  return Object.fromEntries(names.map((name) => [name, times]));
}

const CHANGES = new Map(
  Object.entries<Change>({
    addSaves: (monster, mod) => withProficiencies(monster, "save", at(mod, "saves")),
    addSkills: (monster, mod) => withProficiencies(monster, "skill", at(mod, "skills")),
    addAllSaves: (monster, mod) => withProficiencies(monster, "save", forAll(ABILITIES, at(mod, "saves"))),
    addSenses(monster, mod) {
      const senses = listAt(mod, "senses").map((sense) => `${textAt(sense, "type")} ${textAt(sense, "range")} ft.`);
      return { ...monster, senses: [...new Set([...listAt(monster, "senses"), ...senses])] };
    },
    maxSize(monster, mod) {
      const fitting = listAt(monster, "size").filter(
        (size) => SIZES.indexOf(String(size)) <= SIZES.indexOf(textAt(mod, "max")),
      );
      return { ...monster, size: fitting.length > 0 ? fitting : [at(mod, "max")] };
    },
    // Keelson counts no experience points.
    scalarMultXp: (monster) => monster,
    addSpells: spellsChange((spells, added) => [...spells, ...added]),
    removeSpells: spellsChange((spells, removed) => spells.filter((spell) => !removed.includes(spell))),
    replaceSpells: spellsChange((spells, swaps) =>
      spells.flatMap((spell) => {
        const swap = swaps.find((each) => at(each, "replace") === spell);
        return at(swap, "with") ?? [spell];
      }),
    ),
  }),
);

function shortName(monster: Entry): string {
  const name = textAt(monster, "shortName") || (textAt(monster, "name").split(",")[0] ?? "");
  return at(monster, "isNamedCreature") ? (name.split(" ")[0] ?? name) : `the ${name.toLowerCase()}`;
}

function variable(monster: Entry, name: string, detail: string): string {
  const modifier = modifierOf(monster, detail.slice(-3));
  switch (name) {
    case "name":
      return textAt(monster, "name");
    case "short_name":
      return shortName(monster);
    case "title_short_name":
      return titleOf(shortName(monster));
    case "dc":
    case "spell_dc":
      return `${BASE_DC + modifier + proficiency(monster)}`;
    case "to_hit":
      return `${modifier + proficiency(monster)}`;
    case "damage_mod":
      return modifier === 0 ? "" : ` ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`;
    default:
      if (name !== "damage_avg" || !/^[\d.]+\+[a-z]{3}$/.test(detail)) throw cannotFollow(`the variable ${name}`);
      return `${Math.floor(Number.parseFloat(detail) + modifier)}`;
  }
}

export function modifiedMonster(monster: Entry, field: string, mod: unknown): Entry {
  const filled = withEachText(mod, (text) =>
    text.replace(/<\$(\w{1,30}?)(?:__([^$]{1,30}))?\$>/g, (_, name, detail = "") => variable(monster, name, detail)),
  );
  return CHANGES.get(textAt(mod, "mode"))?.(monster, filled) ?? modified(monster, field, filled);
}
