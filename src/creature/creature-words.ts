/** The lines of a stat block in words, for a terminal, a card or a page. */
import { listed, showNumber, showSigned, titleOf } from "../core/wording.ts";
import { actionName } from "./action.ts";
import { type Creature, type Defence, type Routine, routinesOf } from "./creature.ts";
import type { Cost } from "./terms.ts";
import { showWounds } from "./wounds.ts";

const FRACTIONS: Readonly<Record<number, string>> = { 0.125: "⅛", 0.25: "¼", 0.5: "½" };

export const COST_HEADINGS: Readonly<Record<Cost, string>> = {
  action: "Actions",
  "bonus-action": "Bonus actions",
  reaction: "Reactions",
  legendary: "Legendary actions",
};

export function showChallenge(challenge: number): string {
  return FRACTIONS[challenge] ?? showNumber(challenge);
}

/** "level 5", or "challenge ½". Empty if it has neither. */
function showRank({ level, challenge }: Creature): string {
  if (level !== undefined) return `level ${level}`;
  return challenge === undefined ? "" : `challenge ${showChallenge(challenge)}`;
}

/** "Level 5 fighter", or "Large undead, challenge 3". */
export function describeCreature(creature: Creature): string {
  const { level, size = "medium", type } = creature;
  if (level !== undefined) return `Level ${level} ${type || "character"}`;
  return [`${titleOf(size)} ${type || "creature"}`, showRank(creature)].filter(Boolean).join(", ");
}

function showRoutine(routine: Routine, { actions }: Creature): string {
  const attacks = routine.map((choice) =>
    listed(actions.filter(({ id }) => [choice].flat().includes(id)).map(actionName), "or"),
  );
  const times = (attack: string): number => attacks.filter((other) => other === attack).length;
  return listed([...new Set(attacks)].map((attack) => (times(attack) > 1 ? `${times(attack)} × ${attack}` : attack)));
}

/** "2 × Cutlass and Dagger". Empty for a creature that has none. */
export function showMultiattack(creature: Creature): string {
  return routinesOf(creature)
    .map((routine) => showRoutine(routine, creature))
    .join("; or ");
}

function showDefences(defences: readonly Defence[] = []): string {
  const always = defences.filter(({ nonmagical }) => !nonmagical).map(({ id }) => id);
  const mundane = defences.filter(({ nonmagical }) => nonmagical).map(({ id }) => id);
  return [always.join(", "), mundane.length > 0 && `nonmagical ${listed(mundane)}`].filter(Boolean).join("; ");
}

export function showSlots({ spellSlots = [], spentSlots = [], slotsPer }: Creature): string {
  const levels = spellSlots.map((slots, index) => {
    const left = spentSlots.some(Boolean) ? `${Math.max(0, slots - (spentSlots[index] ?? 0))} of ` : "";
    return slots > 0 && `${left}${slots} at level ${index + 1}`;
  });
  return [...levels, slotsPer === "short-rest" && "back after a short rest"].filter(Boolean).join(", ");
}

export function showUses({ spentUses = {} }: Creature): string {
  return Object.entries(spentUses)
    .flatMap(([id, uses]) => (uses > 0 ? `${titleOf(id)} × ${uses}` : []))
    .join(", ");
}

/** Each line that it has between its abilities and its traits, as a label and its words. */
export function detailsOf(creature: Creature): (readonly [label: string, words: string])[] {
  const { speeds = {}, skills = {}, legendaryActions, legendaryResistance } = creature;
  const lines: [string, string | readonly string[] | undefined][] = [
    ["Other speeds", Object.entries(speeds).map(([way, feet]) => `${way} ${showNumber(feet)} ft`)],
    ["Skills", Object.entries(skills).map(([skill, bonus]) => `${titleOf(skill)} ${showSigned(bonus)}`)],
    ["Vulnerable to", showDefences(creature.vulnerabilities)],
    ["Resists", showDefences(creature.resistances)],
    ["Immune to", showDefences(creature.immunities)],
    ["Cannot be", creature.conditionImmunities?.map((id) => (id === "exhaustion" ? "exhausted" : id))],
    ["Magic resistance", creature.magicResistance ? "advantage on saves against magic" : ""],
    ["Legendary resistance", legendaryResistance ? `${legendaryResistance} a day` : ""],
    ["Legendary actions", legendaryActions ? `${legendaryActions} a round` : ""],
    ["Spell slots", showSlots(creature)],
    ["Spells by name", creature.spellNames],
    ["Now", showWounds(creature)],
    ["Used", showUses(creature)],
  ];
  return lines.map(([label, words = ""]) => [label, [words].flat().join(", ")] as const).filter(([, words]) => words);
}
