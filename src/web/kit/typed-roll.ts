import { type Dice, randomSeed, seededDice, typedDice } from "../../core/dice.ts";

/** Rolls with the faces that were typed, and Keelson's dice for the rest. `remarks` tell of any faces left over. */
export function rollWith<Result>(
  faces: readonly number[],
  roll: (dice: Dice) => Result,
): { result: Result; remarks: string[] } {
  const dice = typedDice(faces, seededDice(randomSeed()));
  const result = roll(dice);
  const unused = dice.unused();
  return { result, remarks: unused.length > 0 ? [`Dice not needed: ${unused.join(", ")}.`] : [] };
}
