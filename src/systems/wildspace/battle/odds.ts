/** The exact chances of shots and rams in a hex battle. */

import { afterThreshold, hits } from "../../../battle/attack-roll.ts";
import { layingOf, thresholdOf } from "../../../battle/crew-actions/boons.ts";
import {
  type CollisionOdds,
  d20Chance,
  doublingOdds,
  type Gun,
  oddsOfBlows,
  type ShotOdds,
  type Station,
  type SystemOdds,
  wreckedGun,
} from "../../../battle/odds/attack-odds.ts";
import type { AttackOdds } from "../../../battle/odds/chances.ts";
import { harmOf } from "../../../battle/odds/damage-odds.ts";
import { armorOf, unitOf } from "../../../battle/units.ts";
import type { Fire } from "../../../battle/volley.ts";
import { asFelt } from "../../../battle/weapon-hit.ts";
import { exact } from "../../../core/trace.ts";
import { counted } from "../../../core/wording.ts";
import { evaluateWildspace } from "../design/evaluate.ts";
import type { WildspaceShip } from "../design/ship.ts";
import { isCritical } from "./attack-rule.ts";
import { contestChance } from "./contest.ts";
import type { GunneryCommand } from "./gunnery.ts";
import { speedOf } from "./handling.ts";
import { ramDamage, recoilOf } from "./ramming.ts";
import { laidWeapon } from "./shot.ts";
import type { HexBattle, HexShip, Target, WeaponSpec } from "./state.ts";

const LONGEST_RUN_SHOWN = 12;

/** With `lucky`, a miss is rolled again. */
export function shotOdds(
  weapon: WeaponSpec,
  target: Target,
  { edge = 0, lucky = false, threshold = target.spec.threshold } = {},
): ShotOdds {
  const hull = target.kind === "ship" ? target.spec : undefined;
  const armor = armorOf(target) + (weapon.antiPersonnel ? (hull?.cover ?? 0) : 0);
  const lands = (roll: number): boolean => hits(roll, weapon.toHit, armor, weapon.critical);
  const again = lucky ? 1 - d20Chance(edge, lands) : 0;
  const solid = 1 - (hull?.missPercent ?? 0) / 100;
  const chance = (also: (roll: number) => boolean): number => {
    const holds = (roll: number): boolean => lands(roll) && also(roll);
    return solid * (d20Chance(edge, holds) + again * d20Chance(0, holds));
  };
  const criticalIf = (passed: boolean): number =>
    chance((roll) => isCritical(roll, weapon.critical, hull?.volatile ?? false, passed));
  const hit = chance(() => true);
  const sure = criticalIf(false);
  const dice = [weapon.damage];
  if (!hull) return asFelt(doublingOdds(hit, sure, dice, threshold), target, weapon.type, dice);
  if (weapon.antiPersonnel) return { ...oddsOfBlows(hit, sure, [], 0), againstCrew: true };
  const critical = hull.volatile ? sure + harmOf(dice, threshold).passes * (criticalIf(true) - sure) : sure;
  return oddsOfBlows(hit, critical, [{ chance: hit, dice }], threshold);
}

export function ramOdds(
  battle: HexBattle,
  ship: HexShip,
  weapon: WeaponSpec,
  target: Target,
  hexes: number,
): Omit<CollisionOdds, "name"> {
  const hit = target.kind === "ship" ? contestChance(battle, ship, target, "ramming") : 1;
  if (weapon.ram !== "damaging") return { hit, critical: 0, meanDamage: 0, meanRecoil: 0 };
  const damage = ramDamage(ship, hexes);
  return {
    hit,
    critical: target.kind === "ship" ? hit : 0,
    meanDamage: exact(hit * afterThreshold(damage, thresholdOf(target))),
    meanRecoil: exact(hit * afterThreshold(recoilOf(weapon, damage), thresholdOf(ship))),
  };
}

export const wildspaceOdds: SystemOdds<HexBattle> = {
  standIn(given): WildspaceShip {
    const ship = given as WildspaceShip;
    const unknown = evaluateWildspace(ship).stats.speed?.value === null;
    return unknown ? { ...ship, overrides: { ...ship.overrides, speed: 1 } } : ship;
  },

  station(side, file): Station {
    const q = 2 * Math.ceil(file / 2) * (file % 2 === 0 ? -1 : 1) + 0;
    const r = 4 - q / 2;
    return side === 0 ? { at: [q, r], facing: 0 } : { at: [0 - q, 0 - r], facing: 3 };
  },

  guns(_battle, ship, target, edge): Gun[] {
    // Weapons of one kind share their spec, so a thousand of them are worked out once.
    const known = new Map<string, ShotOdds>();
    return ship.spec.weapons.map((weapon, index) => {
      if (ship.weapons[index]?.wrecked) return wreckedGun(weapon);
      const odds = weapon.ram ? null : (known.get(weapon.id) ?? shotOdds(weapon, target, { edge }));
      if (odds) known.set(weapon.id, odds);
      return { id: weapon.id, name: weapon.name, odds, actions: 1, needs: 1 };
    });
  },

  collisions(battle, ship, target): CollisionOdds[] {
    const rams = new Map(
      ship.spec.weapons
        .filter(({ ram }, index) => ram && !ship.weapons[index]?.wrecked)
        .map((weapon) => [weapon.id, weapon]),
    );
    const longest = Math.min(LONGEST_RUN_SHOWN, speedOf(battle, ship));
    return [...rams.values()].flatMap((weapon) =>
      Array.from({ length: weapon.ram === "damaging" ? longest : Math.min(1, longest) }, (_, index) => ({
        name: weapon.ram === "damaging" ? `${weapon.name}, after ${counted(index + 1, "hex", "hexes")}` : weapon.name,
        ...ramOdds(battle, ship, weapon, target, index + 1),
      })),
    );
  },

  ofCommand(battle, ship, given): AttackOdds | undefined {
    const command = given as GunneryCommand;
    if (command.do !== "fire" && command.do !== "ram") return undefined;
    const { weapons } = ship.spec;
    const weapon = command.do === "fire" ? weapons[command.weapon - 1] : weapons.find(({ ram }) => ram);
    const target = unitOf(battle, command.target);
    if (!weapon) return undefined;
    if (weapon.ram) return ramOdds(battle, ship, weapon, target, Math.abs(ship.run));
    const laying = layingOf(ship, (command as Fire).weapon, target);
    return shotOdds(laidWeapon(weapon, laying), target, { ...laying, lucky: ship.rerolls > 0 });
  },
};
