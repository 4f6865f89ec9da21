/** The twelve classes, as far as a fight needs them. The numbers follow the System Reference Document 5.1. */
import type { Action } from "../action.ts";
import type { Creature } from "../creature.ts";
import type { Ability, DamageType, Skill } from "../terms.ts";
import type { Casting } from "./slots.ts";

/** What a class's numbers are worked out from. */
export interface Build extends Readonly<Record<Ability, number>> {
  readonly level: number;
  readonly proficiency: number;
}

export interface Weapon extends Pick<Action, "id" | "reach" | "range" | "longRange" | "plus" | "takes" | "requires"> {
  readonly ability: Ability;
  readonly dice: string;
  readonly type: DamageType;
}

export interface CharacterClass {
  readonly hitDie: number;
  /** From its best ability to its worst. */
  readonly abilities: readonly Ability[];
  readonly saves: readonly Ability[];
  readonly skills: readonly Skill[];
  armorClass(build: Build): number;
  weapons(build: Build): Weapon[];
  /** The levels at which it gains another attack. */
  readonly extraAttacks?: readonly number[];
  /** The levels at which it raises an ability, besides those that every class has. */
  readonly extraRaises?: readonly number[];
  readonly casts?: { readonly as: Casting; readonly ability: Ability; readonly spells: readonly string[] };
  features?(build: Build): Partial<Creature>;
}

const DAGGER: Weapon = {
  id: "dagger",
  ability: "dex",
  dice: "1d4",
  type: "piercing",
  reach: 5,
  range: 20,
  longRange: 60,
};
const JAVELIN: Weapon = { id: "javelin", ability: "str", dice: "1d6", type: "piercing", range: 30, longRange: 120 };
const RAPIER: Weapon = { id: "rapier", ability: "dex", dice: "1d8", type: "piercing", reach: 5 };
const LONGSWORD: Weapon = { id: "longsword", ability: "str", dice: "1d8", type: "slashing", reach: 5 };
const SHORTBOW: Weapon = { id: "shortbow", ability: "dex", dice: "1d6", type: "piercing", range: 80, longRange: 320 };

/** The last of `values` whose level has been reached. */
function byLevel<Value>(level: number, first: Value, later: Readonly<Record<number, Value>>): Value {
  return Object.entries(later).findLast(([from]) => Number(from) <= level)?.[1] ?? first;
}

/** Leather, and studded leather once it can be afforded. */
function lightArmor({ level, dex }: Build): number {
  return byLevel(level, 11, { 3: 12 }) + dex;
}

/** Chain mail, then splint, then plate, with a shield. */
function heavyArmor({ level }: Build): number {
  return byLevel(level, 18, { 5: 19, 8: 20 });
}

function mageArmor({ dex }: Build): number {
  return 13 + dex;
}

function trait(name: string, text: string): Partial<Creature> {
  return { traits: [{ name, text }] };
}

function sneakAttack(weapon: Weapon, { level }: Build): Weapon {
  const plus = [{ damage: `${Math.ceil(level / 2)}d6`, type: weapon.type }];
  return { ...weapon, id: `sneak-${weapon.id}`, plus, requires: "It has advantage, or an ally is beside the target." };
}

function fist({ level }: Build): Weapon {
  const dice = byLevel(level, "1d4", { 5: "1d6", 11: "1d8", 17: "1d10" });
  return { id: "unarmed-strike", ability: "dex", dice, type: "bludgeoning", reach: 5 };
}

// biome-ignore format: a table
export const CLASSES = {
  barbarian: {
    hitDie: 12, abilities: ["str", "con", "dex", "wis", "cha", "int"], saves: ["str", "con"],
    skills: ["athletics", "intimidation", "perception", "survival"], extraAttacks: [5],
    armorClass: ({ dex, con }) => 10 + dex + con,
    weapons: () => [{ id: "greataxe", ability: "str", dice: "1d12", type: "slashing", reach: 5 }, JAVELIN],
    features: ({ level }) => ({
      speedFeet: byLevel(level, 30, { 5: 40 }),
      ...trait("Rage", `While raging, adds ${byLevel(level, 2, { 9: 3, 16: 4 })} to melee damage, and takes half from bludgeoning, piercing and slashing.`),
    }),
  },
  bard: {
    hitDie: 8, abilities: ["cha", "dex", "con", "wis", "int", "str"], saves: ["dex", "cha"],
    skills: ["deception", "insight", "perception", "performance", "persuasion"],
    armorClass: lightArmor, weapons: () => [RAPIER, SHORTBOW],
    casts: { as: "full", ability: "cha", spells: ["healing-word", "thunderwave", "hold-person", "shatter", "hold-monster", "mass-cure-wounds"] },
    features: ({ level }) => trait("Bardic Inspiration", `Gives a friend a ${byLevel(level, "d6", { 5: "d8", 10: "d10", 15: "d12" })} to add to one roll.`),
  },
  cleric: {
    hitDie: 8, abilities: ["wis", "con", "str", "dex", "cha", "int"], saves: ["wis", "cha"],
    skills: ["insight", "medicine", "persuasion", "religion"],
    armorClass: ({ level, dex }) => byLevel(level, 16, { 8: 17 }) + Math.min(2, dex),
    weapons: () => [{ id: "mace", ability: "str", dice: "1d6", type: "bludgeoning", reach: 5 }],
    casts: { as: "full", ability: "wis", spells: ["sacred-flame", "cure-wounds", "guiding-bolt", "healing-word", "hold-person", "mass-healing-word", "flame-strike", "mass-cure-wounds", "heal"] },
  },
  druid: {
    hitDie: 8, abilities: ["wis", "con", "dex", "int", "cha", "str"], saves: ["int", "wis"],
    skills: ["nature", "perception", "survival", "vehicles"],
    armorClass: ({ dex }) => 14 + Math.min(2, dex),
    weapons: () => [{ id: "scimitar", ability: "dex", dice: "1d6", type: "slashing", reach: 5 }],
    casts: { as: "full", ability: "wis", spells: ["poison-spray", "cure-wounds", "healing-word", "thunderwave", "hold-person", "blight", "ice-storm", "mass-cure-wounds", "heal"] },
  },
  fighter: {
    hitDie: 10, abilities: ["str", "con", "dex", "wis", "cha", "int"], saves: ["str", "con"],
    skills: ["athletics", "intimidation", "perception", "vehicles"], extraAttacks: [5, 11, 20], extraRaises: [6, 14],
    armorClass: heavyArmor,
    weapons: () => [LONGSWORD, { id: "longbow", ability: "dex", dice: "1d8", type: "piercing", range: 150, longRange: 600 }],
    features: ({ level }) => ({
      actions: [{ id: "second-wind", takes: "bonus-action", heal: `1d10+${level}`, self: true, uses: 1, per: "short-rest" }],
      ...(level >= 2 && trait("Action Surge", `Takes a second action on a turn, ${byLevel(level, "once", { 17: "twice" })} between rests. The GM plays it with "Give it the turn", allowing only the action, and counts its uses.`)),
    }),
  },
  monk: {
    hitDie: 8, abilities: ["dex", "wis", "con", "str", "int", "cha"], saves: ["str", "dex"],
    skills: ["acrobatics", "athletics", "perception", "stealth"], extraAttacks: [5],
    armorClass: ({ dex, wis }) => 10 + dex + wis,
    weapons: (build) => [
      { ...fist(build), id: "quarterstaff", dice: byLevel(build.level, "1d8", { 17: "1d10" }) },
      { id: "dart", ability: "dex", dice: "1d4", type: "piercing", range: 20, longRange: 60 },
      { ...fist(build), takes: "bonus-action" },
    ],
    features: ({ level }) => ({
      speedFeet: byLevel(level, 30, { 2: 40, 6: 45, 10: 50, 14: 55, 18: 60 }),
      ...(level >= 2 && trait("Ki", `Has ${level} points between rests. One buys a second unarmed strike.`)),
    }),
  },
  paladin: {
    hitDie: 10, abilities: ["str", "cha", "con", "wis", "dex", "int"], saves: ["wis", "cha"],
    skills: ["athletics", "insight", "intimidation", "persuasion"], extraAttacks: [5],
    armorClass: heavyArmor,
    weapons: ({ level }) => [{ ...LONGSWORD, ...(level >= 11 && { plus: [{ damage: "1d8", type: "radiant" }] }) }, JAVELIN],
    casts: { as: "half", ability: "cha", spells: ["cure-wounds"] },
    features: ({ level }) => ({
      actions: [{ id: "lay-on-hands", heal: String(level), reach: 5, uses: 5 }],
      ...(level >= 2 && trait("Divine Smite", "After a melee hit, may spend a slot for 2d8 radiant damage, and 1d8 more for each level above the first.")),
    }),
  },
  ranger: {
    hitDie: 10, abilities: ["dex", "wis", "con", "str", "int", "cha"], saves: ["str", "dex"],
    skills: ["athletics", "investigation", "perception", "stealth", "survival"], extraAttacks: [5],
    armorClass: lightArmor,
    weapons: () => [{ id: "longbow", ability: "dex", dice: "1d8", type: "piercing", range: 150, longRange: 600 }, { ...RAPIER, id: "shortsword", dice: "1d6" }],
    casts: { as: "half", ability: "wis", spells: ["cure-wounds"] },
  },
  rogue: {
    hitDie: 8, abilities: ["dex", "con", "int", "wis", "cha", "str"], saves: ["dex", "int"],
    skills: ["acrobatics", "deception", "investigation", "perception", "stealth", "vehicles"], extraRaises: [10],
    armorClass: lightArmor,
    weapons: (build) => [RAPIER, SHORTBOW, sneakAttack(RAPIER, build), sneakAttack(SHORTBOW, build)],
  },
  sorcerer: {
    hitDie: 6, abilities: ["cha", "con", "dex", "wis", "int", "str"], saves: ["con", "cha"],
    skills: ["arcana", "intimidation", "persuasion", "vehicles"],
    armorClass: mageArmor, weapons: () => [DAGGER],
    casts: { as: "full", ability: "cha", spells: ["fire-bolt", "shocking-grasp", "burning-hands", "magic-missile", "scorching-ray", "fireball", "ice-storm", "cone-of-cold", "chain-lightning", "finger-of-death"] },
  },
  warlock: {
    hitDie: 8, abilities: ["cha", "con", "dex", "wis", "int", "str"], saves: ["wis", "cha"],
    skills: ["arcana", "deception", "intimidation", "vehicles"],
    armorClass: lightArmor, weapons: () => [DAGGER],
    casts: { as: "pact", ability: "cha", spells: ["eldritch-blast", "burning-hands", "hold-person", "shatter", "fireball", "blight", "hold-monster"] },
  },
  wizard: {
    hitDie: 6, abilities: ["int", "con", "dex", "wis", "cha", "str"], saves: ["int", "wis"],
    skills: ["arcana", "history", "investigation", "vehicles"],
    armorClass: mageArmor, weapons: () => [DAGGER],
    casts: { as: "full", ability: "int", spells: ["fire-bolt", "ray-of-frost", "magic-missile", "thunderwave", "hold-person", "shatter", "fireball", "lightning-bolt", "ice-storm", "cone-of-cold", "disintegrate", "finger-of-death"] },
  },
} as const satisfies Record<string, CharacterClass>;

export type ClassId = keyof typeof CLASSES;
export const CLASS_IDS = Object.keys(CLASSES) as ClassId[];
