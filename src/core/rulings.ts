import * as z from "zod";
import { amount, type Field, keyed, parseFlag } from "./fields.ts";
import { spelled, unknownWord } from "./ids.ts";
import { parseNumber } from "./typed-number.ts";

export type Choice = string | number | boolean;

/** A place where the rules allow more than one reading and tables disagree. */
export interface Ruling {
  /** The system's id, a dot and a name: `arcane.size-in-ac`. */
  readonly id: string;
  readonly name: string;
  /** What is unclear. */
  readonly question: string;
  /** The default comes first. */
  readonly choices: readonly [RulingChoice, ...RulingChoice[]];
  /** Any number in this range is a choice too. */
  readonly range?: { readonly min: number; readonly max: number };
}

export interface RulingChoice {
  readonly value: Choice;
  readonly label: string;
}

/** A ruling's id with the choice made. */
export type Choices = Readonly<Partial<Record<string, Choice>>>;

function choiceField({ choices, range }: Ruling): Field<Choice> {
  if (range) return amount(range);
  const values = choices.map(({ value }) => value);
  const words = values.map(String);
  return z.preprocess((input, context) => {
    const typed = String(input);
    const meant = [parseFlag(typed), parseNumber(typed), spelled(typed, words)];
    const choice = values.find((value) => meant.includes(value));
    if (choice === undefined) context.addIssue({ code: "custom", message: unknownWord("choice", typed, words) });
    return choice;
  }, z.literal(values));
}

export function choicesField(rulings: readonly Ruling[]): Field<Choices> {
  const byId = new Map(rulings.map((ruling) => [ruling.id, ruling]));
  return keyed("ruling", [...byId.keys()], (id) => choiceField(byId.get(id) as Ruling));
}

/** A choice for every one of `rulings`. A later layer beats an earlier one, and any layer beats the default. */
export function settle(rulings: readonly Ruling[], ...layers: readonly (Choices | undefined)[]): Choices {
  return Object.fromEntries(
    rulings.map(({ id, choices }) => [
      id,
      layers.findLast((layer) => layer?.[id] !== undefined)?.[id] ?? choices[0].value,
    ]),
  );
}
