import { reveal, strike } from "../../../battle/damage.ts";
import { grapple } from "../../../battle/hexes/lines.ts";
import { ask, fillIn, type Log, line } from "../../../battle/log.ts";
import { type Refused, refusal } from "../../../battle/refusal.ts";
import type { Dice } from "../../../core/dice.ts";
import { exact } from "../../../core/trace.ts";
import { counted } from "../../../core/wording.ts";
import { sameHex } from "../../../geometry/hex.ts";
import { STERN } from "../design/weapons.ts";
import { winsContest } from "./contest.ts";
import { criticalHit } from "./critical-chart.ts";
import { NOT_IN_HEX } from "./grappling.ts";
import { whyStuck } from "./handling.ts";
import type { HexBattle, HexShip, Target, WeaponSpec } from "./state.ts";

export function whyNotRam(battle: HexBattle, ship: HexShip, index: number, target: Target): Refused {
  if (!sameHex(ship.at, target.at)) return NOT_IN_HEX;
  const facing = ship.weapons[index]?.facing;
  if (facing !== 0 && facing !== STERN) return refusal("unable", "A ram must face the bow or the stern.");
  if (facing === 0 ? ship.run <= 0 : ship.run >= 0)
    return refusal("unable", "It must have just moved into the hex ram first, and not turned since.");
  if (target.kind !== "ship" && ship.spec.weapons[index]?.ram === "grappling")
    return refusal("bad-target", "Only a ship can be grappled.");
  return whyStuck(battle, ship);
}

export function ramDamage({ spec }: HexShip, hexes: number): number {
  return exact(spec.tons * hexes);
}

export function recoilOf({ recoil }: WeaponSpec, damage: number): number {
  return Math.floor((damage * (recoil ?? 0)) / 100);
}

/** The rammer's tons × the hexes that it moved in a straight line, always critical. */
export function strikeHome(
  battle: HexBattle,
  ship: HexShip,
  number: number,
  target: Target,
  dice: Dice,
  log?: Log,
): void {
  const weapon = ship.spec.weapons[number - 1] as WeaponSpec;
  ship.halted = true;
  if (weapon.ram === "damaging") {
    const hexes = Math.abs(ship.run);
    const damage = ramDamage(ship, hexes);
    log?.push(
      line(
        battle,
        "attack",
        `${counted(ship.spec.tons, "ton")} strike ${target.name} after a run of ${counted(hexes, "hex", "hexes")}.`,
        target,
      ),
    );
    strike(battle, target, damage, log);
    if (target.kind === "ship") criticalHit(battle, target, weapon.chartRolls, dice, ship.side, log);
    if (weapon.recoil === null) log?.push(ask(`what damage ${ship.name} takes from its own ram`));
    else if (weapon.recoil > 0) {
      log?.push(fillIn(line(battle, "effect", `The shock runs back through ${ship.name}.`, ship)));
      strike(battle, ship, recoilOf(weapon, damage), log);
    }
  }
  const holds = weapon.ram === "grappling" || weapon.lodges;
  if (holds && target.kind === "ship" && target.status === "fighting" && ship.status === "fighting")
    grapple(battle, ship, target, log);
}

/** A creature makes no check to avoid a ram. */
export function ram(battle: HexBattle, ship: HexShip, number: number, target: Target, dice: Dice, log?: Log): void {
  reveal(battle, ship, log);
  if (target.kind !== "ship" || winsContest(battle, ship, target, "ramming", dice, log, number))
    strikeHome(battle, ship, number, target, dice, log);
}
