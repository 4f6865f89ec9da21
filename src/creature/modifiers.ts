/** What a creature adds to its rolls. */
import type { Creature } from "./creature.ts";
import { type Ability, SKILL_ABILITIES, type Skill } from "./terms.ts";

type Scores = Pick<Creature, "abilities" | "saves" | "skills" | "initiative">;

export const USUAL_SCORE = 10;

export function scoreModifier(score: number = USUAL_SCORE): number {
  return Math.floor((score - USUAL_SCORE) / 2);
}

export function abilityModifier({ abilities }: Scores, ability: Ability): number {
  return scoreModifier(abilities?.[ability]);
}

export function saveBonus(creature: Scores, ability: Ability): number {
  return creature.saves?.[ability] ?? abilityModifier(creature, ability);
}

export function skillBonus(creature: Scores, skill: Skill): number {
  return creature.skills?.[skill] ?? abilityModifier(creature, SKILL_ABILITIES[skill]);
}

export function initiativeBonus(creature: Scores): number {
  return creature.initiative ?? abilityModifier(creature, "dex");
}

/** +2 up to level or challenge 4, and 1 more for every four after that. */
export function proficiencyOf({ level, challenge }: Pick<Creature, "level" | "challenge">): number {
  return 1 + Math.ceil(Math.max(1, level ?? challenge ?? 1) / 4);
}
