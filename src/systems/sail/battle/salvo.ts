/** A battery's fire, or the small arms', as one d20 and one roll of damage. The engine and exact odds both use this. */

import { hits } from "../../../battle/attack-roll.ts";
import { layingOf } from "../../../battle/crew-actions/boons.ts";
import { armorOf } from "../../../battle/units.ts";
import { hexDistance } from "../../../geometry/hex.ts";
import type { Battery } from "../design/batteries.ts";
import { BATTERY_POSTS } from "../design/batteries.ts";
import { isToWindward, rakes } from "./bearings.ts";
import { per } from "./spec.ts";
import type { GunSpec, SeaBattle, SeaNumbers, SeaShip, SeaUnit } from "./state.ts";

export const SHOTS = ["round", "chain", "grape"] as const;
export type Shot = (typeof SHOTS)[number];

export interface Salvo {
  readonly numbers: SeaNumbers;
  readonly shot: Shot | "muskets";
  readonly target: SeaUnit;
  /** The indexes of the guns that fire, among all of her `armament`. */
  readonly guns: readonly number[];
  readonly armament: readonly GunSpec[];
  /** How many times over her small arms count. */
  readonly volleys: number;
  readonly bonus: number;
  readonly edge: number;
  readonly armor: number;
  readonly dice: number;
  /** What comes off each ball. */
  readonly hull: number;
  readonly rakes: boolean;
}

export function isSound(ship: SeaShip, index: number): boolean {
  if (ship.dismounted.length + ship.brokenFree.length === 0) return true;
  return !ship.dismounted.includes(index) && !ship.brokenFree.includes(index);
}

export function isLoaded({ fired }: SeaShip, battery: Battery): boolean {
  for (const each of fired) if (each.battery === battery) return false;
  return true;
}

/** From one shot to the next. Chase and aft guns are few, and are ready each turn. */
export function turnsToReload(numbers: SeaNumbers, battery: Battery): number {
  return 1 + (battery === "port" || battery === "starboard" ? numbers["reload-turns"] : 0);
}

/** It is sound, reaches that far and takes that shot. */
function canFire(ship: SeaShip, index: number, hexes: number, shot: Shot): boolean {
  const { range, roundOnly } = ship.spec.guns[index] as GunSpec;
  return range >= hexes && (shot === "round" || !roundOnly) && isSound(ship, index);
}

export function hasGunFor(ship: SeaShip, battery: Battery, hexes: number, shot: Shot): boolean {
  return ship.spec.batteries[battery].some((index) => canFire(ship, index, hexes, shot));
}

/** The indexes of the guns that can fire. A short crew works the heaviest, and always one. */
export function gunsWorked(
  numbers: SeaNumbers,
  ship: SeaShip,
  battery: Battery,
  hexes = 0,
  shot: Shot = "round",
): number[] {
  const { guns, batteries } = ship.spec;
  const worked: number[] = [];
  let hands = ((ship.crew - ship.away) * numbers["gun-hands-percent"]) / 100;
  for (const index of batteries[battery]) {
    const gun = guns[index] as GunSpec;
    if (!canFire(ship, index, hexes, shot) || (gun.hands > hands && worked.length > 0)) continue;
    hands -= gun.hands;
    worked.push(index);
  }
  return worked;
}

function aimOf({ rules: { numbers }, wind }: SeaBattle, ship: SeaShip, target: SeaUnit): number {
  const beyond = Math.max(0, hexDistance(ship.at, target.at) - numbers["close-hexes"]);
  const canvas = ship.canvas === "plain" ? 0 : ship.canvas === "battle" ? 1 : -1;
  const smoke = isToWindward(wind, ship.at, target.at) ? numbers["lee-penalty"] : 0;
  return numbers["gunnery-bonus"] - beyond * numbers["range-penalty"] + canvas * numbers["canvas-aim"] - smoke;
}

/** Without a battery, it is her small arms. */
export function salvoOf(
  battle: SeaBattle,
  ship: SeaShip,
  target: SeaUnit,
  battery?: Battery,
  loaded: Shot = "round",
): Salvo {
  const { numbers } = battle.rules;
  const laying = layingOf(ship, battery ? BATTERY_POSTS[battery] : "captain", target);
  const shot = battery ? loaded : "muskets";
  const guns = battery ? gunsWorked(numbers, ship, battery, hexDistance(ship.at, target.at), loaded) : [];
  const isShip = target.kind === "ship";
  const hull = isShip && (shot === "round" || shot === "muskets") ? laying.threshold : 0;
  return {
    numbers,
    shot,
    target,
    guns,
    armament: ship.spec.guns,
    volleys: battery ? 0 : per(ship.crew - ship.away, numbers["hands-a-volley"]),
    bonus: aimOf(battle, ship, target) + laying.bonus,
    edge: laying.edge,
    armor: armorOf(target),
    dice: numbers["shot-dice"] + laying.moreDice,
    hull: hull + (isShip && !battery ? target.spec.cover : 0),
    rakes: isShip && battery !== undefined && rakes(ship.at, target),
  };
}

export type Strike = "miss" | "glancing" | "solid";

export function strikeOf({ numbers, bonus, armor }: Salvo, roll: number): Strike {
  if (!hits(roll, bonus, armor)) return "miss";
  return roll === 20 || roll + bonus >= armor + numbers["solid-margin"] ? "solid" : "glancing";
}

/** In hit points, steps of rigging or hands, by the shot. A creature loses hit points to any. */
export function harmFrom(salvo: Salvo, strike: Strike, rolled: number): number {
  const { numbers, shot, target, hull } = salvo;
  const percent = strike === "miss" ? 0 : strike === "solid" ? 100 : numbers["glancing-percent"];
  const raked = salvo.rakes ? numbers["rake-percent"] : 100;
  const harmOf = (power: number, times: number): number =>
    Math.round((Math.max(0, rolled + power - hull) * times * percent * raked) / 10_000);
  let damage = harmOf(numbers["shot-base"], salvo.volleys);
  for (const index of salvo.guns) damage += harmOf((salvo.armament[index] as GunSpec).power, 1);
  if (target.kind !== "ship" || shot === "round" || damage === 0) return damage;
  if (shot !== "chain")
    return Math.round(per(damage, numbers[shot === "grape" ? "grape-a-casualty" : "muskets-a-casualty"]));
  const steps = Math.max(1, Math.round(per(100 * damage, target.spec.lengthFeet * numbers["chain-percent"])));
  return target.canvas === "full" ? 2 * steps : steps;
}
