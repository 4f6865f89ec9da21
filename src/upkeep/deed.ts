/** Anything that can be entered in the logbook. The command line and the app both build their forms from these. */
import type { Dice } from "../core/dice.ts";
import { amount, type Bounds, type Field, flag, oneOf, text, whole } from "../core/fields.ts";
import { titleOf } from "../core/wording.ts";
import type { ShipFile } from "../ship/ship-file.ts";
import type { Draft, ShipDraft } from "./draft.ts";
import type { Named } from "./lent.ts";
import type { Quote, Refusal } from "./refusal.ts";
import type { CampaignState } from "./state.ts";

export interface Choice {
  readonly value: string;
  readonly label: string;
}

/** What has been given so far. */
export type Typed = Readonly<Record<string, unknown>>;

export interface Param<Value = unknown> {
  readonly label: string;
  /**
   * A `ship`, `creature`, `pack`, `tables`, `scenario` or `battle` is handed over already read. `money` may be typed
   * with its currency. `choices` are any number of them, with commas between.
   */
  readonly kind:
    | "number"
    | "money"
    | "text"
    | "flag"
    | "choice"
    | "choices"
    | "ship"
    | "creature"
    | "pack"
    | "tables"
    | "scenario"
    | "battle"
    | "picture";
  readonly field: Field<Value>;
  /** Text that may run to several lines. */
  readonly isLong?: boolean;
  readonly choices?: (her: ShipDraft | undefined, typed: Typed, state?: CampaignState) => readonly Choice[];
  /** What holds if it is left out. Without this, it must be given. */
  readonly otherwise?: string;
  /** The one of its `choices` that holds if it is left out, so that a form need not offer that twice. */
  readonly usually?: string;
  /** Whether it means anything for this ship, with the rest as they are. A form leaves it out if not. */
  readonly concerns?: (her: ShipDraft, typed: Typed) => boolean;
  /** As `concerns`, for a deed that is about no one ship. */
  readonly shown?: (typed: Typed) => boolean;
  /** The setting that gives it its meaning. A form empties it when that changes. */
  readonly follows?: string;
  /** For an id that must be given: what a form gives, so that it need ask only for a name. */
  readonly idFor?: (name: string, state: CampaignState) => string;
  /** On the command line it is an argument, not an option. */
  readonly positional?: boolean;
}

export type Params = Readonly<Record<string, Param>>;
export type Args<P extends Params> = { readonly [Name in keyof P]: P[Name] extends Param<infer Value> ? Value : never };

interface Entry<P extends Params, On> {
  /** No two deeds, of whatever system, have the same. */
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly params: P;
  /** Which dice it takes, in order. */
  readonly dice?: string;
  /** Both throw Refused. */
  quote?(on: On, args: Args<P>): Quote;
  act(on: On, args: Args<P>, dice: Dice): void;
}

export interface CampaignDeed<P extends Params = Params> extends Entry<P, Draft> {
  readonly on: "campaign";
  /** What its money is counted in. For a ship's deed it is hers. */
  currency?(draft: Draft, typed: Typed): string | undefined;
}

export interface ShipDeed<P extends Params = Params, Ship extends ShipFile = ShipFile>
  extends Entry<P, ShipDraft<Ship>> {
  readonly on: "ship";
  /** Whether her system has it at all. A system's own deeds are only ever offered to its own ships. */
  concerns?(her: ShipDraft): boolean;
  /** Why it cannot be done to her now, whatever is asked. */
  whyNot?(her: ShipDraft<Ship>): Refusal | undefined;
}

export type Deed = CampaignDeed | ShipDeed;

export function shipDeed<P extends Params, Ship extends ShipFile = ShipFile>(
  deed: Omit<ShipDeed<P, Ship>, "on">,
): ShipDeed {
  return { on: "ship", ...deed } as unknown as ShipDeed;
}

export function campaignDeed<P extends Params>(deed: Omit<CampaignDeed<P>, "on">): CampaignDeed {
  return { on: "campaign", ...deed } as CampaignDeed;
}

/** What holds for a setting that is left out, in a deed that changes only what it is given. */
export const UNCHANGED = "unchanged";

export function optional<Value>(param: Param<Value>, otherwise: string): Param<Value | undefined> {
  return { ...param, field: param.field.optional(), otherwise };
}

export function usually<Id extends string>(param: Param<Id>, choice: Id): Param<Id | undefined> {
  return { ...optional(param, choice), usually: choice };
}

export function positional<Value>(param: Param<Value>): Param<Value> {
  return { ...param, positional: true };
}

export function numberParam(label: string, bounds?: Bounds): Param<number> {
  return { label, kind: "number", field: amount(bounds) };
}

export function moneyParam(label: string, bounds?: Bounds): Param<number> {
  return { label, kind: "money", field: amount(bounds) };
}

export function wholeParam(label: string, bounds?: Bounds): Param<number> {
  return { label, kind: "number", field: whole(bounds) };
}

const LONG_TEXT = 1000;

export function textParam(label: string, most?: number): Param<string> {
  return { label, kind: "text", field: text(most), isLong: most !== undefined && most >= LONG_TEXT };
}

export function flagParam(label: string): Param<boolean | undefined> {
  return optional({ label, kind: "flag", field: flag() }, "no");
}

export function choiceParam<const Id extends string>(label: string, ids: readonly Id[]): Param<Id> {
  const choices = ids.map((value) => ({ value, label: titleOf(value) }));
  return { label, kind: "choice", field: oneOf(label.toLowerCase(), ids), choices: () => choices };
}

/** A choice among a ship's own tables, which the deed checks for itself. */
export function tableParam<Ship extends ShipFile = ShipFile>(
  label: string,
  choices: (her: ShipDraft<Ship>, typed: Typed) => readonly Named[],
): Param<string> {
  return {
    label,
    kind: "choice",
    field: text(),
    choices: (her, typed) =>
      her ? choices(her as ShipDraft<Ship>, typed).map(({ id, name }) => ({ value: id, label: name })) : [],
  };
}
