/** Like creatures share their initiative, and can be given one order. */
import { characterOrder } from "../order.ts";
import { TARGET } from "../order-fields.ts";
import { CHARACTER_POST } from "../posts.ts";
import type { Battle, Character } from "../state.ts";
import { endTurn, settleBattle } from "../turn-order.ts";
import { activeUnit, isFoe, unitOf } from "../units.ts";
import { attacksLeft, makeEveryAttack, nextAttack, whyNoAttack } from "./action-orders.ts";
import { whyNotOn } from "./perform.ts";

function othersWaiting({ units, round }: Battle, { spec }: Character): boolean {
  const isWaiting = (unit: Battle["units"][number]): boolean =>
    unit.kind === "character" && unit.spec.group === spec.group && unit.status === "fighting" && unit.lastTurn < round;
  return spec.group !== null && units.some(isWaiting);
}

export const ALL_ATTACK = characterOrder({
  do: "all-attack",
  fields: { target: TARGET },
  phrase: "all attack {target}",
  name: "The whole group attacks",
  label: ({ target }, nameOf) => `All attack ${nameOf(target)}`,
  about: "Each of a group in turn makes all its attacks and ends its turn. It stops when the target falls.",
  post: CHARACTER_POST,
  hostile: true,
  offer(battle, actor, into, hooks): void {
    if (!othersWaiting(battle, actor)) return;
    const left = attacksLeft(battle, actor, hooks);
    for (const unit of battle.units)
      if (isFoe(battle, actor, unit) && left.some((deed) => !whyNotOn(deed, unit)))
        into.push({ do: "all-attack", target: unit.id });
  },
  check: (battle, actor, { target }, hooks) => whyNoAttack(battle, actor, target, hooks),
  play(battle, first, command, dice, log, hooks): void {
    const target = unitOf(battle, command.target);
    const { round } = battle;
    let actor = first;
    while (nextAttack(battle, actor, target, hooks)) {
      makeEveryAttack(battle, actor, target, dice, log, hooks);
      settleBattle(battle, hooks, dice, log);
      if (battle.over || target.status !== "fighting" || activeUnit(battle) !== actor) return;
      endTurn(battle, hooks, actor, dice, log);
      settleBattle(battle, hooks, dice, log);
      const next = activeUnit(battle);
      if (
        next?.kind !== "character" ||
        next.spec.group === null ||
        next.spec.group !== first.spec.group ||
        battle.round > round
      )
        return;
      actor = next;
    }
  },
});
