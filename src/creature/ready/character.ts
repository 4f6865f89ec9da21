/** A ready stat block for a class and a level, for a player to correct. It is a fill-in. */
import { parseDice, showDice } from "../../core/dice-notation.ts";
import { type Field, oneOf, read, whole } from "../../core/fields.ts";
import { FORMAT_VERSION } from "../../core/migrations.ts";
import { titleOf } from "../../core/wording.ts";
import type { Action } from "../action.ts";
import { type Creature, readCreature } from "../creature.ts";
import { USUAL_SPEED_FEET } from "../evaluate.ts";
import { abilityModifier, proficiencyOf } from "../modifiers.ts";
import { spellNamed, withSpell } from "../spells.ts";
import { ABILITIES, type Ability, SKILL_ABILITIES } from "../terms.ts";
import { type Build, type CharacterClass, CLASS_IDS, CLASSES, type ClassId, type Weapon } from "./classes.ts";
import { slotsOf } from "./slots.ts";

export const HIGHEST_LEVEL = 20;

const FIRST_SCORES = [16, 14, 14, 12, 10, 8];
const RAISES = [4, 8, 12, 16, 19];
const HIGHEST_SCORE = 20;

function classField(): Field<ClassId> {
  return oneOf("class", CLASS_IDS);
}

export function levelField(): Field<number> {
  return whole({ min: 1, max: HIGHEST_LEVEL });
}

/** Each raise adds 2 to the best ability that has room for it. */
function scoresOf({ abilities, extraRaises = [] }: CharacterClass, level: number): Creature["abilities"] {
  let points = 2 * [...RAISES, ...extraRaises].filter((from) => from <= level).length;
  const scores = FIRST_SCORES.map((first) => {
    const raised = Math.min(HIGHEST_SCORE, first + points);
    points -= raised - first;
    return raised;
  });
  return Object.fromEntries(abilities.map((ability, rank) => [ability, scores[rank]]));
}

function attackWith({ ability, dice, ...weapon }: Weapon, build: Build): Action {
  const damage = showDice({ ...parseDice(dice), bonus: build[ability] });
  return { ...weapon, toHit: build[ability] + build.proficiency, damage };
}

function multiattackOf({ extraAttacks = [] }: CharacterClass, weapons: readonly Weapon[], level: number): unknown {
  const attacks = 1 + extraAttacks.filter((from) => from <= level).length;
  const choice = weapons.filter(({ takes }) => takes === undefined).map(({ id }) => id);
  return attacks > 1 ? Array.from({ length: attacks }, () => choice) : undefined;
}

function withMagic(character: Creature, { casts }: CharacterClass, build: Build): Creature {
  const spellSlots = casts ? slotsOf(casts.as, build.level) : [];
  if (!casts || spellSlots.length === 0) return character;
  const caster = readCreature({
    ...character,
    spellSlots,
    slotsPer: casts.as === "pact" ? "short-rest" : undefined,
    spellcasting: { modifier: build[casts.ability] },
  });
  return casts.spells
    .filter((name) => (spellNamed(name)?.spell ?? 0) <= spellSlots.length)
    .reduce((mage, name) => withSpell(mage, name), caster);
}

/** Throws an InputError for a class or a level that there is not. */
export function readyCharacter(className: string, givenLevel: number, name?: string): Creature {
  const id = read(classField(), className);
  const level = read(levelField(), givenLevel);
  const chosen: CharacterClass = CLASSES[id];
  const abilities = scoresOf(chosen, level);
  const modifiers = Object.fromEntries(ABILITIES.map((ability) => [ability, abilityModifier({ abilities }, ability)]));
  const build = { ...modifiers, level, proficiency: proficiencyOf({ level }) } as Build;
  const trained = (ability: Ability): number => build[ability] + build.proficiency;
  const weapons = chosen.weapons(build);
  const { actions = [], ...features } = chosen.features?.(build) ?? {};
  const character = readCreature({
    keelson: FORMAT_VERSION,
    kind: "creature",
    name: name || titleOf(id),
    type: id,
    level,
    armorClass: chosen.armorClass(build),
    hitPoints: chosen.hitDie + (level - 1) * (chosen.hitDie / 2 + 1) + level * build.con,
    hitDie: chosen.hitDie,
    speedFeet: USUAL_SPEED_FEET,
    abilities,
    saves: Object.fromEntries(chosen.saves.map((ability) => [ability, trained(ability)])),
    skills: Object.fromEntries(chosen.skills.map((skill) => [skill, trained(SKILL_ABILITIES[skill])])),
    multiattack: multiattackOf(chosen, weapons, level),
    actions: [...weapons.map((weapon) => attackWith(weapon, build)), ...actions],
    ...features,
  });
  return withMagic(character, chosen, build);
}
