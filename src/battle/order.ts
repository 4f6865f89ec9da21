/** An order is declared once. Its type, its parser, its form and its button all come from that. */
import type { Dice } from "../core/dice.ts";
import type { Spot } from "./decks/scene.ts";
import type { BattleHooks } from "./hooks.ts";
import type { Log } from "./log.ts";
import type { AttackOdds, CheckOdds } from "./odds/chances.ts";
import type { OrderFields, Values } from "./order-fields.ts";
import type { Refused } from "./refusal.ts";
import type { Battle, Character, Unit, Vessel } from "./state.ts";

/** An order as it is given: plain data. `do` names the order, and the other fields are that order's own. */
export interface Command {
  readonly do: string;
}

export type CommandWith<Name extends string, F extends OrderFields> = { readonly do: Name } & Values<F>;

/** The squares of an area, and the ids of the creatures and hulls in it. */
export interface Template {
  readonly squares: readonly Spot[];
  readonly caught: readonly string[];
  /** Of each squad, it has room for no more than these. */
  readonly most?: number;
}

export type ShotOdds<B, Actor> = (battle: B, actor: Actor, command: Command) => AttackOdds | undefined;

/** `Actor` is the unit whose turn it is or, for a GM's order with an `id`, the one that it names. */
export interface Order<B extends Battle, Actor, Name extends string, F extends OrderFields, V = Values<F>> {
  readonly do: Name;
  readonly fields: F;
  /** How it is typed: words, with each field in braces. What is in `[…]` may be left out, all of it together. */
  readonly phrase?: string;
  /** What a menu calls it. */
  readonly name: string;
  readonly about: string;
  /** The words on the button for one form of it. Its name, if left out. */
  label?(command: V, nameOf: (id: string) => string, known: B): string;
  /** The kind that the actor must be. Either, if left out. */
  readonly by?: Unit["kind"];
  /** The crew post that gives it. The GM's orders are never offered, and work at any time. */
  readonly post: string | ((command: V) => string);
  /** It works the weapons of other posts, so a player cannot give it while another holds one. */
  worksEveryWeapon?(command: V): boolean;
  readonly afterTheEnd?: boolean;
  /** It is an attack of some kind, so that a round in which it is offered is not an empty one. */
  readonly hostile?: boolean;
  /** Adds each form of the order that is legal now and worth a thought. */
  offer?(battle: B, actor: Actor, into: ({ readonly do: NoInfer<Name> } & V)[], hooks: BattleHooks<B>): void;
  /** For a GM's order: adds each form that is worth offering out of turn. */
  offerAside?(battle: B, into: ({ readonly do: NoInfer<Name> } & V)[], hooks: BattleHooks<B>): void;
  /** For a legal command. */
  odds?(battle: B, actor: Actor, command: V, hooks: BattleHooks<B>): AttackOdds;
  /** For a legal command that is several shots, each of which `oddsOf` can work out. */
  oddsOfShots?(battle: B, actor: Actor, command: V, hooks: BattleHooks<B>, oddsOf: ShotOdds<B, Actor>): AttackOdds;
  /** The ability check that a legal command will roll. */
  checkOdds?(battle: B, actor: Actor, command: V): CheckOdds | undefined;
  /** For a legal command that covers an area of the decks. */
  template?(battle: B, actor: Actor, command: V, hooks: BattleHooks<B>): Template | undefined;
  /** Rolls the dice that it is likely to need, and changes nothing. An order with this has them all asked for at once. */
  rehearse?(battle: B, actor: Actor, command: V, dice: Dice, hooks: BattleHooks<B>): void;
  check?(battle: B, actor: Actor, command: V, hooks: BattleHooks<B>): Refused;
  play(battle: B, actor: Actor, command: V, dice: Dice, log: Log | undefined, hooks: BattleHooks<B>): void;
  /** Uses up what the order would have, when something that its giver could not know of stops it. */
  spend?(actor: Actor): void;
}

/** For lists of orders, whatever each one's actor and fields. */
// biome-ignore lint/suspicious/noExplicitAny: `rulesFromOrders` hands each order only its own kind of actor and command
export type AnyOrder = Order<any, any, string, OrderFields, any>;

/** The commands of an order, or of a union of them. */
export type CommandOf<O> = O extends { readonly do: infer Name extends string; readonly fields: infer F }
  ? F extends OrderFields
    ? CommandWith<Name, F>
    : never
  : never;

export type Declare<B extends Battle, Actor> = <const Name extends string, F extends OrderFields>(
  order: Order<B, Actor, Name, F>,
) => Order<B, Actor, Name, F>;

/** Gives the function that declares the orders of one kind of actor. */
export function ordersFor<B extends Battle, Actor>(by?: Unit["kind"]): Declare<B, Actor> {
  return (order) => ({ by, ...order });
}

export const unitOrder = ordersFor<Battle, Unit>();
export const shipOrder = ordersFor<Battle, Vessel>("ship");
export const characterOrder = ordersFor<Battle, Character>("character");

/** The `offer` of an order with only a few forms, which is each that `whyNot` lets through. */
export function offerEach<B, Actor, const C>(
  whyNot: (battle: B, actor: Actor, form: NoInfer<C>) => Refused,
  ...forms: readonly C[]
): (battle: B, actor: Actor, into: { push(form: NoInfer<C>): unknown }) => void {
  return (battle, actor, into) => {
    for (const form of forms) if (whyNot(battle, actor, form) === undefined) into.push(form);
  };
}

/** For a ship's move. One that is stopped by something unseen ends her movement. */
export const AT_THE_HELM = {
  post: "helm",
  spend(ship: { halted: boolean }): void {
    ship.halted = true;
  },
};
