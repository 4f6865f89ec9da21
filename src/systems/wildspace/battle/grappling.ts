/** What ships in one hex can do to each other, besides ramming. All of it is fill-in. */

import { grapple, release } from "../../../battle/hexes/lines.ts";
import { ask, fillIn, line } from "../../../battle/log.ts";
import type { Order } from "../../../battle/order.ts";
import { AT_THE_HELM } from "../../../battle/order.ts";
import { shipId } from "../../../battle/order-fields.ts";
import { type Refused, refusal } from "../../../battle/refusal.ts";
import { isFoe, shipOf, whyNotTarget, whyUnmanned } from "../../../battle/units.ts";
import { sameHex } from "../../../geometry/hex.ts";
import { CLASS_LADDER } from "../design/stats.ts";
import { winsContest } from "./contest.ts";
import { areGrappled, rungOf, whyStuck } from "./handling.ts";
import { hexOrder } from "./order.ts";
import type { HexBattle, HexShip } from "./state.ts";

export const NOT_IN_HEX = refusal("out-of-range", "The ships must be in the same hex.");
const USED_LINES = refusal("already-done", "It has already grappled or cut at its lines this turn.");

const CLOSE_FIELDS = { target: shipId("Target") };

/** What every order against a ship in the same hex has. */
export function atCloseQuarters<const Verb extends string>(
  verb: Verb,
  whyNot: (battle: HexBattle, ship: HexShip, target: HexShip) => Refused,
): Pick<
  Order<HexBattle, HexShip, Verb, typeof CLOSE_FIELDS>,
  "do" | "hostile" | "fields" | "phrase" | "check" | "offer"
> {
  return {
    do: verb,
    hostile: true,
    fields: CLOSE_FIELDS,
    phrase: `${verb} {target}`,
    check(battle, ship, { target }): Refused {
      const unfit = whyNotTarget(battle, ship, target, "ship");
      if (unfit) return unfit;
      return sameHex(ship.at, shipOf(battle, target).at) ? whyNot(battle, ship, shipOf(battle, target)) : NOT_IN_HEX;
    },
    offer(battle, ship, into): void {
      for (const unit of battle.units) {
        if (!sameHex(ship.at, unit.at) || unit.kind !== "ship" || !isFoe(battle, ship, unit)) continue;
        if (!whyNot(battle, ship, unit)) into.push({ do: verb, target: unit.id });
      }
    },
  };
}

const SHEAR = hexOrder({
  ...atCloseQuarters("shear", (battle, ship) => {
    if (ship.sheared) return refusal("already-done", "It has already tried a shear this turn.");
    return ship.run === 0
      ? refusal("unable", "It must have just moved into the hex, and not turned since.")
      : whyStuck(battle, ship);
  }),
  name: "Shear the rigging",
  label: ({ target }, nameOf) => `Shear ${nameOf(target)}'s rigging`,
  about: "Passes close to tear a ship's rigging, which costs it a class.",
  ...AT_THE_HELM,
  play(battle, ship, command, dice, log): void {
    const target = shipOf(battle, command.target);
    ship.sheared = true;
    if (!winsContest(battle, ship, target, "shearing", dice, log)) return;
    const classes = battle.rules.numbers["shear-classes"];
    target.classesLost += classes ?? 0;
    if (classes === null) log?.push(ask(`what the shear does to ${target.name}`));
    else
      log?.push(
        fillIn(line(battle, "effect", `${target.name} falls to class ${CLASS_LADDER[rungOf(target)]}.`, target)),
      );
  },
});

const GRAPPLE = hexOrder({
  ...atCloseQuarters("grapple", (battle, ship, target) => {
    if (areGrappled(ship, target)) return refusal("no-need", "They are already grappled.");
    return ship.usedLines ? USED_LINES : whyUnmanned(battle, ship);
  }),
  name: "Grapple",
  label: ({ target }, nameOf) => `Grapple ${nameOf(target)}`,
  about: "Ties the ships together, so that neither can move and either can board.",
  post: "captain",
  play(battle, ship, command, dice, log): void {
    const target = shipOf(battle, command.target);
    ship.usedLines = true;
    if (winsContest(battle, ship, target, "grappling", dice, log)) grapple(battle, ship, target, log);
  },
});

const CUT = hexOrder({
  ...atCloseQuarters("cut", (battle, ship, target) => {
    if (!areGrappled(ship, target)) return refusal("no-need", "They are not grappled.");
    return ship.usedLines ? USED_LINES : whyUnmanned(battle, ship);
  }),
  name: "Cut free",
  label: ({ target }, nameOf) => `Cut free from ${nameOf(target)}`,
  about: "Cuts free from a grappled ship.",
  post: "damage-control",
  play(battle, ship, command, dice, log): void {
    const target = shipOf(battle, command.target);
    ship.usedLines = true;
    if (winsContest(battle, ship, target, "cutting free", dice, log)) release(ship, target);
  },
});

export const GRAPPLING_ORDERS = [SHEAR, GRAPPLE, CUT];
