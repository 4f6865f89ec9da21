/** The orders by which a creature makes the attacks of its stat block. */

import type { Dice } from "../../core/dice.ts";
import type { Action } from "../../creature/action.ts";
import type { Log } from "../log.ts";
import { type CommandOf, characterOrder } from "../order.ts";
import { idAmong, optional, TARGET } from "../order-fields.ts";
import { CHARACTER_POST } from "../posts.ts";
import { type Refused, refusal } from "../refusal.ts";
import type { Battle, Character, Unit } from "../state.ts";
import { activeUnit, isFoe, unitOf, whyNotSeen } from "../units.ts";
import type { Deed } from "./aim.ts";
import { attackOdds } from "./attack-roll.ts";
import { canAfford, isFreeToUse, whyNotAfford } from "./budget.ts";
import {
  actionOf,
  asItWouldBeCast,
  isLikelyTarget,
  likelyTargets,
  nameOfAction,
  perform,
  unknownAction,
  whyNotOn,
} from "./perform.ts";
import type { Hooks } from "./reach.ts";

const NO_ATTACK = refusal("unable", 'It has no attack of its own. Enter its damage with "gm damage".');
const NAME_IT = refusal("unable", 'Its attacks have conditions, so name the one that it makes, after "with".');

export const ACTION = idAmong(
  "Action",
  ({ characters, active }, given) => characters.find(({ id }) => id === (given.id ?? active))?.actions ?? [],
);

export function isOwnTurn({ takes }: Action): boolean {
  return takes !== "legendary";
}

function attacksOf({ spec }: Character): Action[] {
  return spec.creature.actions.filter((action) => action.toHit !== undefined && isOwnTurn(action));
}

function whyNotStrike(deed: Deed, target: Unit): Refused {
  return whyNotAfford(deed.battle, deed.actor, deed.action) ?? whyNotOn(deed, target);
}

/** Those that it can still pay for, the likeliest first. */
export function attacksLeft(battle: Battle, actor: Character, hooks: Hooks, freely = false): Deed[] {
  // Only the GM can judge what an attack requires, so it is made only when it is named.
  const attacks = attacksOf(actor).filter(({ requires }) => requires === undefined);
  const routine = actor.spec.creature.multiattack?.flat() ?? [];
  const likeliest = new Set([
    ...attacks.filter(({ id }) => routine.includes(id)),
    ...attacks.filter(isFreeToUse),
    ...(freely ? [] : attacks),
  ]);
  return [...likeliest]
    .filter((action) => canAfford(battle, actor, action))
    .map((action) => ({ battle, actor, action, hooks }));
}

/** The first attack that it can still make on a target. With `freely`, none that would use up a slot or a charge. */
export function nextAttack(
  battle: Battle,
  actor: Character,
  target: Unit,
  hooks: Hooks,
  freely = false,
): Deed | undefined {
  return attacksLeft(battle, actor, hooks, freely).find((deed) => !whyNotOn(deed, target));
}

export function whyNoAttack(battle: Battle, actor: Character, id: string, hooks: Hooks): Refused {
  const [action] = attacksOf(actor);
  if (!action) return NO_ATTACK;
  const unseen = whyNotSeen(battle, actor, id);
  if (unseen || nextAttack(battle, actor, unitOf(battle, id), hooks)) return unseen;
  return whyNotStrike({ battle, actor, action, hooks }, unitOf(battle, id)) ?? NAME_IT;
}

function deedOf(
  battle: Battle,
  actor: Character,
  { target, action }: { target: string; action?: string },
  hooks: Hooks,
): Deed {
  if (action === undefined) return nextAttack(battle, actor, unitOf(battle, target), hooks) as Deed;
  return { battle, actor, action: actionOf(actor, action) as Action, hooks };
}

const ATTACK = characterOrder({
  do: "attack",
  fields: { target: TARGET, action: optional(ACTION, "Its first that reaches") },
  phrase: "attack {target} [with {action}]",
  name: "Attack",
  label: ({ target, action }, nameOf, known) =>
    `Attack ${nameOf(target)}${action ? ` with ${nameOfAction(activeUnit(known), action)}` : ""}`,
  about: "A creature makes one of its attacks. Dice: its d20, then its damage.",
  post: CHARACTER_POST,
  hostile: true,
  offer(battle, actor, into, hooks): void {
    const attacks = attacksOf(actor);
    for (const action of attacks.filter((each) => !whyNotAfford(battle, actor, each)))
      for (const { id } of likelyTargets({ battle, actor, action, hooks }))
        into.push(
          attacks.length > 1 || action.requires
            ? { do: "attack", target: id, action: action.id }
            : { do: "attack", target: id },
        );
  },
  check(battle, actor, { target, action: id }, hooks): Refused {
    if (id === undefined) return whyNoAttack(battle, actor, target, hooks);
    const action = actionOf(actor, id);
    if (!action) return unknownAction(actor, id);
    if (!attacksOf(actor).includes(action))
      return refusal("unable", `That is no attack of its own turn. Try "use ${id} on ${target}".`);
    return whyNotSeen(battle, actor, target) ?? whyNotStrike({ battle, actor, action, hooks }, unitOf(battle, target));
  },
  odds: (battle, actor, command, hooks) =>
    attackOdds(asItWouldBeCast(deedOf(battle, actor, command, hooks)), unitOf(battle, command.target)),
  play: (battle, actor, command, dice, log, hooks) =>
    perform(deedOf(battle, actor, command, hooks), { targets: [unitOf(battle, command.target)] }, dice, log),
});

/** All the attacks that it has left, for as long as the target stands. */
export function makeEveryAttack(
  battle: Battle,
  actor: Character,
  target: Unit,
  dice: Dice,
  log: Log | undefined,
  hooks: Hooks,
): void {
  let deed = nextAttack(battle, actor, target, hooks);
  while (deed) {
    perform(deed, { targets: [target] }, dice, log);
    deed = target.status === "fighting" ? nextAttack(battle, actor, target, hooks, true) : undefined;
  }
}

const MULTIATTACK = characterOrder({
  do: "multiattack",
  fields: { target: TARGET },
  phrase: "multiattack {target}",
  name: "Multiattack",
  label: ({ target }, nameOf) => `Every attack on ${nameOf(target)}`,
  about: "A creature makes all the attacks that it has left on one target, and stops if that falls.",
  hostile: true,
  post: CHARACTER_POST,
  offer(battle, actor, into, hooks): void {
    const routine = actor.spec.creature.multiattack ?? [];
    if (routine.length < actor.deeds.length + 2) return;
    const left = attacksLeft(battle, actor, hooks);
    const ids = routine.flat();
    for (const unit of battle.units) {
      const deed = isFoe(battle, actor, unit) && left.find((each) => !whyNotOn(each, unit));
      if (deed && ids.includes(deed.action.id) && isLikelyTarget(deed, unit))
        into.push({ do: "multiattack", target: unit.id });
    }
  },
  check: (battle, actor, { target }, hooks) => whyNoAttack(battle, actor, target, hooks),
  play: (battle, actor, { target }, dice, log, hooks) =>
    makeEveryAttack(battle, actor, unitOf(battle, target), dice, log, hooks),
});

export const ATTACK_ORDERS = [ATTACK, MULTIATTACK];
export type AttackCommand = CommandOf<(typeof ATTACK_ORDERS)[number]>;
