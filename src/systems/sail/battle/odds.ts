/** The exact chances of a salvo, from every face of its d20 and every total of its dice. */

import { cloneBattle } from "../../../battle/clone.ts";
import { afterGuard, guardOf } from "../../../battle/creatures/harm.ts";
import { spendLaying } from "../../../battle/crew-actions/boons.ts";
import type { Gun, ShotOdds, SystemOdds } from "../../../battle/odds/attack-odds.ts";
import { d20Chance, wreckedGun } from "../../../battle/odds/attack-odds.ts";
import type { AttackOdds } from "../../../battle/odds/chances.ts";
import { shipOf, unitOf } from "../../../battle/units.ts";
import { parseDice } from "../../../core/dice-notation.ts";
import { chanceThat, distributionOf } from "../../../core/distribution.ts";
import type { Battery } from "../design/batteries.ts";
import { BATTERIES, BATTERY_NAMES, BATTERY_POSTS } from "../design/batteries.ts";
import type { SailShip } from "../design/ship.ts";
import { batteriesOn } from "./gunnery.ts";
import type { SeaCommand } from "./rules.ts";
import type { Salvo } from "./salvo.ts";
import { gunsWorked, harmFrom, isSound, salvoOf, strikeOf, turnsToReload } from "./salvo.ts";
import { placement } from "./set-up.ts";
import type { SeaBattle, SeaShip } from "./state.ts";

const STRIKES = ["glancing", "solid"] as const;

interface Outcome {
  readonly chance: number;
  readonly harm: number;
}

/** Every way that it can hit. */
function outcomesOf(salvo: Salvo): Outcome[] {
  const { min, chances } = distributionOf({ count: salvo.dice, sides: 6, bonus: 0 });
  const guard = guardOf(salvo.target, "bludgeoning");
  return STRIKES.flatMap((strike) => {
    const lands = d20Chance(salvo.edge, (roll) => strikeOf(salvo, roll) === strike);
    return chances.map((chance, index) => ({
      chance: lands * chance,
      harm: afterGuard(harmFrom(salvo, strike, min + index), guard),
    }));
  });
}

export function meanHarm(salvo: Salvo): number {
  return outcomesOf(salvo).reduce((sum, { chance, harm }) => sum + chance * harm, 0);
}

function salvoOdds(salvo: Salvo): AttackOdds {
  const { shot, target, edge } = salvo;
  const hit = d20Chance(edge, (roll) => strikeOf(salvo, roll) !== "miss");
  const mean = meanHarm(salvo);
  if (target.kind !== "ship") return { hit, critical: 0, meanDamage: mean };
  if (shot === "chain") return { hit, critical: 0, meanDamage: 0, toll: { mean, of: "rigging" } };
  if (shot !== "round") return { hit, critical: 0, meanDamage: 0, againstCrew: true, toll: { mean, of: "hands" } };
  const rolls = distributionOf({ count: salvo.dice, sides: 6, bonus: 0 });
  const pierces = chanceThat(rolls, (rolled) => harmFrom(salvo, "solid", rolled) > 0);
  return { hit, critical: pierces * d20Chance(edge, (roll) => roll === 20), meanDamage: mean };
}

function roundShotOdds(salvo: Salvo): ShotOdds {
  const blows = outcomesOf(salvo).map(({ chance, harm }) => ({ chance, dice: [parseDice(String(harm))] }));
  return { ...salvoOdds(salvo), blows };
}

/** At close range and abeam, with the wind favouring neither. */
function plainSalvo(battle: SeaBattle, ship: SeaShip, target: SeaShip, battery: Battery, edge: number): Salvo {
  return { ...salvoOf(battle, { ...ship, at: target.at }, target, battery), edge };
}

function volleyOdds(real: SeaBattle, { id }: SeaShip, aimedAt: string): AttackOdds {
  const battle = cloneBattle(real);
  const ship = shipOf(battle, id);
  const target = unitOf(battle, aimedAt);
  const each = batteriesOn(battle, ship, target).map((battery) => {
    const odds = salvoOdds(salvoOf(battle, ship, target, battery));
    spendLaying(ship, BATTERY_POSTS[battery], target);
    return odds;
  });
  const any = (chance: "hit" | "critical"): number => 1 - each.reduce((none, odds) => none * (1 - odds[chance]), 1);
  return {
    hit: any("hit"),
    critical: any("critical"),
    meanDamage: each.reduce((sum, odds) => sum + odds.meanDamage, 0),
  };
}

export const seaOdds: SystemOdds<SeaBattle> = {
  standIn(given, part): SailShip {
    const ship = given as SailShip;
    const { speedKnots = 1, structure = 1, hull = 0, crew = 1 } = ship;
    return { ...ship, speedKnots, structure, ...(part === "attacker" ? { hull } : { crew }) };
  },

  station: placement,

  /** A gun's share of its battery's round shot. One that there are no hands for does nothing. */
  guns(battle, ship, target, edge): Gun[] {
    const worked = new Set(BATTERIES.flatMap((battery) => gunsWorked(battle.rules.numbers, ship, battery)));
    const salvo = plainSalvo(battle, ship, target, "port", edge);
    const known = new Map<number, ShotOdds>();
    return ship.spec.guns.map(({ id, name, power }, index) => {
      if (!isSound(ship, index)) return wreckedGun({ id, name });
      if (!worked.has(index)) return { ...wreckedGun({ id, name }), name: `${name} (no hands)` };
      const odds = known.get(power) ?? roundShotOdds({ ...salvo, guns: [index] });
      known.set(power, odds);
      return { id, name, odds, actions: 1, needs: 1 };
    });
  },

  salvos: (battle, ship, target, edge) =>
    BATTERIES.map((battery) => ({
      id: battery,
      name: BATTERY_NAMES[battery],
      odds: roundShotOdds(plainSalvo(battle, ship, target, battery, edge)),
      actions: 1,
      needs: turnsToReload(battle.rules.numbers, battery),
      startsLoaded: true,
    })),

  collisions: () => [],

  ofCommand(battle, ship, given): AttackOdds | undefined {
    const command = given as SeaCommand;
    if (command.do === "volley") return volleyOdds(battle, ship, command.target);
    if (command.do === "muskets") return salvoOdds(salvoOf(battle, ship, unitOf(battle, command.target)));
    if (command.do !== "broadside" && command.do !== "fire") return undefined;
    return salvoOdds(salvoOf(battle, ship, unitOf(battle, command.target), command.battery, command.shot));
  },
};
