/** What a creature has left to spend: its action and attacks, its bonus action, its uses and its spell slots. */
import { type Action, actionName, isPlayable } from "../../creature/action.ts";
import { type Routine, routinesOf } from "../../creature/creature.ts";
import { type Refused, refusal } from "../refusal.ts";
import type { Battle, Character } from "../state.ts";
import { isIncapacitated } from "./conditions.ts";

/** Stands for a grapple or a shove, which takes the place of any one attack. */
export const ANY_ATTACK = "*";

const INCAPACITATED = refusal("unable", "It is in no state to act.");
const AT_ITS_POST = refusal("already-done", "It has worked its post this round.");
const HAS_ACTED = refusal("already-done", "It has used its action this turn.");
const NO_MORE_ATTACKS = refusal("already-done", "Its multiattack has no such attack left this turn.");
const NO_BONUS_ACTION = refusal("already-done", "It has used its bonus action this turn.");
const NO_SLOT = refusal("unable", "It has no spell slot left for that.");

/** Whether each deed can be given an attack of its own, found by moving earlier ones aside where that helps. */
function fitsRoutine(deeds: readonly string[], routine: Routine): boolean {
  if (deeds.length > routine.length) return false;
  const taken = new Map<number, string>();
  const place = (deed: string, tried: Set<number>): boolean =>
    routine.some((choice, index) => {
      if (
        tried.has(index) ||
        !(deed === ANY_ATTACK || choice === deed || (Array.isArray(choice) && choice.includes(deed)))
      )
        return false;
      const holder = taken.get(index);
      if (holder !== undefined && !place(holder, tried.add(index))) return false;
      taken.set(index, deed);
      return true;
    });
  return deeds.every((deed) => place(deed, new Set()));
}

/** `deed` is an action's id, or the name of something that every creature can do. */
export function whyNoAction({ round }: Battle, actor: Character, deed: string): Refused {
  if (isIncapacitated(actor)) return INCAPACITATED;
  if (actor.workedRound === round) return AT_ITS_POST;
  if (actor.deeds.length === 0) return undefined;
  const routines = routinesOf(actor.spec.creature);
  if (routines.some((routine) => fitsRoutine([...actor.deeds, deed], routine))) return undefined;
  return routines.some((routine) => fitsRoutine(actor.deeds, routine)) ? NO_MORE_ATTACKS : HAS_ACTED;
}

/** Work at its post counts as its action. */
export function hasBegunAction({ round }: Battle, { deeds, workedRound }: Character): boolean {
  return deeds.length > 0 || workedRound === round;
}

export function takeAction({ round }: Battle, actor: Character, deed: string): void {
  actor.deeds.push(deed);
  actor.actedRound = round;
}

/** It uses up no slot or charge. */
export function isFreeToUse({ uses, recharge, spell = 0 }: Action): boolean {
  return uses === undefined && recharge === undefined && spell === 0;
}

function spendsSlot({ spell = 0, uses, recharge }: Action): boolean {
  return spell > 0 && uses === undefined && recharge === undefined;
}

/** The level of the slot that it would spend: the one asked for, or else the lowest that will do. */
export function slotFor({ slots }: Character, { spell = 0 }: Action, asked?: number): number | undefined {
  const index = slots.findIndex((left, at) => left > 0 && at + 1 >= spell && (asked ?? at + 1) === at + 1);
  return index < 0 ? undefined : index + 1;
}

/** The level of the slot that it would spend, if it spends one. */
export function slotSpent(actor: Character, action: Action): number | undefined {
  return spendsSlot(action) ? slotFor(actor, action) : undefined;
}

export function timesUsed({ spent }: Pick<Character, "spent">, id: string): number {
  return spent.filter((used) => used === id).length;
}

/** Undefined for one that never runs out. */
export function usesLeft(actor: Pick<Character, "spent">, { id, as = id, uses, recharge }: Action): number | undefined {
  const most = uses ?? (recharge === undefined ? undefined : 1);
  return most === undefined ? undefined : Math.max(0, most - timesUsed(actor, as));
}

function whyNotNow(battle: Battle, actor: Character, action: Action): Refused {
  const { id, takes = "action", legendaryCost = 1 } = action;
  if (takes === "action") return whyNoAction(battle, actor, id);
  if (isIncapacitated(actor)) return INCAPACITATED;
  if (takes === "bonus-action") return actor.usedBonus ? NO_BONUS_ACTION : undefined;
  if (actor.legendaryLeft < legendaryCost) return refusal("already-done", "It has too few legendary actions left.");
  return actor.usedLegendary ? refusal("already-done", "It has taken a legendary action on this turn.") : undefined;
}

export function whyNotAfford(battle: Battle, actor: Character, action: Action, slot?: number): Refused {
  if (!isPlayable(action)) return refusal("unable", `${actionName(action)} is kept as text, for the GM to run.`);
  if (usesLeft(actor, action) === 0)
    return refusal("unable", `${actionName(action)} ${action.uses ? "has no uses left" : "has not recharged"}.`);
  if (slot !== undefined && !spendsSlot(action)) return refusal("unable", `${actionName(action)} takes no spell slot.`);
  if (spendsSlot(action) && slotFor(actor, action, slot) === undefined) return NO_SLOT;
  return whyNotNow(battle, actor, action);
}

/** The same question without the words, which a computer player has no use for. */
export function canAfford(battle: Battle, actor: Character, action: Action): boolean {
  return usesLeft(actor, action) !== 0 && !whyNotAfford(battle, actor, action);
}

/** Gives how many levels above its own it is cast at. */
export function pay(battle: Battle, actor: Character, action: Action, asked?: number): number {
  const { id, as = id, takes = "action", legendaryCost = 1, spell = 0 } = action;
  if (takes === "action") takeAction(battle, actor, id);
  else if (takes === "bonus-action") actor.usedBonus = true;
  else {
    actor.legendaryLeft -= legendaryCost;
    actor.usedLegendary = true;
  }
  if (usesLeft(actor, action) !== undefined) actor.spent.push(as);
  if (!spendsSlot(action)) return 0;
  const slot = slotFor(actor, action, asked) as number;
  (actor.slots[slot - 1] as number)--;
  return slot - spell;
}
