/** One ship's exact chances against another. */

import type { CollisionOdds } from "../battle/odds/attack-odds.ts";
import type { Vessel } from "../battle/state.ts";
import { battleRulesOf } from "../registry/battles.ts";
import { convertToFight, toughnessOf } from "../registry/conversion.ts";
import { oddsOf } from "../registry/odds.ts";
import type { Ship } from "../registry/systems.ts";
import { type Broadside, broadsideOf, type RoundsToDestroy, roundsToDestroy } from "./broadside.ts";
import { duel, systemToFight } from "./even-fight.ts";

/** The three chances are null for a ram, and for a weapon that the GM runs. */
export interface WeaponOdds {
  readonly id: string;
  readonly name: string;
  readonly hit: number | null;
  readonly critical: number | null;
  readonly meanDamage: number | null;
}

export interface ShipOdds {
  readonly system: Ship["system"];
  /** In number order, for a shot in arc at normal range. */
  readonly weapons: readonly WeaponOdds[];
  readonly broadside: Broadside;
  readonly roundsToDestroy: RoundsToDestroy | null;
  /** Its rams, or its crash. */
  readonly collisions: readonly CollisionOdds[];
}

export interface OddsOptions {
  /** The rules to fight under. The attacker's if left out and they have battles, else the defender's. */
  readonly system?: Ship["system"];
  /** 1 for advantage, −1 for disadvantage. */
  readonly edge?: number;
}

/** Throws NotReady if a number that the odds rest on is unknown. */
export function shipOdds(attacker: Ship, defender: Ship, options: OddsOptions = {}): ShipOdds {
  const { system = systemToFight(attacker, defender), edge = 0 } = options;
  const odds = oddsOf(system);
  const red = convertToFight(attacker, system).ship;
  const blue = convertToFight(defender, system).ship;
  const scenario = duel(odds.standIn(red, "attacker") as Ship, odds.standIn(blue, "defender") as Ship, system);
  const battle = battleRulesOf(system).prepare(scenario);
  const [ship, target] = battle.units as [Vessel, Vessel];
  const guns = odds.guns(battle, ship, target, edge);
  const salvos = odds.salvos?.(battle, ship, target, edge);
  const threshold = salvos ? 0 : target.spec.threshold;
  return {
    system,
    weapons: guns.map(({ id, name, odds: shot }) => {
      const { hit = null, critical = null, meanDamage = null } = shot ?? {};
      return { id, name, hit, critical, meanDamage };
    }),
    broadside: broadsideOf(salvos ?? guns, threshold),
    roundsToDestroy: toughnessOf(blue) === null ? null : roundsToDestroy(salvos ?? guns, threshold, target.hitPoints),
    collisions: odds.collisions(battle, ship, target),
  };
}
