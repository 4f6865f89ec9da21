import { type Dice, randomSeed, seededDice, typedDice } from "../core/dice.ts";
import { warn } from "./terminal.ts";

export interface DiceOptions {
  readonly dice?: readonly number[];
  readonly seed?: number;
}

/** Runs `roll` with the faces of `--dice` and then dice from `--seed`, and says if any face was left over. */
export function withDice<Result>(
  { dice: faces = [], seed = randomSeed() }: DiceOptions,
  roll: (dice: Dice) => Result,
): Result {
  const dice = typedDice(faces, seededDice(seed));
  const result = roll(dice);
  if (dice.unused().length > 0) warn(`Dice not needed: ${dice.unused().join(", ")}.`);
  return result;
}
