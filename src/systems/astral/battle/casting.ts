/** The Mending spell, which takes a minute to cast, and works on each hull and each weapon once an hour. */

import { takeAction, whyNoAction } from "../../../battle/creatures/budget.ts";
import { isIncapacitated } from "../../../battle/creatures/conditions.ts";
import { heal, showsHitPoints } from "../../../battle/damage.ts";
import { isUnseen } from "../../../battle/decks/seen.ts";
import { type Log, type LogLine, line, showRoll, veiled } from "../../../battle/log.ts";
import { type Refused, refusal } from "../../../battle/refusal.ts";
import type { Unit } from "../../../battle/state.ts";
import { findUnit, isManned, NOBODY_ABOARD, unitOf } from "../../../battle/units.ts";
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

/** Undefined for the hull. */
function weaponAt({ weapons }: OpenShip, part: number | undefined): WeaponState | undefined {
  return part === undefined ? undefined : weapons[part - 1];
}

function isDamaged(ship: OpenShip, part: number | undefined): boolean {
  const weapon = weaponAt(ship, part);
  return weapon ? weapon.damage > 0 : ship.hitPoints < ship.spec.hitPoints;
}

/** Whatever the caster is casting, on any ship. */
export function castingBy({ units }: OpenBattle, id: string): Casting | undefined {
  for (const unit of units) {
    const casting = unit.kind === "ship" ? unit.castings?.find(({ by }) => by === id) : undefined;
    if (casting) return casting;
  }
  return undefined;
}

export function whyNotMend(battle: OpenBattle, ship: OpenShip, part: number | undefined): Refused {
  const weapon = weaponAt(ship, part);
  if (ship.hitPoints === 0) return refusal("bad-target", `${ship.name} is a wreck.`);
  if (!isDamaged(ship, part)) return NOT_DAMAGED;
  if (now(battle) < (weapon ?? ship).mendableFrom) return THIS_HOUR;
  return ship.castings?.some((casting) => casting.part === part) ? UNDER_WAY : undefined;
}

/** A ship has one caster, who works no weapon. */
export function whyNotCast(battle: OpenBattle, caster: Unit): Refused {
  if (caster.kind === "ship" && !isManned(battle, caster)) return NOBODY_ABOARD;
  if (battle.over) return undefined;
  if (castingBy(battle, caster.id)) return STILL_CASTING;
  if (caster.kind === "character") return whyNoAction(battle, caster, DEED);
  return (caster as OpenShip).castRound === battle.round ? HAS_CAST : undefined;
}

function nameOfPart(ship: OpenShip, part: number | undefined): string {
  return `${ship.name}'s ${part === undefined ? "hull" : ship.spec.weapons[part - 1]?.name}`;
}

function lineAbout(battle: OpenBattle, ship: OpenShip, part: number | undefined, text: string): LogLine {
  return part === undefined ? line(battle, "crew", text, ship) : weaponLine(battle, ship, "crew", text);
}

/** A line that would give a character away is kept from players who cannot see them. */
function lineAboutCasting(battle: OpenBattle, ship: OpenShip, { by, part }: Casting, text: string): LogLine {
  const caster = findUnit(battle, by);
  return veiled(lineAbout(battle, ship, part, text), caster && isUnseen(battle, caster) ? null : undefined);
}

function showRestored(what: string, mended: number, roll: number, bonus: number): string {
  const rolled = showRoll(roll, bonus);
  if (mended === 0) return `Mending restores nothing to ${what} (${rolled}).`;
  if (mended === roll + bonus) return `Mending restores ${rolled} hit points to ${what}.`;
  return `Mending restores ${counted(mended, "hit point")} to ${what}, all that it lacked (${rolled}).`;
}

function restore(battle: OpenBattle, ship: OpenShip, { by, part, bonus }: Casting, dice: Dice, log?: Log): void {
  const roll = dice.roll(1, battle.rules.numbers["mending-die"] ?? 1, "Mending", findUnit(battle, by)?.side);
  const rolled = Math.max(0, roll + bonus);
  const weapon = weaponAt(ship, part);
  (weapon ?? ship).mendableFrom = now(battle) + ROUNDS_AN_HOUR;
  const mended = weapon ? Math.min(weapon.damage, rolled) : heal(ship, rolled);
  if (weapon) weapon.damage -= mended;
  if (!log) return;
  const what = nameOfPart(ship, part);
  const vaguely = showsHitPoints(battle, ship) ? undefined : `Mending is cast on ${what}.`;
  log.push(veiled(lineAbout(battle, ship, part, showRestored(what, mended, roll, bonus)), vaguely));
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
  if (battle.over || !battle.rules.slowMending) {
    restore(battle, ship, casting, dice, log);
    return;
  }
  ship.castings = [...(ship.castings ?? []), casting];
  const begun = caster.kind === "ship" ? "Mending is begun" : `${caster.name} begins Mending`;
  const text = `${begun} on ${nameOfPart(ship, part)}. It will work in round ${roundDue(casting)}.`;
  log?.push(lineAboutCasting(battle, ship, casting, text));
}

function roundDue({ began }: Casting): number {
  return began + ROUNDS_A_MINUTE;
}

/** It works as its caster's turn begins, ten rounds on. No rounds are counted after the battle, or over a wait. */
function isDue(battle: OpenBattle, casting: Casting): boolean {
  if (battle.over || battle.hoursWaited > casting.waited) return true;
  return unitOf(battle, casting.by).lastTurn >= roundDue(casting);
}

function whyBrokenOff(battle: OpenBattle, ship: OpenShip, { by, part, began }: Casting): string | undefined {
  const caster = findUnit(battle, by);
  if (ship.status !== "fighting") return "she is out of the fight";
  if (caster?.status !== "fighting") return "its caster is out of the fight";
  if (!areAlongside(battle, caster, ship)) return "its caster is no longer aboard or alongside";
  if (!isDamaged(ship, part)) return "nothing is left to mend";
  if (caster.kind === "ship") return isManned(battle, caster) ? undefined : "nobody is left to cast it";
  if (isIncapacitated(caster)) return `${caster.name} is in no state to cast it`;
  return Math.max(caster.actedRound, caster.workedRound) > began
    ? `${caster.name} has taken another action`
    : undefined;
}

/** Tells whether the casting goes on. */
function keepCasting(battle: OpenBattle, ship: OpenShip, casting: Casting, dice: Dice, log?: Log): boolean {
  const cause = whyBrokenOff(battle, ship, casting);
  if (cause === undefined && !isDue(battle, casting)) return true;
  if (cause === undefined) restore(battle, ship, casting, dice, log);
  else if (log) {
    const text = `The Mending of ${nameOfPart(ship, casting.part)} is broken off`;
    const vaguely = showsHitPoints(battle, ship) ? undefined : `${text}.`;
    log.push(veiled(lineAboutCasting(battle, ship, casting, `${text}: ${cause}.`), vaguely));
  }
  return false;
}

/** After every order, what has been cast for a minute works, and what was broken off is lost for good. */
export function settleCastings(battle: OpenBattle, dice: Dice, log?: Log): void {
  for (const ship of battle.units) {
    if (ship.kind !== "ship" || !ship.castings) continue;
    const goingOn = ship.castings.filter((casting) => keepCasting(battle, ship, casting, dice, log));
    if (goingOn.length < ship.castings.length) ship.castings = goingOn.length > 0 ? goingOn : undefined;
  }
}

export function castingNotes({ castings = [] }: OpenShip): string[] {
  return castings.map((casting) => `Mending works in round ${roundDue(casting)}`);
}

export function casterNote(battle: OpenBattle, id: string): string | undefined {
  const casting = castingBy(battle, id);
  return casting && `casting Mending until round ${roundDue(casting)}, which another action breaks off`;
}
