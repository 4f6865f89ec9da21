/** Ships that live, think or walk after death. */
import { boundsOf, type DiceExpression, meanOf, parseDice, showDice } from "../../../core/dice-notation.ts";
import { ASSUMED, FILE, fromStat, RULING, TEXT } from "../../../core/origin.ts";
import { type Trace, trace } from "../../../core/trace.ts";
import { scoreModifier } from "../../../creature/modifiers.ts";
import type { Design } from "./design.ts";

export interface Score {
  readonly modification: string;
  readonly option: "intelligence" | "wisdom" | "skillRoll" | "charisma";
  readonly name: string;
  readonly dice: DiceExpression;
}

const ANIMAL_MIND: Score = {
  modification: "living-ship",
  option: "intelligence",
  name: "Intelligence",
  dice: parseDice("1d3-1"),
};
const INTELLIGENCE: Score = {
  modification: "awaken-ship",
  option: "intelligence",
  name: "Intelligence",
  dice: parseDice("3d6"),
};
const WISDOM: Score = { modification: "awaken-ship", option: "wisdom", name: "Wisdom", dice: parseDice("3d6") };
const SKILLS: Score = { modification: "awaken-ship", option: "skillRoll", name: "Skill dice", dice: parseDice("5d4") };
const CHARISMA: Score = { modification: "ghost-ship", option: "charisma", name: "Charisma", dice: parseDice("2d4+10") };
const LEAST_SKILL_POINTS = 5;

/** The scores that this ship rolls for, in the order they are rolled. */
export function scoresOf(design: Design): Score[] {
  const asleep = design.has("living-ship") ? [ANIMAL_MIND] : [];
  const mind = design.has("awaken-ship") ? [INTELLIGENCE, WISDOM, SKILLS] : asleep;
  return design.has("ghost-ship") ? [...mind, CHARISMA] : mind;
}

export function keptScore({ fitted }: Design, { modification, option }: Score): number | undefined {
  return fitted.get(modification)?.entries[0][option];
}

function scoreTrace(design: Design, score: Score): Trace {
  const { name, dice, modification } = score;
  const kept = keptScore(design, score);
  if (kept === undefined)
    return trace(Math.floor(meanOf(dice)), `The average of ${showDice(dice)}, until it is rolled`, ASSUMED);
  const { min: least, max: most } = boundsOf(dice);
  if (kept < least || kept > most) {
    design.sheet.finding({
      id: "score-out-of-range",
      severity: "warning",
      message: `${name} is rolled on ${showDice(dice)}, which cannot give ${kept}.`,
      cause: ["modifications", modification],
      fix: { label: `Give a score from ${least} to ${most}, or roll it` },
    });
  }
  return trace(kept, `Rolled on ${showDice(dice)}`, FILE);
}

export function life(design: Design, hitDice: number | null): void {
  const { sheet } = design;
  if (design.has("living-ship")) {
    const each = design.number("dice-a-healing");
    const healing = trace(hitDice, "Hit Dice", fromStat("hitDice")).divide(
      each.value,
      "Hit Dice for each point",
      each.origin,
    );
    sheet.stat("healing", healing.roundDown(1, "Rounded down", RULING));
  }
  if (design.has("awaken-ship")) {
    const intelligence = sheet.known("intelligence", scoreTrace(design, INTELLIGENCE));
    sheet.stat("wisdom", scoreTrace(design, WISDOM));
    const points = scoreTrace(design, SKILLS)
      .add(
        SKILLS.dice.count * scoreModifier(intelligence),
        "The Intelligence modifier, on each die",
        fromStat("intelligence"),
      )
      .atLeast(LEAST_SKILL_POINTS, `Never fewer than ${LEAST_SKILL_POINTS}`, TEXT);
    sheet.stat("skillPoints", points);
  } else if (design.has("living-ship")) {
    sheet.stat("intelligence", scoreTrace(design, ANIMAL_MIND));
  }
}

/** A ghost ship's Charisma. */
export function charisma(design: Design): number | undefined {
  return design.has("ghost-ship") ? design.sheet.known("charisma", scoreTrace(design, CHARISMA)) : undefined;
}
