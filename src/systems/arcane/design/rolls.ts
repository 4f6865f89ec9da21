/** The dice that are rolled once for a design and kept in its file. */

import type { Dice } from "../../../core/dice.ts";
import { rollDice, showDice } from "../../../core/dice-notation.ts";
import type { Edit } from "../../../core/edit.ts";
import { LIMITS } from "../../../core/limits.ts";
import { showNumber, showSigned } from "../../../core/wording.ts";
import type { DesignRoll } from "../../../ship/system.ts";
import { HIT_DICE } from "../data/rulings.ts";
import { shipwrightDc, showShakedown } from "./architecture.ts";
import { Design } from "./design.ts";
import { hitDice, rollHitDice } from "./hit-points.ts";
import { keptScore, scoresOf } from "./life.ts";
import { shakedownRollOdds } from "./shakedown-odds.ts";
import type { ArcaneShip, Architecture, ShakedownDice } from "./ship.ts";

/** `checks` has the story of each, the one that succeeds last. */
export function rollChecks(ship: ArcaneShip, dice: Dice): { checks: string[][]; edits: Edit[] } {
  const skill = ship.design?.skill ?? 0;
  const dc = shipwrightDc(new Design(ship));
  const checks: string[][] = [];
  let flaw: Architecture["flaw"];
  for (let failedChecks = 0; ; failedChecks++) {
    const face = dice.roll(1, 20, "Profession (shipwright)");
    const check = `Check ${failedChecks + 1}: ${face} ${showSigned(skill)} = ${showNumber(face + skill)} against DC ${dc}.`;
    if (face + skill >= dc) {
      const edits = [
        { path: ["design", "failedChecks"], value: failedChecks },
        { path: ["design", "flaw"], value: flaw },
      ];
      return { checks: [...checks, [`${check} The plans are done.`]], edits };
    }
    const story = [`${check} Another week's work.`];
    checks.push(story);
    if (face !== 1 || flaw) continue;
    if (ship.fillIns === false) {
      story.push("A critical failure: the GM decides what is wrong with the ship.");
    } else {
      flaw = dice.roll(1, 2, "the kind of blunder") === 1 ? "maneuverability" : "structure";
      story.push(`A blunder in the ship's ${flaw} goes unnoticed (Keelson's fill-in).`);
    }
  }
}

export const PLANS_ROLL: DesignRoll<ArcaneShip> = {
  id: "plans",
  name: "Shipwright's checks",
  about:
    "A d20 a week until one meets the DC. The first check that fails on a 1 is a blunder, and a d2 says which kind.",
  whyNot(ship): string | undefined {
    const skill = ship.design?.skill;
    if (skill === undefined) return "Give the shipwright's Profession (shipwright) bonus first, as design.skill.";
    const dc = shipwrightDc(new Design(ship));
    return 20 + skill < dc
      ? `A shipwright with ${showSigned(skill)} can never meet DC ${dc}. Hire a better one.`
      : undefined;
  },
  isRolled: (ship) => ship.design?.failedChecks !== undefined,
  roll(ship, dice): { story: string[]; edits: Edit[] } {
    const { checks, edits } = rollChecks(ship, dice);
    return { story: checks.flat(), edits };
  },
};

function pair(dice: Dice, stat: string): ShakedownDice {
  return { plus: dice.roll(1, 6, `${stat}, plus die`), minus: dice.roll(1, 6, `${stat}, minus die`) };
}

export const SHAKEDOWN_ROLL: DesignRoll<ArcaneShip> = {
  id: "shakedown",
  odds: shakedownRollOdds,
  name: "Shakedown cruise",
  about: "Four d6: plus and minus for maneuverability, then plus and minus for Armor Class.",
  whyNot: () => undefined,
  isRolled: (ship) => ship.design?.shakedown !== undefined,
  roll(_ship, dice): { story: string[]; edits: Edit[] } {
    const value = { maneuverability: pair(dice, "maneuverability"), armorClass: pair(dice, "Armor Class") };
    return {
      story: [
        `Maneuverability: ${showShakedown(value.maneuverability)}.`,
        `Armor Class: ${showShakedown(value.armorClass)}.`,
      ],
      edits: [{ path: ["design", "shakedown"], value }],
    };
  },
};

const scores: DesignRoll<ArcaneShip> = {
  id: "scores",
  name: "Ability scores",
  about: "Awakened: 3d6 Intelligence, 3d6 Wisdom, 5d4 skills. Only living: 1d3. Then, for a ghost ship, 2d4.",
  whyNot: (ship) =>
    scoresOf(new Design(ship)).length > 0 ? undefined : "Only a living, awakened or ghost ship has scores.",
  isRolled(ship): boolean {
    const design = new Design(ship);
    return scoresOf(design).some((score) => keptScore(design, score) !== undefined);
  },
  roll(ship, dice): { story: string[]; edits: Edit[] } {
    const design = new Design(ship);
    const entries = [...ship.modifications];
    const story = scoresOf(design).map(({ modification: id, option, name, dice: notation }) => {
      const value = rollDice(notation, dice, name);
      // One that the culture brought is not in the file until it has something to keep.
      const listed = entries.findIndex((entry) => entry.id === id);
      const index = listed < 0 ? entries.length : listed;
      entries[index] = { id, count: 1, ...entries[index], [option]: value };
      return `${name}: ${value} on ${showDice(notation)}.`;
    });
    return { story, edits: [{ path: ["modifications"], value: entries }] };
  },
};

const hitDiceRoll: DesignRoll<ArcaneShip> = {
  id: "hit-dice",
  name: "Hit Dice",
  about: "A d10 for each Hit Die, the die for any fraction first.",
  whyNot(ship): string | undefined {
    if (ship.rulings[HIT_DICE] !== "rolled") return `Hit Dice are rolled only under the ruling ${HIT_DICE}: rolled.`;
    const count = hitDice(new Design(ship));
    if (count === null) return "The number of Hit Dice is unknown.";
    return count > LIMITS.dicePerRoll
      ? `The limit is ${showNumber(LIMITS.dicePerRoll)} dice a roll. Give their total by hand.`
      : undefined;
  },
  isRolled: (ship) => ship.hitDiceRoll !== undefined,
  roll(ship, dice): { story: string[]; edits: Edit[] } {
    const count = hitDice(new Design(ship)) ?? 0;
    const value = rollHitDice(count, dice);
    return {
      story: [`${showNumber(count)}d10 come to ${showNumber(value)}.`],
      edits: [{ path: ["hitDiceRoll"], value }],
    };
  },
};

export const ROLLS: readonly DesignRoll<ArcaneShip>[] = [PLANS_ROLL, SHAKEDOWN_ROLL, scores, hitDiceRoll];
