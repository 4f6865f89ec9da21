import { clamp } from "./clamp.ts";
import type { Step, Trace, Value } from "./trace.ts";
import { counted, showNumber, showSigned, titleOf } from "./wording.ts";

/** How a number reads. */
export interface Measure {
  /** In the players' words: "Armor Class". */
  readonly label: string;
  /** Follows the number as it is: "gp", "ft", "d10". A pair is a singular and its plural: ["ton", "tons"]. */
  readonly unit?: string | readonly [string, string];
  /** A modifier, shown with its sign. */
  readonly signed?: boolean;
  /** The value is one of these words, lowest first. Steps count rungs from 0. */
  readonly ladder?: readonly string[];
}

/** A number that can be opened to show its steps. */
export interface Figure extends Measure {
  readonly value: Value;
  readonly steps: readonly Step[];
  /** What the steps alone do not tell, such as why a big ship is so easy to hit. */
  readonly note?: string;
}

export function figure({ label, unit, signed, ladder }: Measure, traced: Trace, note?: string): Figure {
  const { value, steps } = traced;
  const shown = ladder && typeof value === "number" ? (ladder[value] ?? null) : value;
  // Spelt out, not spread: a sheet has dozens of these, and objects of one shape are far quicker to make.
  return { label, value: shown, unit, signed, ladder, note, steps };
}

/** A value with its unit: "24,000 gp", "¼ ton", "Poor", "Unknown". */
export function showValue(value: Value, { unit, signed }: Omit<Measure, "label"> = {}): string {
  if (value === null) return "Unknown";
  if (typeof value === "string") return titleOf(value);
  if (typeof unit === "object") return counted(value, ...unit);
  const number = signed ? showSigned(value) : showNumber(value);
  if (!unit) return number;
  return /^(d\d+|%)$/.test(unit) ? `${number}${unit}` : `${number} ${unit}`;
}

export function showFigure(shown: Figure): string {
  return showValue(shown.value, shown);
}

function showRunning(value: Value, { ladder }: Measure): string {
  if (!ladder || typeof value !== "number") return value === null ? "?" : showValue(value);
  const rung = clamp(value, 0, ladder.length - 1);
  const name = titleOf(ladder[rung] ?? "");
  return rung === value ? name : `${name} ${showSigned(value - rung)}`;
}

/** The two columns of numbers beside a step's label: what it does ("+3", "× 2") and the value after it. */
export function showStep({ operation, amount, result }: Step, measure: Measure): { change: string; result: string } {
  const plain = typeof amount === "number" ? showNumber(amount) : "?";
  const changes: Record<Step["operation"], string> = {
    set: "",
    add: typeof amount === "number" ? showSigned(amount) : "+ ?",
    multiply: `× ${plain}`,
    divide: `÷ ${plain}`,
    root: amount === 3 ? "∛" : "√",
    round: "≈",
    "round-down": "↓",
    "round-up": "↑",
    "at-least": `≥ ${showRunning(amount, measure)}`,
    "at-most": `≤ ${showRunning(amount, measure)}`,
  };
  return { change: changes[operation], result: showRunning(result, measure) };
}
