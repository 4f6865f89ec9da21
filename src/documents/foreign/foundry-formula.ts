/** Foundry's formulas, which refer to the actor (`3d10 + @mod`), and its units. */

import { type DiceExpression, parseDice } from "../../core/dice-notation.ts";
import { InputError } from "../../core/input-error.ts";
import { scoreModifier } from "../../creature/modifiers.ts";
import { at, numberAt, textAt } from "./loose.ts";

/** Foundry's own round figures, in feet, tons, gold and miles an hour. */
// biome-ignore format: by what they measure
const UNITS = new Map([
  ["m", 10 / 3], ["mi", 5280], ["km", 10_000 / 3],
  ["lb", 1 / 2000], ["kg", 2.5 / 2000], ["Mg", 1.25],
  ["pp", 10], ["ep", 0.5], ["sp", 0.1], ["cp", 0.01],
  ["kph", 0.6],
]);

export function converted(value: number | undefined, unit: string): number | undefined {
  return value === undefined ? undefined : Math.round(value * (UNITS.get(unit) ?? 1) * 1e4) / 1e4;
}

export function measureAt(data: unknown, path: string, unitField = "units"): number | undefined {
  return converted(numberAt(data, `${path}.value`), textAt(data, `${path}.${unitField}`));
}

/** Before version 10, Foundry called it `data`. */
export function systemOf(document: unknown): unknown {
  return at(document, "system") ?? at(document, "data");
}

export function modifierOf(actor: unknown, ability: string): number {
  return scoreModifier(numberAt(actor, `abilities.${ability}.value`));
}

/** What a formula's references stand for. `actor` is its `system`, and `own` has those of the roll itself, such as `mod`. */
export interface RollData {
  readonly actor: unknown;
  readonly own?: Readonly<Record<string, number | string>>;
}

export function referredTo({ actor, own = {} }: RollData, path: string): number | string | undefined {
  if (Object.hasOwn(own, path)) return own[path];
  // A vehicle has no proficiency.
  if (path === "prof" || path === "attributes.prof") return 0;
  const ability = /^abilities\.(\w+)\.mod$/.exec(path)?.[1];
  return ability ? modifierOf(actor, ability) : numberAt(actor, path);
}

const LONGEST_FORMULA = 500;
const CALL = /\b(floor|ceil|round|max|min)\(((?:[^()]|\(-?\d+\))*)\)/g;

/** `max(1, (3))` and `floor((5) / 2)`, once their references have been filled in. */
function called(name: "floor" | "ceil" | "round" | "max" | "min", inside: string): number {
  const values = inside.split(",").map((term) => {
    const [over = Number.NaN, under = 1, ...more] = term
      .split("/")
      .map((side) => numberFromFormula(side, { actor: {} }) ?? Number.NaN);
    return more.length > 0 ? Number.NaN : over / under;
  });
  return name === "max" || name === "min" ? Math[name](...values) : Math[name](values[0] ?? Number.NaN);
}

/** Undefined if it has anything that Keelson's dice have not, such as a reroll. An empty one is 0. */
export function diceFrom(formula: string, data: RollData): DiceExpression | undefined {
  if (formula.length > LONGEST_FORMULA) return undefined;
  const plain = formula
    .replace(/\[[^\]]{0,100}\]/g, "")
    .replace(/@([a-z](?:[\w.]|-(?=[a-z]))*)/gi, (_, path) => `(${referredTo(data, path)})`)
    .replace(CALL, (_, name, inside) => `(${called(name, inside)})`)
    // `(@level)d6` counts its dice with a number.
    .replace(/\(+(\d+)\)+(?=d\d)/g, "$1");
  // In Foundry, `2d6x6` explodes on a 6.
  if (/x/i.test(plain)) return undefined;
  try {
    return parseDice(plain.trim() || "0");
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Undefined if it is more than plain arithmetic. An empty one is 0. */
export function numberFromFormula(formula: string, data: RollData): number | undefined {
  const dice = diceFrom(formula, data);
  return dice?.count === 0 ? dice.bonus : numberAt({ formula }, "formula");
}
