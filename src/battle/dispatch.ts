/** A system's battle rules are a list of orders. This finds each command's order and actor, and hands it over. */
import { cloneBattle } from "./clone.ts";
import { canWait, isIdle } from "./creatures/idle.ts";
import type { BattleHooks, ShipIn } from "./hooks.ts";
import { knownToPlayers } from "./known.ts";
import type { AttackOdds } from "./odds/chances.ts";
import type { AnyOrder, Command } from "./order.ts";
import { CHARACTER_POST, GM } from "./posts.ts";
import { type Refused, refusal } from "./refusal.ts";
import type { BattleRules } from "./rules.ts";
import { BEGIN } from "./shared-orders.ts";
import type { Battle, Unit } from "./state.ts";
import { readyTurn, settleBattle } from "./turn-order.ts";
import { looksUneventful } from "./uneventful.ts";
import { activeUnit, findUnit, sideName, unknownUnit } from "./units.ts";

/** What is read of an order for every command. Orders come in dozens of shapes, and are far quicker to read in one. */
type Handler = Pick<AnyOrder, "post" | "by" | "afterTheEnd" | "check" | "play">;

function handlerOf({ post, by, afterTheEnd, check, play }: AnyOrder): Handler {
  return { post, by, afterTheEnd, check, play };
}

/** The unit that a GM's order is about. */
function namedIn(order: Handler, command: Command): string | undefined {
  return order.post === GM ? (command as { id?: string }).id : undefined;
}

function actorOf(battle: Battle, order: Handler, command: Command): Unit | undefined {
  const id = namedIn(order, command);
  return id === undefined ? activeUnit(battle) : findUnit(battle, id);
}

function whyNotActor(battle: Battle, order: Handler, actor: Unit): Refused {
  if (battle.over && order.post !== GM && !(order.afterTheEnd && actor.status === "fighting")) {
    const winner = battle.winner === null ? "" : `: ${sideName(battle, battle.winner)} won`;
    return refusal("not-now", `The battle is over${winner}.`);
  }
  if (order.by === undefined || order.by === actor.kind) return undefined;
  return refusal("unable", `That order is for a ${order.by}, and ${actor.name} is not one.`);
}

type FromOrders =
  | "orders"
  | "feetPerUnit"
  | "asides"
  | "oddsOf"
  | "rehearse"
  | "templateOf"
  | "alongside"
  | "isQuiet"
  | "options"
  | "check"
  | "play"
  | "spend"
  | "postOf"
  | "knownToPlayers";

export function rulesFromOrders<B extends Battle, C extends Command>(
  orders: readonly AnyOrder[],
  hooks: BattleHooks<B>,
): Pick<BattleRules<B, C>, FromOrders> {
  const byName = new Map(orders.map((order) => [order.do, order]));
  const orderOf = (command: Command): AnyOrder => byName.get(command.do) as AnyOrder;
  const handlers = new Map(orders.map((order) => [order.do, handlerOf(order)]));
  const offeredTo = (kind: Unit["kind"]): AnyOrder[] => orders.filter(({ offer, by = kind }) => offer && by === kind);
  const offered = { ship: offeredTo("ship"), character: offeredTo("character") };
  return {
    orders,
    feetPerUnit: hooks.feetPerUnit,
    asides(battle): C[] {
      const into: C[] = [];
      if (battle.round > 0 && !battle.over) for (const order of orders) order.offerAside?.(battle, into, hooks);
      return into;
    },
    oddsOf(battle, command, ofShip): AttackOdds | undefined {
      const { odds, oddsOfShots } = orderOf(command);
      const actor = activeUnit(battle);
      if (oddsOfShots) return oddsOfShots(battle, actor, command, hooks, ofShip);
      return actor?.kind === "ship" ? ofShip(battle, actor, command) : odds?.(battle, actor, command, hooks);
    },
    rehearse: (battle, command, dice) => orderOf(command).rehearse?.(battle, activeUnit(battle), command, dice, hooks),
    templateOf: (battle, command) =>
      orderOf(command).template?.(battle, actorOf(battle, orderOf(command), command), command, hooks),
    alongside: (battle, one, other) => hooks.alongside(battle, one as ShipIn<B>, other as ShipIn<B>),
    isQuiet(real): boolean {
      if (real.units.some((unit) => unit.kind === "ship" && unit.decks?.fight)) return false;
      const battle = cloneBattle(real);
      return battle.order.every((_, turn) => {
        battle.turn = turn;
        const actor = activeUnit(battle) as Unit;
        if (actor.status !== "fighting") return true;
        readyTurn(battle, hooks);
        if (actor.kind === "character" && isIdle(battle, actor, hooks)) return true;
        const into: C[] = [];
        for (const order of offered[actor.kind]) if (order.hostile) order.offer?.(battle, actor, into, hooks);
        return into.every((command) => canWait(battle, command));
      });
    },
    options(battle, only): C[] {
      if (battle.round === 0) return [BEGIN as C];
      const actor = activeUnit(battle);
      const into: C[] = [];
      if (actor?.status !== "fighting") return into;
      for (const order of offered[actor.kind])
        if ((!battle.over || order.afterTheEnd) && (!only || only.has(order.do)))
          order.offer?.(battle, actor, into, hooks);
      return into;
    },
    check(battle, command): Refused {
      const verb = command.do;
      if (verb === BEGIN.do) return battle.round === 0 ? undefined : refusal("not-now", "The battle has begun.");
      if (battle.round === 0) return refusal("not-now", "Initiative has not been rolled.");
      const order = handlers.get(verb) as Handler;
      const actor = actorOf(battle, order, command);
      if (!actor) return unknownUnit(namedIn(order, command) ?? "", battle.units);
      return whyNotActor(battle, order, actor) ?? order.check?.(battle, actor, command, hooks);
    },
    play(battle, command, dice, log): void {
      const order = handlers.get(command.do) as Handler;
      const mayBeUneventful = looksUneventful(battle, command);
      order.play(battle, actorOf(battle, order, command), command, dice, log, hooks);
      if (!mayBeUneventful || !looksUneventful(battle, command)) settleBattle(battle, hooks, dice, log);
      hooks.afterOrder?.(battle, dice, log);
    },
    spend: (battle, command) => orderOf(command).spend?.(activeUnit(battle)),
    postOf(battle, command): string {
      const { post } = orderOf(command);
      if (post !== GM && activeUnit(battle)?.kind === "character") return CHARACTER_POST;
      return typeof post === "string" ? post : post(command);
    },
    knownToPlayers: (battle) => knownToPlayers(battle, hooks),
  };
}
