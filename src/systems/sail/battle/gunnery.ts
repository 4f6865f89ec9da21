/** The orders of the batteries and the small arms. */

import { rollD20 } from "../../../battle/attack-roll.ts";
import { boonOf, spendLaying } from "../../../battle/crew-actions/boons.ts";
import { POST_CHOICES } from "../../../battle/crew-actions/choices.ts";
import { earnBoon } from "../../../battle/crew-actions/orders.ts";
import { oddsAt, whyNotWork } from "../../../battle/crew-actions/working.ts";
import type { Order } from "../../../battle/order.ts";
import { offerEach } from "../../../battle/order.ts";
import type { OrderField } from "../../../battle/order-fields.ts";
import { choice, optional, TARGET } from "../../../battle/order-fields.ts";
import type { Refused } from "../../../battle/refusal.ts";
import { refusal } from "../../../battle/refusal.ts";
import { isFoe, isOnTheMap, unitOf, whyNotTarget, whyUnmanned } from "../../../battle/units.ts";
import type { Dice } from "../../../core/dice.ts";
import { counted, titleOf } from "../../../core/wording.ts";
import { hexDistance, sameHex } from "../../../geometry/hex.ts";
import type { Battery } from "../design/batteries.ts";
import { BATTERIES, BATTERY_POSTS } from "../design/batteries.ts";
import { bears, isBehindLand } from "./bearings.ts";
import type { Salvo, Shot } from "./salvo.ts";
import { hasGunFor, isLoaded, isSound, SHOTS, salvoOf, turnsToReload } from "./salvo.ts";
import { fireBattery, loose } from "./shot.ts";
import type { GunSpec, SeaBattle, SeaShip, SeaUnit } from "./state.ts";
import { seaOrder } from "./state.ts";

const NO_GUNS = refusal("unable", "She has no gun there that can fire.");
const RELOADING = refusal("already-done", "Those guns have fired, and are reloading.");
const ABOARD = refusal("bad-target", "Someone aboard a ship is no target for her guns.");
const BEHIND_LAND = refusal("blocked", "Land is in the way.");
const OUT_OF_ARC = refusal("out-of-arc", "Those guns do not bear on the target.");
const ONE_SIDE = refusal("out-of-arc", "In her own hex, only one broadside bears in a turn.");
const OUT_OF_RANGE = refusal("out-of-range", "The target is out of range.");
const NO_RIGGING = refusal("bad-target", "Chain shot is for a ship's rigging.");
const ROUND_ONLY = refusal("unable", "Only cannon take chain or grape.");
const DONE_ALREADY = refusal("no-need", "That has been done for their next shot.");
const MUSKETS_FIRED = refusal("already-done", "Her small arms have fired this turn.");

function whyNotReady(battle: SeaBattle, ship: SeaShip, battery: Battery): Refused {
  if (!ship.spec.batteries[battery].some((index) => isSound(ship, index))) return NO_GUNS;
  return isLoaded(ship, battery) ? whyUnmanned(battle, ship) : RELOADING;
}

function whyHidden(battle: SeaBattle, ship: SeaShip, target: SeaUnit): Refused {
  if (!isOnTheMap(target)) return ABOARD;
  return isBehindLand(battle.shoals, ship.at, target.at) ? BEHIND_LAND : undefined;
}

/** A target in her own hex lies along one side of her: whichever fires first this turn. */
function isEngagedSide({ rules }: SeaBattle, { fired }: SeaShip, battery: Battery): boolean {
  if (battery !== "port" && battery !== "starboard") return false;
  const other = battery === "port" ? "starboard" : "port";
  return !fired.some((each) => each.battery === other && each.turns === turnsToReload(rules.numbers, other));
}

export function whyNotFire(battle: SeaBattle, ship: SeaShip, battery: Battery, target: SeaUnit, shot: Shot): Refused {
  const { numbers } = battle.rules;
  const refused = whyNotReady(battle, ship, battery) ?? whyHidden(battle, ship, target);
  if (refused) return refused;
  if (!bears(battery, ship, target.at)) return OUT_OF_ARC;
  if (sameHex(ship.at, target.at) && !isEngagedSide(battle, ship, battery)) return ONE_SIDE;
  if (shot === "chain" && target.kind !== "ship") return NO_RIGGING;
  const hexes = hexDistance(ship.at, target.at);
  if (shot === "grape" && hexes > numbers["close-hexes"]) return OUT_OF_RANGE;
  if (hasGunFor(ship, battery, hexes, shot)) return undefined;
  return hasGunFor(ship, battery, hexes, "round") ? ROUND_ONLY : OUT_OF_RANGE;
}

export function rangeOf(ship: SeaShip, battery: Battery): number {
  const { guns, batteries } = ship.spec;
  return Math.max(0, ...batteries[battery].map((index) => (isSound(ship, index) ? (guns[index] as GunSpec).range : 0)));
}

function outOfRange(ship: SeaShip, target: SeaUnit, what: string, range: number): Refused {
  const away = counted(hexDistance(ship.at, target.at), "hex", "hexes");
  return refusal("out-of-range", `${target.name} is out of range: it is ${away} away, and ${what} ${range}.`);
}

function foesOf(battle: SeaBattle, ship: SeaShip): SeaUnit[] {
  return battle.units.filter((unit) => isOnTheMap(unit) && isFoe(battle, ship, unit));
}

function rehearseSalvo({ edge, bonus, dice: count }: Salvo, { side }: SeaShip, dice: Dice): void {
  rollD20(dice, edge, "attack", side, bonus);
  dice.roll(count, 6, "damage", side);
}

type FireFields<Of extends Battery> = {
  readonly battery: OrderField<Of>;
  readonly target: typeof TARGET;
  readonly shot: OrderField<Shot | undefined>;
};

function fireOrder<const Verb extends string, const Of extends Battery>(
  verb: Verb,
  batteries: readonly Of[],
  about: string,
): Order<SeaBattle, SeaShip, Verb, FireFields<Of>, { battery: Of; target: string; shot?: Shot }> {
  return {
    do: verb,
    by: "ship",
    fields: { battery: choice("Guns", batteries), target: TARGET, shot: optional(choice("Shot", SHOTS), "Round") },
    phrase: `${verb} {battery} at {target} [{shot}] [shot]`,
    name: titleOf(verb),
    label: ({ battery, target, shot = "round" }, nameOf) => `${titleOf(battery)}: ${shot} at ${nameOf(target)}`,
    about,
    post: ({ battery }) => BATTERY_POSTS[battery],
    hostile: true,
    offer(battle, ship, into): void {
      for (const battery of batteries)
        for (const foe of foesOf(battle, ship))
          for (const shot of SHOTS)
            if (!whyNotFire(battle, ship, battery, foe, shot)) into.push({ do: verb, battery, target: foe.id, shot });
    },
    rehearse: (battle, ship, { battery, target, shot }, dice) =>
      rehearseSalvo(salvoOf(battle, ship, unitOf(battle, target), battery, shot), ship, dice),
    check(battle, ship, { battery, target: id, shot = "round" }): Refused {
      const target = unitOf(battle, id);
      const refused = whyNotTarget(battle, ship, id) ?? whyNotFire(battle, ship, battery, target, shot);
      if (refused !== OUT_OF_RANGE) return refused;
      return shot === "grape"
        ? outOfRange(ship, target, "grape carries", battle.rules.numbers["close-hexes"])
        : outOfRange(ship, target, "those guns reach", rangeOf(ship, battery));
    },
    play: (battle, ship, { battery, target, shot = "round" }, dice, log) =>
      fireBattery(battle, ship, battery, unitOf(battle, target), shot, dice, log),
  };
}

export function batteriesOn(battle: SeaBattle, ship: SeaShip, target: SeaUnit): Battery[] {
  const bearing = BATTERIES.filter((battery) => !whyNotFire(battle, ship, battery, target, "round"));
  return sameHex(ship.at, target.at) ? bearing.slice(0, 1) : bearing;
}

const VOLLEY = seaOrder({
  do: "volley",
  fields: { target: TARGET },
  phrase: "volley at {target}",
  name: "Volley",
  label: ({ target }, nameOf) => `Round shot at ${nameOf(target)}`,
  about: "Fires round shot from every battery that bears.",
  post: "captain",
  hostile: true,
  offer(battle, ship, into): void {
    for (const foe of foesOf(battle, ship))
      if (batteriesOn(battle, ship, foe).length > 0) into.push({ do: "volley", target: foe.id });
  },
  check(battle, ship, { target }): Refused {
    const unfit = whyNotTarget(battle, ship, target);
    if (unfit || batteriesOn(battle, ship, unitOf(battle, target)).length > 0) return unfit;
    return refusal("unable", `No loaded gun bears on ${unitOf(battle, target).name}, and reaches.`);
  },
  play(battle, ship, command, dice, log): void {
    const target = unitOf(battle, command.target);
    for (const battery of batteriesOn(battle, ship, target))
      if (target.status === "fighting" && ship.status === "fighting")
        fireBattery(battle, ship, battery, target, "round", dice, log);
  },
});

export function whyNoMuskets(battle: SeaBattle, ship: SeaShip, target: SeaUnit): Refused {
  if (ship.firedMuskets) return MUSKETS_FIRED;
  if (hexDistance(ship.at, target.at) > battle.rules.numbers["close-hexes"]) return OUT_OF_RANGE;
  if (ship.decks?.fight) return refusal("unable", "Her hands are fighting on deck.");
  return whyHidden(battle, ship, target) ?? whyUnmanned(battle, ship);
}

const MUSKETS = seaOrder({
  do: "muskets",
  fields: { target: TARGET },
  phrase: "muskets at {target}",
  name: "Small arms",
  label: ({ target }, nameOf) => `Small arms at ${nameOf(target)}`,
  about: "Her hands fire on a crew at close range, in any direction. Hull and bulwarks protect them.",
  post: "captain",
  hostile: true,
  offer(battle, ship, into): void {
    for (const foe of foesOf(battle, ship))
      if (!whyNoMuskets(battle, ship, foe)) into.push({ do: "muskets", target: foe.id });
  },
  rehearse: (battle, ship, { target }, dice) =>
    rehearseSalvo(salvoOf(battle, ship, unitOf(battle, target)), ship, dice),
  check(battle, ship, { target: id }): Refused {
    const target = unitOf(battle, id);
    const refused = whyNotTarget(battle, ship, id) ?? whyNoMuskets(battle, ship, target);
    return refused === OUT_OF_RANGE
      ? outOfRange(ship, target, "small arms carry", battle.rules.numbers["close-hexes"])
      : refused;
  },
  play(battle, ship, command, dice, log): void {
    const target = unitOf(battle, command.target);
    const salvo = salvoOf(battle, ship, target);
    ship.firedMuskets = true;
    spendLaying(ship, "captain", target);
    loose(battle, ship, salvo, "her small arms", dice, log);
  },
});

const BATTERY_FIELDS = { battery: choice("Guns", BATTERIES) };

/** What a gunner can do for the battery's next shot. */
function layingOrder<const Id extends "aim" | "overload">(
  id: Id,
  about: string,
): Order<SeaBattle, SeaShip, Id, typeof BATTERY_FIELDS> {
  function whyNot(battle: SeaBattle, ship: SeaShip, { battery }: { readonly battery: Battery }): Refused {
    const post = BATTERY_POSTS[battery];
    if (ship.spec.batteries[battery].length === 0) return NO_GUNS;
    return whyNotWork(battle, ship, post, false) ?? (boonOf(ship, id, post) > 0 ? DONE_ALREADY : undefined);
  }
  return seaOrder({
    do: id,
    fields: BATTERY_FIELDS,
    phrase: `${id} {battery}`,
    name: POST_CHOICES[id].name,
    about,
    post: ({ battery }) => BATTERY_POSTS[battery],
    offer: offerEach(whyNot, ...BATTERIES.map((battery) => ({ do: id, battery }))),
    checkOdds: (battle, ship, { battery }) => oddsAt(battle, ship, BATTERY_POSTS[battery], id),
    check: whyNot,
    play(battle, ship, { battery }, dice, log): void {
      const post = BATTERY_POSTS[battery];
      earnBoon({ battle, ship, post, id }, post, dice, log);
    },
  });
}

export const GUNNERY_ORDERS = [
  VOLLEY,
  fireOrder(
    "broadside",
    ["port", "starboard"],
    "Fires one side: round shot at the hull, chain at the rigging or grape at the crew.",
  ),
  fireOrder("fire", ["chase", "aft"], "Fires the guns in the bow or the stern, which are ready again each turn."),
  MUSKETS,
  layingOrder("aim", "The gunner betters the chance of the battery's next shot."),
  layingOrder("overload", "The gunner adds a die to each gun of the battery's next shot."),
];
