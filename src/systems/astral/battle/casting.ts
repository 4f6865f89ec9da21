/** The Mending spell, which takes a minute to cast, and works on each hull and each weapon once an hour. */

import { takeAction, whyNoAction } from "../../../battle/creatures/budget.ts";
import { isIncapacitated } from "../../../battle/creatures/conditions.ts";
import { heal, showsHitPoints } from "../../../battle/damage.ts";
import { type Log, type LogLine, line, showRoll, veiled } from "../../../battle/log.ts";
import { type Refused, refusal } from "../../../battle/refusal.ts";
import type { Unit } from "../../../battle/state.ts";
import { findUnit } from "../../../battle/units.ts";
import type { Dice } from "../../../core/dice.ts";
import { counted } from "../../../core/wording.ts";
import { areAlongside } from "./movement.ts";
import { weaponLine } from "./shot.ts";
import type { Casting, OpenBattle, OpenShip, WeaponState } from "./state.ts";

const ROUNDS_A_MINUTE = 10;
const ROUNDS_AN_HOUR = 600;
const DEED = "mending";

const NOT_DAMAGED = refusal("no-need", "It is not damaged.");
const THIS_HOUR = refusal("already-done", "Mending has already worked on it this hour.");
const UNDER_WAY = refusal("already-done", "Mending is already being cast on it.");
const STILL_CASTING = refusal("already-done", "The caster is still casting Mending, which takes ten rounds.");
const HAS_CAST = refusal("already-done", "The caster has cast Mending this round.");

function now({ round, hoursWaited }: OpenBattle): number {
  return round + hoursWaited * ROUNDS_AN_HOUR;
}

function roundsLeft(battle: OpenBattle, { began, waited }: Casting): number {
  return battle.hoursWaited > waited ? 0 : Math.max(0, began + ROUNDS_A_MINUTE - battle.round);
}

/** The caster must stay in the fight and at hand, and a character must do nothing else with their action. */
function isKeptUp(battle: OpenBattle, ship: OpenShip, { by, began }: Casting): boolean {
  const caster = findUnit(battle, by);
  if (caster?.status !== "fighting" || !areAlongside(battle, caster, ship)) return false;
  return (
    caster.kind === "ship" || (!isIncapacitated(caster) && Math.max(caster.actedRound, caster.workedRound) <= began)
  );
}

/** After the battle no rounds are counted, so nothing is waited for. */
function castingsOn(battle: OpenBattle, ship: OpenShip): Casting[] {
  if (battle.over || ship.status !== "fighting") return [];
  return ship.castings?.filter((casting) => isKeptUp(battle, ship, casting)) ?? [];
}

export function whyNotMend(battle: OpenBattle, ship: OpenShip, part: number | undefined): Refused {
  const weapon = part === undefined ? undefined : (ship.weapons[part - 1] as WeaponState);
  if (ship.hitPoints === 0) return refusal("bad-target", `${ship.name} is a wreck.`);
  if (weapon ? weapon.damage === 0 : ship.hitPoints === ship.spec.hitPoints) return NOT_DAMAGED;
  if (now(battle) < (weapon ?? ship).mendableFrom) return THIS_HOUR;
  return ship.castings && castingsOn(battle, ship).some((casting) => casting.part === part) ? UNDER_WAY : undefined;
}

/** A ship has one caster, who works no weapon. */
export function whyNotCast(battle: OpenBattle, caster: Unit): Refused {
  if (battle.over) return undefined;
  const isHers = ({ by }: Casting): boolean => by === caster.id;
  if (battle.units.some((unit) => unit.kind === "ship" && unit.castings && castingsOn(battle, unit).some(isHers)))
    return STILL_CASTING;
  if (caster.kind === "character") return whyNoAction(battle, caster, DEED);
  return (caster as OpenShip).castRound === battle.round ? HAS_CAST : undefined;
}

function nameOfPart(ship: OpenShip, part: number | undefined): string {
  return `${ship.name}'s ${part === undefined ? "hull" : ship.spec.weapons[part - 1]?.name}`;
}

function lineAbout(battle: OpenBattle, ship: OpenShip, part: number | undefined, text: string): LogLine {
  return part === undefined ? line(battle, "crew", text, ship) : weaponLine(battle, ship, "crew", text);
}

function restore(battle: OpenBattle, ship: OpenShip, { by, part, bonus }: Casting, dice: Dice, log?: Log): void {
  const roll = dice.roll(1, battle.rules.numbers["mending-die"] ?? 1, "Mending", findUnit(battle, by)?.side);
  const rolled = Math.max(0, roll + bonus);
  const weapon = part === undefined ? undefined : (ship.weapons[part - 1] as WeaponState);
  (weapon ?? ship).mendableFrom = now(battle) + ROUNDS_AN_HOUR;
  const mended = weapon ? Math.min(weapon.damage, rolled) : heal(ship, rolled);
  if (weapon) weapon.damage -= mended;
  if (!log) return;
  const what = nameOfPart(ship, part);
  const text =
    mended < rolled
      ? `Mending restores ${counted(mended, "hit point")} to ${what}, all that it lacked (${showRoll(roll, bonus)}).`
      : `Mending restores ${showRoll(roll, bonus)} hit points to ${what}.`;
  const vaguely = showsHitPoints(battle, ship) ? undefined : `Mending is cast on ${what}.`;
  log.push(veiled(lineAbout(battle, ship, part, text), vaguely));
}

function setCastings(ship: OpenShip, castings: Casting[]): void {
  if (castings.length > 0) ship.castings = castings;
  else if (ship.castings) ship.castings = undefined;
}

export interface Cast {
  readonly caster: Unit;
  readonly part: number | undefined;
  readonly bonus: number;
}

export function cast(battle: OpenBattle, ship: OpenShip, { caster, part, bonus }: Cast, dice: Dice, log?: Log): void {
  const casting = { by: caster.id, ...(part && { part }), bonus, began: battle.round, waited: battle.hoursWaited };
  if (!battle.over && caster.kind === "character") takeAction(battle, caster, DEED);
  if (!battle.over && caster.kind === "ship") (caster as OpenShip).castRound = battle.round;
  const others = ship.castings?.filter((other) => other.part !== part) ?? [];
  if (battle.over || !battle.rules.slowMending) {
    setCastings(ship, others);
    restore(battle, ship, casting, dice, log);
    return;
  }
  setCastings(ship, [...others, casting]);
  const done = `It will work in round ${battle.round + ROUNDS_A_MINUTE}.`;
  log?.push(lineAbout(battle, ship, part, `Mending is begun on ${nameOfPart(ship, part)}. ${done}`));
}

/** As a ship's turn begins, what has been cast on her for a minute works, and what was broken off is lost. */
export function keepCasting(battle: OpenBattle, ship: OpenShip, dice: Dice, log?: Log): void {
  const goingOn: Casting[] = [];
  for (const casting of ship.castings ?? []) {
    const { part } = casting;
    if (!isKeptUp(battle, ship, casting))
      log?.push(lineAbout(battle, ship, part, `The Mending of ${nameOfPart(ship, part)} is broken off.`));
    else if (roundsLeft(battle, casting) > 0) goingOn.push(casting);
    else restore(battle, ship, casting, dice, log);
  }
  setCastings(ship, goingOn);
}

export function castingNotes(battle: OpenBattle, ship: OpenShip): string[] {
  return castingsOn(battle, ship).map(
    (casting) => `Mending works in round ${battle.round + roundsLeft(battle, casting)}`,
  );
}
