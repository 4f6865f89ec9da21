/** One salvo, from its d20 to its last effect. Dice go: the d20, damage, then the test of each oversized gun. */

import { rollD20 } from "../../../battle/attack-roll.ts";
import { deal } from "../../../battle/creatures/harm.ts";
import { spendLaying } from "../../../battle/crew-actions/boons.ts";
import { loseCrew, reveal, wound } from "../../../battle/damage.ts";
import { showFire } from "../../../battle/fire.ts";
import type { Log, LogLine } from "../../../battle/log.ts";
import { fillIn, line, showRoll, veiled } from "../../../battle/log.ts";
import type { Dice } from "../../../core/dice.ts";
import { counted } from "../../../core/wording.ts";
import type { Hex } from "../../../geometry/hex.ts";
import { FIERCEST_FIRE } from "../../../ship/condition-fields.ts";
import type { Battery } from "../design/batteries.ts";
import { BATTERY_POSTS } from "../design/batteries.ts";
import { bears } from "./bearings.ts";
import { tearRigging } from "./rigging.ts";
import type { Salvo, Shot } from "./salvo.ts";
import { harmFrom, isSound, salvoOf, strikeOf, turnsToReload } from "./salvo.ts";
import type { GunSpec, SeaBattle, SeaShip, SeaUnit } from "./state.ts";
import { passes, tell } from "./trials.ts";

function attackLine(battle: SeaBattle, ship: SeaShip, salvo: Salvo, deed: string, roll: number): LogLine {
  const { target, bonus, edge, armor } = salvo;
  const strike = strikeOf(salvo, roll);
  const edged = edge === 0 ? "" : ` with ${edge > 0 ? "" : "dis"}advantage`;
  const result = strike === "miss" ? "a miss" : `a ${strike} hit${salvo.rakes ? " that rakes her" : ""}`;
  const text = `${ship.name} fires ${deed} at ${target.name}, ${showRoll(roll, bonus)}${edged} against AC ${armor}: ${result}.`;
  const vague = ship.hiddenWeapons ? `${ship.name} fires at ${target.name}: ${result}.` : undefined;
  const told = fillIn(veiled(line(battle, "attack", text, ship, target), vague));
  return { ...told, shot: { from: ship.at, to: target.at, hit: strike !== "miss" } };
}

/** A gun of the battery that faces the shot is dismounted, or else any, and a fire starts. */
function hitCritically(battle: SeaBattle, target: SeaShip, from: Hex, log?: Log): void {
  const { guns } = target.spec;
  const sound = [...guns.keys()].filter((index) => isSound(target, index));
  const index = sound.find((each) => bears((guns[each] as GunSpec).battery, target, from)) ?? sound[0];
  if (index !== undefined) target.dismounted.push(index);
  target.fire = Math.min(FIERCEST_FIRE, target.fire + 1);
  if (!log) return;
  const blaze = `Critical! ${target.name} is ablaze: ${showFire(target)}.`;
  const lost = index === undefined ? "" : ` A ${guns[index]?.name.toLowerCase()} is dismounted.`;
  log.push(fillIn(veiled(line(battle, "effect", blaze + lost, target), target.hiddenWeapons ? blaze : undefined)));
}

function land(battle: SeaBattle, { shot, target }: Salvo, harm: number, log?: Log): void {
  if (target.kind !== "ship") deal(battle, target, { lots: [{ amount: harm, type: "bludgeoning" }] }, log);
  else if (shot === "chain") tearRigging(battle, target, harm, log);
  else if (shot !== "round") loseCrew(battle, target, harm, log);
  else if (harm > 0) wound(battle, target, harm, log);
  else if (log) tell(battle, log, `The shot bounces off ${target.name}'s hull.`, target);
}

/** `deed` follows "fires", and is only read with a log. */
export function loose(battle: SeaBattle, ship: SeaShip, salvo: Salvo, deed: string, dice: Dice, log?: Log): void {
  const { target } = salvo;
  reveal(battle, ship, log);
  const roll = rollD20(dice, salvo.edge, "attack", ship.side, salvo.bonus);
  const strike = strikeOf(salvo, roll);
  log?.push(attackLine(battle, ship, salvo, deed, roll));
  if (strike === "miss") return;
  const harm = harmFrom(salvo, strike, dice.roll(salvo.dice, 6, "damage", ship.side));
  land(battle, salvo, harm, log);
  if (roll === 20 && salvo.shot === "round" && harm > 0 && target.kind === "ship" && target.status === "fighting")
    hitCritically(battle, target, ship.at, log);
}

function proveGun(battle: SeaBattle, ship: SeaShip, index: number, dice: Dice, log?: Log): void {
  const { name, proof } = ship.spec.guns[index] as GunSpec;
  if (proof === null || ship.proved.includes(index) || ship.status !== "fighting") return;
  const told: Log | undefined = log && [];
  const trial = { skill: "Shipwright", ship, target: proof } as const;
  const holds = passes(battle, trial, `has fired her oversized ${name} for the first time`, dice, told);
  (holds ? ship.proved : ship.brokenFree).push(index);
  if (!holds) told?.push(line(battle, "effect", "The gun breaks free of its housing.", ship));
  log?.push(...(told ?? []).map((each) => veiled(each, ship.hiddenWeapons ? null : undefined)));
  if (!holds) wound(battle, ship, dice.roll(2, 6, "damage from the loose gun", ship.side), log);
}

export function fireBattery(
  battle: SeaBattle,
  ship: SeaShip,
  battery: Battery,
  target: SeaUnit,
  shot: Shot,
  dice: Dice,
  log?: Log,
): void {
  const { numbers } = battle.rules;
  const salvo = salvoOf(battle, ship, target, battery, shot);
  const turns = turnsToReload(numbers, battery);
  spendLaying(ship, BATTERY_POSTS[battery], target);
  ship.fired.push({ battery, at: [ship.at[0], ship.at[1]], facing: ship.facing, turns });
  const deed = log ? `${shot} shot from ${counted(salvo.guns.length, `${battery} gun`)}` : "";
  loose(battle, ship, salvo, deed, dice, log);
  for (const index of salvo.guns) proveGun(battle, ship, index, dice, log);
}

/** As her turn begins. */
export function reload(ship: SeaShip): void {
  if (ship.fired.length > 0) ship.fired = ship.fired.filter((each) => --each.turns > 0);
}
