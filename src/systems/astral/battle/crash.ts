/** Running a ship into another ship, a creature or something with no hit points. */

import { hits } from "../../../battle/attack-roll.ts";
import { orderedBonus } from "../../../battle/crew-actions/boons.ts";
import { reveal, strike } from "../../../battle/damage.ts";
import { ask, fillIn, type Log, line, showRoll, veiled } from "../../../battle/log.ts";
import type { CommandOf } from "../../../battle/order.ts";
import { AT_THE_HELM } from "../../../battle/order.ts";
import { type Refused, refusal } from "../../../battle/refusal.ts";
import type { Unit } from "../../../battle/state.ts";
import { armorOf, isFoe, isOnTheMap } from "../../../battle/units.ts";
import type { Dice } from "../../../core/dice.ts";
import { rollDice, showDice } from "../../../core/dice-notation.ts";
import type { Size } from "../../../creature/terms.ts";
import { moved } from "../../../geometry/plane.ts";
import { overlapGravity } from "./gravity.ts";
import { isDestroyed } from "./hands.ts";
import {
  feetLeft,
  feetTo,
  type Mark,
  markOf,
  placeOfMark,
  steer,
  touchingFeet,
  whyNotMark,
  whyNotMove,
} from "./movement.ts";
import { MARK, openOrder } from "./order.ts";
import { rollWeaponDamage, takeHold } from "./shot.ts";
import type { OpenBattle, OpenShip, WeaponSpec, WeaponState } from "./state.ts";

export function ramOf({ spec, weapons }: OpenShip): WeaponSpec | undefined {
  return spec.weapons.find((ram, index) => ram.kind === "ram" && !isDestroyed(ram, weapons[index] as WeaponState));
}

export function sizeOf(mark: Mark): Size {
  return "kind" in mark ? (mark as OpenShip).spec.size : mark.size;
}

/** What a ship takes when its ram does this much. */
export function recoilOf({ spec }: OpenShip, damage: number): number {
  return Math.floor((damage / 2) * (spec.features?.recoil ?? 1));
}

export function armorAgainstCrash(target: Unit): number {
  return armorOf(target) + (target.kind === "ship" ? ((target as OpenShip).spec.features?.bracing ?? 0) : 0);
}

/** The damage that one roll does to what is struck, and to the ship. */
function impact(battle: OpenBattle, ship: OpenShip, mark: Mark, dice: Dice, log?: Log): readonly [number, number] {
  const ram = "kind" in mark ? ramOf(ship) : undefined;
  const byTable = battle.rules.crashes[sizeOf(mark)];
  if (ram) {
    const damage = rollWeaponDamage(ram, false, dice, ship.side);
    return [damage, byTable === undefined ? 0 : recoilOf(ship, damage)];
  }
  if (byTable === null) log?.push(ask("what damage the crash does"));
  if (!byTable) return [0, 0];
  const damage = Math.max(0, rollDice(byTable, dice, "crash damage", ship.side));
  log?.push(
    fillIn(
      line(battle, "effect", `A crash with something ${sizeOf(mark)} does ${showDice(byTable)}: ${damage}.`, ship),
    ),
  );
  return [damage, damage];
}

/** The crash itself, once it cannot be avoided. */
export function collide(battle: OpenBattle, ship: OpenShip, mark: Mark, dice: Dice, log?: Log): void {
  const ram = ramOf(ship);
  const unit = "kind" in mark ? mark : undefined;
  const [dealt, taken] = impact(battle, ship, mark, dice, log);
  if (unit && dealt > 0 && unit.hitPoints > 0) strike(battle, unit, dealt, log);
  if (taken > 0) strike(battle, ship, taken, log);
  if (!unit || sizeOf(mark) === "gargantuan") {
    ship.halted = true;
    log?.push(line(battle, "move", `${ship.name} comes to a dead stop.`, ship));
  } else {
    const [x, y] = ship.heading;
    unit.at = moved(unit.at, [-y, x], touchingFeet(battle));
    log?.push(line(battle, "move", `${unit.name} is swept aside, and ${ship.name} can push on.`, ship, unit));
  }
  if (unit && ram?.grapples) takeHold(battle, ship, unit, log);
  if (unit?.kind === "ship") overlapGravity(battle, ship, unit as OpenShip, dice, log);
}

export function whyNotStruck(mark: Mark): Refused {
  return "kind" in mark && !isOnTheMap(mark) ? refusal("bad-target", `${mark.name} is aboard a ship.`) : undefined;
}

function whyNotCrash(battle: OpenBattle, ship: OpenShip, mark: Mark): Refused {
  if (ship.crashed) return refusal("already-done", `${ship.name} has tried a crash this turn.`);
  // Even a ship that is touching its target needs some way on.
  return whyNotStruck(mark) ?? whyNotMove(battle, ship, feetTo(battle, ship, mark) || 0.01);
}

function strikes(battle: OpenBattle, ship: OpenShip, target: Unit, dice: Dice, log?: Log): boolean {
  const ram = ramOf(ship);
  const bonus = (ram?.toHit ?? ship.spec.proficiency) + orderedBonus(ship);
  const roll = dice.roll(1, 20, "the crash", ship.side, bonus);
  const armor = armorAgainstCrash(target);
  const hit = hits(roll, bonus, armor);
  if (log) {
    const opening = `${ship.name} bears down on ${target.name}`;
    const result = hit ? "they crash" : `${target.name} gets out of the way`;
    const told = line(
      battle,
      "attack",
      `${opening}${ram ? ` with its ${ram.name}` : ""}, ${showRoll(roll, bonus)} against AC ${armor}: ${result}.`,
      ship,
      target,
    );
    log.push(veiled(told, ship.hiddenWeapons ? `${opening}: ${result}.` : undefined));
  }
  return hit;
}

export const CRASH = openOrder({
  do: "crash",
  hostile: true,
  fields: { target: MARK },
  phrase: "crash [into] {target}",
  name: "Crash or ram",
  label: ({ target }, nameOf) => `Crash into ${nameOf(target)}`,
  about: "Closes the distance and runs into the target, with the ship's ram if it has one.",
  ...AT_THE_HELM,
  offer(battle, ship, into): void {
    const left = ship.crashed ? 0 : feetLeft(battle, ship);
    for (const unit of battle.units) {
      if (left > 0 && isFoe(battle, ship, unit) && isOnTheMap(unit) && feetTo(battle, ship, unit) <= left)
        into.push({ do: "crash", target: unit.id });
    }
  },
  check: (battle, ship, { target }) =>
    whyNotMark(battle, ship, target) ?? whyNotCrash(battle, ship, markOf(battle, target)),
  play(battle, ship, { target }, dice, log): void {
    const mark = markOf(battle, target);
    ship.crashed = true;
    reveal(battle, ship, log);
    steer(ship, placeOfMark(battle, mark), feetTo(battle, ship, mark));
    const canDodge = "kind" in mark && mark.hitPoints > 0;
    if (!canDodge)
      log?.push(line(battle, "attack", `${ship.name} runs into ${mark.name}, which cannot get out of the way.`, ship));
    if (!canDodge || strikes(battle, ship, mark, dice, log)) collide(battle, ship, mark, dice, log);
  },
});

export type Crash = CommandOf<typeof CRASH>;
