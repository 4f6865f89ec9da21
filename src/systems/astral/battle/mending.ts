/** The orders for the Mending spell. */

import { line } from "../../../battle/log.ts";
import { count, optional, shipId, signed } from "../../../battle/order-fields.ts";
import { GM } from "../../../battle/posts.ts";
import { type Refused, refusal } from "../../../battle/refusal.ts";
import { findUnit, shipOf, whyNotSeen } from "../../../battle/units.ts";
import { counted } from "../../../core/wording.ts";
import { cast, whyNotCast, whyNotMend } from "./casting.ts";
import { whyNotPart } from "./gunnery.ts";
import { areAlongside } from "./movement.ts";
import { openUnitOrder, PART } from "./order.ts";
import type { OpenShip } from "./state.ts";

const MEND = openUnitOrder({
  do: "mend",
  fields: { target: shipId("Target"), part: optional(PART), modifier: optional(signed("Caster's modifier")) },
  phrase: "mend {target} [weapon {part}] [with {modifier}]",
  name: "Cast Mending",
  label: ({ part }) => `Cast Mending on ${part ? `weapon ${part}` : "the hull"}`,
  about:
    "Casts Mending on a hull or a weapon, for 1d8 and the caster's modifier. In battle it takes ten rounds, or an action if the table rules so.",
  post: "damage-control",
  afterTheEnd: true,
  offer(battle, actor, into): void {
    if (actor.kind !== "ship" || whyNotCast(battle, actor)) return;
    const ship = actor as OpenShip;
    if (ship.hitPoints < ship.spec.hitPoints && !whyNotMend(battle, ship, undefined))
      into.push({ do: "mend", target: ship.id });
    for (const [index, { damage }] of ship.weapons.entries()) {
      if (damage > 0 && !whyNotMend(battle, ship, index + 1))
        into.push({ do: "mend", target: ship.id, part: index + 1 });
    }
  },
  check(battle, actor, { target, part }): Refused {
    const ship = findUnit(battle, target);
    const unseen = whyNotSeen(battle, actor, target);
    if (unseen || ship?.kind !== "ship")
      return unseen ?? refusal("bad-target", "Mending works on ships and their weapons.");
    if (!battle.over && !areAlongside(battle, actor, ship))
      return refusal("out-of-range", `The caster must be aboard ${ship.name} or alongside.`);
    if (!battle.over && battle.rules.slowMending && ship.status !== "fighting")
      return refusal("not-now", `${ship.name} is out of the fight, and can be mended when it is over.`);
    const noPart = part === undefined ? undefined : whyNotPart(ship, part);
    return noPart ?? whyNotMend(battle, ship, part) ?? whyNotCast(battle, actor);
  },
  play(battle, actor, { target, part, modifier }, dice, log): void {
    const ship = shipOf(battle, target);
    const bonus = modifier ?? (actor.kind === "ship" ? (actor as OpenShip) : ship).spec.mending;
    cast(battle, ship, { caster: actor, part, bonus }, dice, log);
  },
});

const WAIT = openUnitOrder({
  do: "gm-wait",
  fields: { hours: optional(count("Hours")) },
  phrase: "gm wait [{hours}] [hour] [hours]",
  name: "Let hours pass",
  about: "Lets an hour or more pass, so that Mending works again.",
  post: GM,
  play(battle, _unit, { hours = 1 }, _dice, log): void {
    battle.hoursWaited += hours;
    log?.push(line(battle, "gm", `The GM lets ${counted(hours, "hour")} pass.`));
  },
});

export const MENDING_ORDERS = [MEND, WAIT];
