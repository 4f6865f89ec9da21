/** Anything that can be entered in the logbook. The command line and the app both build their forms from these. */
import type { Dice } from "../core/dice.ts";
import { amount, type Bounds, type Field, flag, oneOf, text, whole } from "../core/fields.ts";
import type { Figure } from "../core/figure.ts";
import { titleOf } from "../core/wording.ts";
import type { Page } from "./page.ts";
import type { Berth } from "./state.ts";

export interface Choice {
  readonly value: string;
  readonly label: string;
}

/** What has been given so far. */
export type Typed = Readonly<Record<string, unknown>>;

export interface Param<Value = unknown> {
  readonly label: string;
  /** A `ship`, `pack` or `battle` is handed over already read. */
  readonly kind: "number" | "text" | "flag" | "choice" | "ship" | "pack" | "battle";
  readonly field: Field<Value>;
  readonly choices?: (berth: Berth | undefined, typed: Typed) => readonly Choice[];
  /** What holds if it is left out. Without this, it must be given. */
  readonly otherwise?: string;
  /** Whether it means anything for this ship, with the rest as they are. A form leaves it out if not. */
  readonly concerns?: (berth: Berth, typed: Typed) => boolean;
  /** On the command line it is an argument, not an option. */
  readonly positional?: boolean;
}

export type Params = Readonly<Record<string, Param>>;
export type Args<P extends Params> = { readonly [Name in keyof P]: P[Name] extends Param<infer Value> ? Value : never };

/** What can be known before it is done, and before any die is rolled. */
export interface Quote {
  readonly figures: readonly Figure[];
  readonly remarks?: readonly string[];
  readonly warnings?: readonly string[];
}

export interface Deed<P extends Params = Params, On extends Berth | undefined = Berth | undefined> {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  /** Given for a deed that concerns one ship: whether her system has it at all. */
  readonly concerns?: (berth: Berth) => boolean;
  /** Why it cannot be done to her now, whatever is asked. */
  readonly whyNot?: (berth: Berth) => string | undefined;
  readonly params: P;
  /** Which dice it takes, in order. */
  readonly dice?: string;
  /** Both throw Refused. */
  quote?(page: Page, berth: On, args: Args<P>): Quote;
  act(page: Page, berth: On, args: Args<P>, dice: Dice): void;
}

export function shipDeed<P extends Params>(deed: Deed<P, Berth>): Deed {
  return { concerns: () => true, ...deed } as Deed;
}

export function campaignDeed<P extends Params>(deed: Deed<P, undefined>): Deed {
  return deed as Deed;
}

export function optional<Value>(param: Param<Value>, otherwise: string): Param<Value | undefined> {
  return { ...param, field: param.field.optional(), otherwise };
}

export function positional<Value>(param: Param<Value>): Param<Value> {
  return { ...param, positional: true };
}

export function numberParam(label: string, bounds?: Bounds): Param<number> {
  return { label, kind: "number", field: amount(bounds) };
}

export function wholeParam(label: string, bounds?: Bounds): Param<number> {
  return { label, kind: "number", field: whole(bounds) };
}

export function textParam(label: string, most?: number): Param<string> {
  return { label, kind: "text", field: text(most) };
}

export function flagParam(label: string): Param<boolean | undefined> {
  return optional({ label, kind: "flag", field: flag() }, "no");
}

export function choiceParam<const Id extends string>(label: string, ids: readonly Id[]): Param<Id> {
  const choices = ids.map((value) => ({ value, label: titleOf(value) }));
  return { label, kind: "choice", field: oneOf(label.toLowerCase(), ids), choices: () => choices };
}

/** A choice among a ship's own tables, which the deed checks for itself. */
export function tableParam(
  label: string,
  choices: (berth: Berth, typed: Typed) => readonly { id: string; name: string }[],
): Param<string> {
  return {
    label,
    kind: "choice",
    field: text(),
    choices: (berth, typed) => (berth ? choices(berth, typed).map(({ id, name }) => ({ value: id, label: name })) : []),
  };
}
