import { type DiceExpression, meanOf, showDice } from "../core/dice-notation.ts";
import { type Distribution, distributionOf, maxOf } from "../core/distribution.ts";

export interface DiceOdds extends Distribution {
  readonly dice: string;
  readonly max: number;
  readonly mean: number;
  readonly deviation: number;
}

export function diceOdds(dice: DiceExpression): DiceOdds {
  const totals = distributionOf(dice);
  const mean = meanOf(dice);
  const deviation = Math.sqrt((dice.count * (dice.sides ** 2 - 1)) / 12);
  return { dice: showDice(dice), min: totals.min, max: maxOf(totals), mean, deviation, chances: totals.chances };
}
