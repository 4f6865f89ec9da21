/** The orders by which a ship's posts are worked. */

import type { Dice } from "../../core/dice.ts";
import { showNumber } from "../../core/wording.ts";
import { heal, showsHitPoints } from "../damage.ts";
import type { Decks } from "../decks/state.ts";
import type { BattleHooks } from "../hooks.ts";
import { fillIn, type Log, line, veiled } from "../log.ts";
import { type Order, offerEach, shipOrder } from "../order.ts";
import { choice, TARGET, WEAPON } from "../order-fields.ts";
import { weaponPost } from "../posts.ts";
import { type Refused, refusal } from "../refusal.ts";
import type { Battle, Vessel } from "../state.ts";
import { isFoe, isOnTheMap, unitOf, whyNotTarget, whyNoWeapon } from "../units.ts";
import { boonOf } from "./boons.ts";
import { type ChoiceId, POST_CHOICES } from "./choices.ts";
import { oddsAt, type Work, whyNotWork, work } from "./working.ts";

type NoFields = Record<never, never>;

const UNHARMED = refusal("no-need", "The hull is unharmed.");
const NO_WAY_ON = refusal("stuck", "She is not under way.");
const NO_SHOT = refusal("unable", "That weapon fires no shot.");
const DONE_ALREADY = refusal("no-need", "That has been done for its next shot.");

function whyNotChoose(battle: Battle, ship: Vessel, id: ChoiceId, post: string = POST_CHOICES[id].post): Refused {
  return whyNotWork(battle, ship, post, POST_CHOICES[id].byHands === true);
}

export function earnBoon(job: Work, on: string | null, dice: Dice, log?: Log): void {
  const amount = work(job, dice, log);
  if (amount > 0) job.ship.boons.push({ id: job.id, amount, on });
}

/** A choice that is about the whole ship. */
export function plainOrder<const Id extends ChoiceId>(
  id: Id,
  about: string,
  post: string = POST_CHOICES[id].post,
): Order<Battle, Vessel, Id, NoFields> {
  const { name } = POST_CHOICES[id];
  const whyNot = (battle: Battle, ship: Vessel, hooks: BattleHooks<Battle>): Refused =>
    whyNotChoose(battle, ship, id, post) ??
    (POST_CHOICES[id].post === "helm" && !hooks.canFlee(battle, ship) ? NO_WAY_ON : undefined);
  return shipOrder({
    do: id,
    fields: {},
    phrase: id,
    name,
    about,
    post,
    offer(battle, ship, into, hooks): void {
      if (!whyNot(battle, ship, hooks)) into.push({ do: id });
    },
    checkOdds: (battle, ship) => oddsAt(battle, ship, post, id),
    check: (battle, ship, _command, hooks) => whyNot(battle, ship, hooks),
    play: (battle, ship, _command, dice, log) => earnBoon({ battle, ship, post, id }, null, dice, log),
  });
}

export function lookoutOrder<const Id extends ChoiceId>(
  id: Id,
  label: string,
  about: string,
  post: string = POST_CHOICES[id].post,
): Order<Battle, Vessel, Id, { target: typeof TARGET }> {
  const { name } = POST_CHOICES[id];
  return shipOrder({
    do: id,
    fields: { target: TARGET },
    phrase: `${id} {target}`,
    name,
    about,
    post,
    label: ({ target }, nameOf) => `${label} ${nameOf(target)}`,
    offer(battle, ship, into): void {
      if (whyNotChoose(battle, ship, id, post)) return;
      for (const unit of battle.units)
        if (isFoe(battle, ship, unit) && isOnTheMap(unit)) into.push({ do: id, target: unit.id });
    },
    checkOdds: (battle, ship) => oddsAt(battle, ship, post, id),
    check: (battle, ship, { target }) => whyNotChoose(battle, ship, id, post) ?? whyNotTarget(battle, ship, target),
    play: (battle, ship, { target }, dice, log) =>
      earnBoon({ battle, ship, post, id, target: unitOf(battle, target) }, target, dice, log),
  });
}

function gunnerOrder<const Id extends ChoiceId>(
  id: Id,
  about: string,
): Order<Battle, Vessel, Id, { weapon: typeof WEAPON }> {
  function whyNot(battle: Battle, ship: Vessel, weapon: number, hooks: BattleHooks<Battle>): Refused {
    const post = weaponPost({ weapon });
    const refused = whyNoWeapon(ship, hooks.weaponCount(ship), weapon) ?? whyNotChoose(battle, ship, id, post);
    if (refused) return refused;
    if (!hooks.shoots(ship, weapon)) return NO_SHOT;
    return boonOf(ship, id, post) > 0 ? DONE_ALREADY : undefined;
  }
  return shipOrder({
    do: id,
    fields: { weapon: WEAPON },
    phrase: `${id} {weapon}`,
    name: POST_CHOICES[id].name,
    about,
    post: weaponPost,
    offer(battle, ship, into, hooks): void {
      if (ship.staffed.length === 0) return;
      for (let weapon = 1; weapon <= hooks.weaponCount(ship); weapon++)
        if (!whyNot(battle, ship, weapon, hooks)) into.push({ do: id, weapon });
    },
    checkOdds: (battle, ship, command) => oddsAt(battle, ship, weaponPost(command), id),
    check: (battle, ship, { weapon }, hooks) => whyNot(battle, ship, weapon, hooks),
    play(battle, ship, command, dice, log): void {
      const post = weaponPost(command);
      earnBoon({ battle, ship, post, id }, post, dice, log);
    },
  });
}

function whyNoStance(battle: Battle, ship: Vessel): Refused {
  return whyNotChoose(battle, ship, "attack");
}

export const ORDER = shipOrder({
  do: "order",
  fields: { stance: choice("Stance", ["attack", "evade"]) },
  phrase: "order {stance}",
  name: "Give an order",
  label: ({ stance }) => POST_CHOICES[stance].name,
  about: "The captain betters this turn's attacks, or Armor Class until the next turn.",
  post: "captain",
  offer: offerEach(whyNoStance, { do: "order", stance: "attack" }, { do: "order", stance: "evade" }),
  checkOdds: (battle, ship, { stance }) => oddsAt(battle, ship, "captain", stance),
  check: whyNoStance,
  play: (battle, ship, { stance }, dice, log) =>
    earnBoon({ battle, ship, post: "captain", id: stance }, null, dice, log),
});

function mendDecks(decks: Decks): void {
  const breach = decks.hazards.findIndex(({ kind }) => kind === "breach");
  if (decks.wrecked.shift() === undefined && breach >= 0) decks.hazards.splice(breach, 1);
}

function whyNotRepair(battle: Battle, ship: Vessel, post: string): Refused {
  return (
    whyNotChoose(battle, ship, "repair", post) ??
    (ship.hitPoints < ship.spec.hitPoints || ship.decks?.wrecked.length ? undefined : UNHARMED)
  );
}

export function repairOrder(post: string, about: string): Order<Battle, Vessel, "repair", NoFields> {
  const whyNot = (battle: Battle, ship: Vessel): Refused => whyNotRepair(battle, ship, post);
  return shipOrder({
    ...plainOrder("repair", about, post),
    offer: offerEach(whyNot, { do: "repair" }),
    check: whyNot,
    spend(ship): void {
      if (!ship.worked.includes(post)) ship.worked.push(post);
    },
    play(battle, ship, _command, dice, log): void {
      const count = work({ battle, ship, post, id: "repair" }, dice, log);
      if (count === 0) return;
      if (ship.decks) mendDecks(ship.decks);
      const rolled = dice.roll(count, 6, "repairs", ship.side);
      const healed = heal(ship, rolled);
      if (!log) return;
      const capped = healed < rolled ? `, all that it lacked (${count}d6 gave ${rolled})` : "";
      const text = `${ship.name}'s crew patch the hull for ${showNumber(healed)} hit points${capped}.`;
      log.push(fillIn(veiled(line(battle, "crew", text, ship), showsHitPoints(battle, ship) ? undefined : null)));
    },
  });
}

export const CHOICE_ORDERS = [
  plainOrder("jink", "The pilot gives the next shots at her disadvantage."),
  plainOrder("steady", "The pilot betters this turn's attacks."),
  plainOrder("push", "The pilot gets more speed out of her this turn."),
  ORDER,
  lookoutOrder("spot", "Call the range to", "The lookout gives advantage to this turn's next shot at the target."),
  lookoutOrder("study", "Find a weak spot in", "The lookout lowers the target's threshold against this turn's shots."),
  gunnerOrder("aim", "The gunner betters the chance of the weapon's next shot."),
  gunnerOrder("overload", "The gunner adds to the damage of the weapon's next shot."),
  repairOrder("damage-control", "Damage control restores some hit points, and stops one breach or mends one station."),
  plainOrder("brace", "Damage control raises her threshold until the next turn."),
];
