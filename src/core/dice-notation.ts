import * as z from "zod";
import type { Dice } from "./dice.ts";
import type { Field } from "./fields.ts";
import { InputError } from "./input-error.ts";
import { LIMITS } from "./limits.ts";
import { showNumber } from "./wording.ts";

/** `NdM+K`. A plain number has no dice. */
export interface DiceExpression {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

const NOTATION = /^(?:(\d*) ?d ?(\d+)(?: ?([+-]) ?(\d{1,9}))?|(\d{1,9}))$/;

export function parseDice(notation: string): DiceExpression {
  const match = NOTATION.exec(notation.replace(/\s+/g, " ").trim().toLowerCase().replace(/[−–]/, "-"));
  if (!match) {
    throw new InputError(`${JSON.stringify(notation.slice(0, 40))} is not dice. Write them like 3d10 or 2d6+1.`);
  }
  const [, many, faces, sign, bonus = "0", flat] = match;
  if (flat !== undefined) return { count: 0, sides: 1, bonus: Number(flat) };
  const [count, sides] = [Number(many || 1), Number(faces)];
  if (count > LIMITS.dicePerRoll) throw new InputError(`The limit is ${showNumber(LIMITS.dicePerRoll)} dice a roll.`);
  if (sides < 1 || sides > LIMITS.sidesPerDie) {
    throw new InputError(`A die has from 1 to ${showNumber(LIMITS.sidesPerDie)} sides.`);
  }
  return { count, sides, bonus: sign === "-" ? 0 - Number(bonus) : Number(bonus) };
}

export function showDice({ count, sides, bonus }: DiceExpression): string {
  if (count === 0) return String(bonus);
  return `${count}d${sides}${bonus === 0 ? "" : bonus > 0 ? `+${bonus}` : bonus}`;
}

export function rollDice(
  { count, sides, bonus }: DiceExpression,
  dice: Dice,
  purpose: string,
  roller?: string,
): number {
  return (count > 0 ? dice.roll(count, sides, purpose, roller) : 0) + bonus;
}

export function meanOf({ count, sides, bonus }: DiceExpression): number {
  return (count * (sides + 1)) / 2 + bonus;
}

/** Dice in a file, kept as their tidy notation. */
export function diceField(): Field<string> {
  return z.preprocess((input, context) => {
    if (typeof input !== "string" && typeof input !== "number") return input;
    try {
      return showDice(parseDice(String(input)));
    } catch (error) {
      context.addIssue({ code: "custom", message: (error as InputError).message });
      return input;
    }
  }, z.string("Give dice, such as 3d10 or 2d6+1."));
}
