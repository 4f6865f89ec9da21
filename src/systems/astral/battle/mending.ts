/** The orders for the Mending spell. */

import { isInDeckFight } from "../../../battle/decks/scene.ts";
import { line } from "../../../battle/log.ts";
import { count, optional, shipId, signed } from "../../../battle/order-fields.ts";
import { GM } from "../../../battle/posts.ts";
import { type Refused, refusal } from "../../../battle/refusal.ts";
import type { Unit } from "../../../battle/state.ts";
import { activeUnit, findUnit, shipOf, shipsOf, whyNotSeen } from "../../../battle/units.ts";
import { counted } from "../../../core/wording.ts";
import { cast, whyNotCast, whyNotMend } from "./casting.ts";
import { whyNotPart } from "./gunnery.ts";
import { areAlongside } from "./movement.ts";
import { openUnitOrder, PART } from "./order.ts";
import type { OpenBattle, OpenShip } from "./state.ts";

/** After the battle the turn may rest with anyone, so anyone can call on a ship's caster. */
function shipsInCare(battle: OpenBattle, actor: Unit): OpenShip[] {
  if (actor.kind === "ship") return [actor as OpenShip];
  if (battle.over)
    return shipsOf(battle).filter(({ id, status }) => status === "fighting" && !whyNotSeen(battle, actor, id));
  if (!actor.spec.creature.spellcasting || actor.aboard === null || isInDeckFight(battle, actor)) return [];
  return [shipOf(battle, actor.aboard)].filter(({ side, status }) => side === actor.side && status === "fighting");
}

/** One who casts no spells, or who is beaten, leaves it to the ship's own caster. */
function modifierOf(actor: Unit, target: OpenShip): number {
  if (actor.kind === "ship") return (actor as OpenShip).spec.mending;
  return (actor.side === target.side ? actor.spec.creature.spellcasting?.modifier : undefined) ?? target.spec.mending;
}

const MEND = openUnitOrder({
  do: "mend",
  fields: { target: shipId("Target"), part: optional(PART), modifier: optional(signed("Caster's modifier")) },
  phrase: "mend {target} [weapon {part}] [with {modifier}]",
  name: "Cast Mending",
  label({ target, part }, nameOf, known): string {
    const what = part ? `weapon ${part}` : "the hull";
    return `Cast Mending on ${what}${activeUnit(known)?.id === target ? "" : ` of ${nameOf(target)}`}`;
  },
  about:
    "Casts Mending on a hull or a weapon, for 1d8 and the caster's modifier. In battle it takes ten rounds, or an action if the table rules so.",
  post: "damage-control",
  afterTheEnd: true,
  offer(battle, actor, into): void {
    const ships = shipsInCare(battle, actor);
    if (ships.length === 0 || whyNotCast(battle, actor)) return;
    for (const ship of ships) {
      if (!whyNotMend(battle, ship, undefined)) into.push({ do: "mend", target: ship.id });
      for (let part = 1; part <= ship.weapons.length; part++)
        if (!whyNotMend(battle, ship, part)) into.push({ do: "mend", target: ship.id, part });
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
    cast(battle, ship, { caster: actor, part, bonus: modifier ?? modifierOf(actor, ship) }, dice, log);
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
