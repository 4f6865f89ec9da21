/** The fixed words of a 5e stat block. */

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const ABILITY_NAMES: Readonly<Record<Ability, string>> = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

/** Each skill, with the ability that it rests on. */
export const SKILL_ABILITIES = {
  acrobatics: "dex",
  "animal-handling": "wis",
  arcana: "int",
  athletics: "str",
  deception: "cha",
  history: "int",
  insight: "wis",
  intimidation: "cha",
  investigation: "int",
  medicine: "wis",
  nature: "int",
  perception: "wis",
  performance: "cha",
  persuasion: "cha",
  religion: "int",
  "sleight-of-hand": "dex",
  stealth: "dex",
  survival: "wis",
  /** Proficiency with ships, which 5e counts among tools. */
  vehicles: "dex",
} as const satisfies Record<string, Ability>;
export type Skill = keyof typeof SKILL_ABILITIES;
export const SKILLS = Object.keys(SKILL_ABILITIES) as Skill[];

export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
export type Size = (typeof SIZES)[number];

// biome-ignore format: a plain list
export const DAMAGE_TYPES = ["acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison", "psychic", "radiant", "slashing", "thunder"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

// biome-ignore format: a plain list
export const CONDITIONS = ["blinded", "charmed", "deafened", "frightened", "grappled", "incapacitated", "invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"] as const;
export type ConditionId = (typeof CONDITIONS)[number];

/** The next start or end of a turn of whoever caused it, or of whoever has it; or a save repeated as each turn ends. */
export const ENDINGS = [
  "source-turn-start",
  "source-turn-end",
  "target-turn-start",
  "target-turn-end",
  "saved",
] as const;
export type Ending = (typeof ENDINGS)[number];

export const SHAPES = ["sphere", "cone", "line", "cube"] as const;
export type AreaShape = (typeof SHAPES)[number];

export const COSTS = ["action", "bonus-action", "reaction", "legendary"] as const;
export type Cost = (typeof COSTS)[number];

/** The stats at the head of a stat block. */
export const HEADLINE = ["armorClass", "hitPoints", "speedFeet", "initiative", "attacksPerTurn"];

export const HIGHEST_SLOT = 9;

/** In feet. */
export const USUAL_REACH = 5;

/** A saving throw's DC, before a proficiency bonus and a modifier are added. */
export const BASE_DC = 8;

/** Its sides. */
export const USUAL_HIT_DIE = 8;
