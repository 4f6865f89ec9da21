/** What each post can do now, in the players' words and with its odds. */

import { holderOf } from "../battle/crew-actions/working.ts";
import type { CheckOdds } from "../battle/odds/chances.ts";
import type { AnyOrder, Command } from "../battle/order.ts";
import type { OrderField } from "../battle/order-fields.ts";
import { orderOf, showCommand } from "../battle/phrases.ts";
import { GM, type Post, playerAt, postsSeen } from "../battle/posts.ts";
import type { BattleRules } from "../battle/rules.ts";
import { END } from "../battle/shared-orders.ts";
import type { Battle } from "../battle/state.ts";
import { activeUnit, findUnit } from "../battle/units.ts";
import type { BattleView, Viewer } from "../battle/view.ts";
import { type CommandOdds, commandOdds } from "./command-odds.ts";
import { type Seat, viewerOf, whyNotTheirs } from "./seats.ts";

/** One legal order, ready to be a button. */
export interface Option {
  readonly command: Command;
  /** As it would be typed. */
  readonly typed: string;
  /** The name of its order, which it shares with that order's other forms, and what that order does. */
  readonly name: string;
  readonly about: string;
  readonly label: string;
  /** The unit that it is aimed at or about. */
  readonly target?: string;
  readonly odds?: CommandOdds;
  readonly check?: CheckOdds;
  readonly hostile: boolean;
}

export interface Duty extends Post {
  readonly player: string | null;
  /** The name of the character at the post. */
  readonly holder?: string;
  readonly options: readonly Option[];
}

/** Fields that hold an id, but not that of a unit at which the order is aimed. */
const NO_TARGETS = ["id", "action", "post", "ship"];

function targetOf(order: AnyOrder, command: Command): string | undefined {
  for (const name in order.fields) {
    const { typedAs } = order.fields[name] as OrderField;
    if ((typedAs !== "id" && typedAs !== "ids") || NO_TARGETS.includes(name)) continue;
    const ids = (command as unknown as Record<string, string | string[] | undefined>)[name];
    return typeof ids === "string" ? ids : ids?.[0];
  }
  return undefined;
}

/** For a legal command, in the battle as the viewer knows it. */
export function optionOf(rules: BattleRules, known: Battle, command: Command, viewer: Viewer): Option {
  const order = orderOf(rules.orders, command) as AnyOrder;
  const { name, about } = order;
  const label = order.label?.(command, (id) => findUnit(known, id)?.name ?? id, known) ?? name;
  const target = targetOf(order, command);
  const odds = target === undefined ? undefined : commandOdds(rules, known, command, viewer);
  const check = order.checkOdds?.(known, activeUnit(known), command);
  return {
    command,
    typed: showCommand(rules.orders, command),
    name,
    about,
    label,
    ...(target && { target }),
    ...(odds && { odds }),
    ...(check && { check }),
    hostile: order.hostile === true,
  };
}

/** What the GM may do out of turn, as a post of the GM's own. */
export function asidesOf(rules: BattleRules, battle: Battle): Duty[] {
  const options = rules.asides(battle).map((command) => optionOf(rules, battle, command, "gm"));
  return options.length > 0 ? [{ id: GM, name: "Legendary actions", player: null, options }] : [];
}

/** Each post of the unit whose turn it is that `shows` lets through, even one with nothing to do. */
export function dutiesOf(
  rules: BattleRules,
  known: Battle,
  view: BattleView,
  seat: Seat,
  shows: (post: string) => boolean,
): Duty[] {
  const actor = activeUnit(known);
  if (!actor) return [];
  const ship = view.ships.find(({ id }) => id === actor.id);
  const posts = postsSeen(ship).filter(({ id }) => shows(id));
  const options = new Map(posts.map(({ id }): [string, Option[]] => [id, []]));
  for (const command of rules.options(known)) {
    const own = options.get(rules.postOf(known, command));
    // Any player may be done, with whichever posts they have.
    const list = own ?? (command.do === END.do && seat.kind === "player" ? [...options.values()].at(-1) : undefined);
    if (list && (seat.kind !== "player" || !whyNotTheirs(rules, known, seat, command)))
      list.push(optionOf(rules, known, command, viewerOf(seat)));
  }
  return posts.map(({ id, name }) => {
    const holder = actor.kind === "ship" && holderOf(known, actor, id)?.name;
    return { id, name, player: playerAt(actor, id), ...(holder && { holder }), options: options.get(id) ?? [] };
  });
}
