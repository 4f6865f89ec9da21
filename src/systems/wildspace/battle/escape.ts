/** Leaving the battle at spelljamming speed, and following a ship that has. */

import { setStatus } from "../../../battle/damage.ts";
import { ask, fillIn, type Log, line, showPoint, showRoll, veiled } from "../../../battle/log.ts";
import { AT_THE_HELM, offerEach } from "../../../battle/order.ts";
import { optional, shipId, signed } from "../../../battle/order-fields.ts";
import { type Refused, refusal } from "../../../battle/refusal.ts";
import type { Point } from "../../../battle/state.ts";
import { isHuge, shipOf, unitOf, whyNotSeen } from "../../../battle/units.ts";
import { counted } from "../../../core/wording.ts";
import { hexDistance } from "../../../geometry/hex.ts";
import { GRAPPLED, isGrappled, speedOf } from "./handling.ts";
import { hexOrder } from "./order.ts";
import type { HexBattle, HexShip } from "./state.ts";

type Unit = HexBattle["units"][number];

function whyNoJump(battle: HexBattle, ship: HexShip): Refused {
  if (ship.triedToJump) return refusal("already-done", "It has tried from this hex already this turn.");
  if (ship.spec.helms[ship.helm]?.shortRange) return refusal("unable", "Its helm cannot reach spelljamming speed.");
  if (isGrappled(battle, ship)) return GRAPPLED;
  return speedOf(battle, ship) === 0 ? refusal("stuck", "It is unpowered.") : undefined;
}

function holds(battle: HexBattle, ship: HexShip, unit: Unit): boolean {
  if (unit.status === "gone" || (unit.side === ship.side && unit.status === "fighting")) return false;
  if (unit.kind === "ship") return unit.spec.tons >= (battle.rules.numbers["gravity-tons"] ?? 0);
  return unit.aboard === null && unit.status === "fighting" && isHuge(unit);
}

/** Tries for spelljamming speed. The players learn that it failed, but never why. */
function jump(battle: HexBattle, ship: HexShip, log?: Log): boolean {
  const near = (at: Point): boolean => hexDistance(ship.at, at) <= (battle.rules.numbers["escape-hexes"] ?? 0);
  const unit = battle.units.find((other) => near(other.at) && holds(battle, ship, other));
  const at = unit?.at ?? battle.asteroids.find(near);
  ship.triedToJump = true;
  if (at && log) {
    const failure = `${ship.name} tries for spelljamming speed, and fails`;
    const cause = `${unit?.name ?? "an asteroid"} is ${counted(hexDistance(ship.at, at), "hex", "hexes")} off, at ${showPoint(at)}`;
    log.push(veiled(line(battle, "move", `${failure}: ${cause}.`, ship), `${failure}.`));
  }
  return at === undefined;
}

const ESCAPE = hexOrder({
  do: "escape",
  fields: {},
  phrase: "escape",
  name: "Escape",
  about: "Leaves the battle, if nothing is near enough to prevent it. A failure does not end the turn.",
  ...AT_THE_HELM,
  offer: offerEach(whyNoJump, { do: "escape" }),
  check: whyNoJump,
  play(battle, ship, _command, _dice, log): void {
    if (!jump(battle, ship, log)) return;
    setStatus(battle, ship, "gone");
    ship.escapedIn = battle.round;
    log?.push(line(battle, "move", `${ship.name} leaps to spelljamming speed, and is gone.`, ship));
  },
});

function whyNotPursue(battle: HexBattle, ship: HexShip, quarry: Unit): Refused {
  if (quarry.kind !== "ship" || quarry.status !== "gone" || quarry.escapedIn === 0)
    return refusal("bad-target", "It has not escaped.");
  return battle.round > quarry.escapedIn + 1 ? refusal("bad-target", "Its trail is cold.") : whyNoJump(battle, ship);
}

const PURSUE = hexOrder({
  do: "pursue",
  fields: { target: shipId("Target"), survival: optional(signed("Survival bonus")) },
  phrase: "pursue {target} [with {survival}]",
  name: "Pursue",
  label: ({ target }, nameOf) => `Pursue ${nameOf(target)}`,
  about: "Follows a ship that has just escaped, with a Wisdom (Survival) check and that bonus.",
  ...AT_THE_HELM,
  afterTheEnd: true,
  offer(battle, ship, into): void {
    for (const unit of battle.units) {
      if (unit.status !== "gone" || unit.side === ship.side || unit.hidden || whyNotPursue(battle, ship, unit))
        continue;
      into.push({ do: "pursue", target: unit.id });
    }
  },
  check: (battle, ship, { target }) =>
    whyNotSeen(battle, ship, target) ?? whyNotPursue(battle, ship, unitOf(battle, target)),
  play(battle, ship, { target, survival = 0 }, dice, log): void {
    if (!jump(battle, ship, log)) return;
    const { name } = shipOf(battle, target);
    const dc = battle.rules.numbers["pursuit-dc"];
    const roll = dice.roll(1, 20, "Wisdom (Survival), to pursue", ship.side, survival);
    // The last side on the field keeps its victory.
    if (!battle.over) setStatus(battle, ship, "gone");
    if (!log) return;
    const chase = `${ship.name} leaps after ${name}, with ${showRoll(roll, survival)} for its heading`;
    if (dc === null) {
      log.push(line(battle, "move", `${chase}.`, ship), ask(`whether ${ship.name} stays on the trail`));
      return;
    }
    const fate = roll + survival >= dc ? "It will catch up when the other stops" : "The two will never meet";
    log.push(fillIn(veiled(line(battle, "move", `${chase}, against ${dc}. ${fate}.`, ship), `${chase}.`)));
  },
});

export const ESCAPE_ORDERS = [ESCAPE, PURSUE];
