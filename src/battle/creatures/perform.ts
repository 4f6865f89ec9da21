/** Any action of a stat block: whether it can be used on these targets, and what comes of it. */
import type { Dice } from "../../core/dice.ts";
import { unknownWord } from "../../core/ids.ts";
import { counted, listed, showNumber } from "../../core/wording.ts";
import { type Action, actionName } from "../../creature/action.ts";
import { heal, reveal, rollDamage, showsHitPoints } from "../damage.ts";
import { isSquad } from "../decks/members.ts";
import { isUnseen } from "../decks/seen.ts";
import { type Log, line, veiled } from "../log.ts";
import { type Refusal, type Refused, refusal } from "../refusal.ts";
import type { Battle, Character, Unit } from "../state.ts";
import { isBystander, isFoe, isHidden } from "../units.ts";
import type { Deed } from "./aim.ts";
import { makeAttack } from "./attack-roll.ts";
import { pay, slotSpent } from "./budget.ts";
import { diceOf, endConcentration, isMagical } from "./harm.ts";
import { areTouching, hullOf, whyOutOfReach } from "./reach.ts";
import { forceSaves } from "./saves-forced.ts";

export interface Use {
  readonly targets: readonly Unit[];
  readonly slot?: number;
  /** Unnamed hands caught in its area, aboard the first target's ship. */
  readonly hands?: number;
  /** Of each squad, its area has room for no more than these. */
  readonly most?: number;
}

export function actionOf({ spec }: Character, id: string): Action | undefined {
  return spec.creature.actions.find((action) => action.id === id);
}

/** As its stat block names it, and with its slot once those of its own level have run out. */
export function nameOfAction(user: Unit | undefined, id: string): string {
  const action = user?.kind === "character" ? actionOf(user, id) : undefined;
  const slot = action && slotSpent(user as Character, action);
  return actionName(action ?? { id }) + (slot && slot !== action.spell ? ` (level ${slot} slot)` : "");
}

function upcastBy(levels: number, deed: Deed): Deed {
  if (levels === 0) return deed;
  const { upcast, type, plus = [] } = deed.action;
  const added = upcast === undefined ? [] : Array.from({ length: levels }, () => ({ damage: upcast, type }));
  return { ...deed, action: { ...deed.action, plus: [...plus, ...added] } };
}

/** An attack with the dice that the lowest slot left would add. */
export function asItWouldBeCast(deed: Deed): Deed {
  const { spell = 0 } = deed.action;
  return upcastBy((slotSpent(deed.actor, deed.action) ?? spell) - spell, deed);
}

export function unknownAction({ spec }: Character, id: string): Refusal {
  return refusal(
    "unknown",
    unknownWord(
      "action",
      id,
      spec.creature.actions.map((action) => action.id),
    ),
  );
}

/** A character who lies at 0 hit points can still be struck or healed, and a fallen monster healed. */
function isThere(action: Action, { kind, status }: Unit): boolean {
  return (
    status === "fighting" ||
    (kind === "character" && (status === "dying" || status === "down")) ||
    (kind === "ship" && status !== "gone" && action.area !== undefined)
  );
}

export function whyNotOn(deed: Deed, target: Unit): Refused {
  const { battle, actor, action, hooks } = deed;
  if (!isThere(action, target)) return refusal("bad-target", `${target.name} is ${target.status}.`);
  if (action.heal !== undefined && target.kind === "ship")
    return refusal("bad-target", "Healing does nothing for a hull.");
  if (action.heal !== undefined && isSquad(target))
    return refusal("bad-target", "A squad's fallen are past healing in a fight.");
  if (target === actor && action.heal === undefined && !action.area && !action.self)
    return refusal("bad-target", `${actor.name} cannot be its own target.`);
  return whyOutOfReach(battle, actor, action, target, hooks);
}

export function whyNotUse(deed: Deed, { targets, hands }: Use): Refused {
  const { area, targets: most = area ? Number.POSITIVE_INFINITY : 1 } = deed.action;
  const [first] = targets;
  if (!first) return refusal("bad-target", "Name its target.");
  if (targets.length > most) return refusal("past-limit", `It has ${counted(most, "target")} at most.`);
  if (hands !== undefined && !(area && hullOf(deed.battle, first)))
    return refusal("bad-target", "Only an area aboard a ship can catch her hands.");
  for (const target of targets) {
    const refused = whyNotOn(deed, target);
    if (refused) return refused;
  }
  return undefined;
}

export function isLikelyTarget({ battle, actor, action }: Deed, unit: Unit): boolean {
  if (action.heal !== undefined)
    return (
      unit.side === actor.side && unit.hitPoints < unit.spec.hitPoints && (unit === actor || !isHidden(battle, unit))
    );
  if (action.self) return unit === actor;
  if (!isFoe(battle, actor, unit)) return false;
  // Those who fight on her decks have better things to strike than her planks.
  if (unit.kind === "ship")
    return action.damage !== undefined && !(unit.decks?.fight && unit.decks.with.includes(actor.aboard ?? ""));
  return !isBystander(battle, unit);
}

/** Those on whom it would be worth using: the enemies that it reaches, or for a cure its hurt friends. */
export function likelyTargets(deed: Deed): Unit[] {
  return deed.battle.units.filter((unit) => isLikelyTarget(deed, unit) && !whyNotOn(deed, unit));
}

function cure(battle: Battle, target: Unit, amount: number, log?: Log): void {
  const healed = heal(target, amount);
  const told = log && line(battle, "effect", `${target.name} regains ${showNumber(healed)} hit points.`, target);
  if (told) log.push(veiled(told, showsHitPoints(battle, target) ? undefined : `${target.name} is healed.`));
}

function rollUpcast({ actor, action: { upcast } }: Deed, levels: number, dice: Dice): number {
  let extra = 0;
  for (let level = 0; upcast !== undefined && level < levels; level++)
    extra += rollDamage(diceOf(upcast), false, dice, actor.side);
  return extra;
}

/** Rays and darts that are given fewer targets than they could have go round them again. */
function eachShot({ targets: shots = 1 }: Action, targets: readonly Unit[]): Unit[] {
  return Array.from({ length: targets.length > 0 ? shots : 0 }, (_, shot) => targets[shot % targets.length] as Unit);
}

export function perform(deed: Deed, { targets, slot, hands, most }: Use, dice: Dice, log?: Log): void {
  const { battle, actor, action, hooks } = deed;
  actor.hasActed = true;
  const levels = pay(battle, actor, action, slot);
  if (action.heal === undefined) reveal(battle, actor, log);
  battle.foughtOnDeck ||= targets.some(
    (unit) => unit.kind === "character" && unit.side !== actor.side && areTouching(battle, actor, unit, hooks),
  );
  if (action.concentration) {
    endConcentration(battle, actor, log);
    actor.concentrating = actionName(action);
  }
  if (action.toHit !== undefined) {
    const cast = upcastBy(levels, deed);
    for (const target of eachShot(action, targets)) if (isThere(action, target)) makeAttack(cast, target, dice, log);
    return;
  }
  const seen = log && targets.filter((unit) => !isUnseen(battle, unit));
  const telling = (units: readonly Unit[], what: string): string =>
    `${actor.name} uses ${what}${units.some((unit) => unit !== actor) ? ` on ${listed(units.map(({ name }) => name))}` : ""}.`;
  if (seen)
    log.push(
      veiled(
        line(battle, "attack", telling(targets, actionName(action)), actor),
        telling(seen, actor.hiddenWeapons ? "a power" : actionName(action)),
      ),
    );
  if (action.heal !== undefined) {
    const amount = rollDamage(diceOf(action.heal), false, dice, actor.side) + rollUpcast(deed, levels, dice);
    for (const target of new Set(targets)) cure(battle, target, amount, log);
    return;
  }
  const ship = hands ? hullOf(battle, targets[0] as Unit) : undefined;
  const forcing = {
    battle,
    hooks,
    source: actor,
    effect: action,
    magical: isMagical(action),
    isArea: action.area !== undefined,
    most,
    hands: ship && hands ? { ship, count: hands } : undefined,
  };
  const volleys =
    action.save === undefined && !action.area
      ? eachShot(action, targets).map((target) => [target])
      : [targets.filter(({ side }) => !action.sparesAllies || side !== actor.side)];
  for (const [index, caught] of volleys.entries())
    forceSaves(
      { ...forcing, extra: index === 0 ? () => rollUpcast(deed, levels, dice) : undefined },
      caught,
      dice,
      log,
    );
}
