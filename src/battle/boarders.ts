/** A round of boarding between two ships that are tied together, settled by one roll a side. */

import type { Dice } from "../core/dice.ts";
import { loseCrew } from "./damage.ts";
import { handsOf, NO_PROWESS } from "./hands.ts";
import type { Prowess } from "./hooks.ts";
import type { Log } from "./log.ts";
import { line } from "./log.ts";
import type { MeleeNumbers, Party } from "./melee.ts";
import { joinsTheCrew, melee, prowessOf, settleByRoll, strengthOf } from "./melee.ts";
import type { Battle, Character, SharedRules, Vessel } from "./state.ts";
import { isAboard, isManned } from "./units.ts";

export type Role = "boarding" | "repelling";

/** `edgeOf` is what a system's own rules add to a ship's hands. */
export function sendBoarders<V extends Vessel>(
  battle: Battle<V, SharedRules & { readonly numbers: MeleeNumbers }>,
  ship: V,
  target: V,
  dice: Dice,
  log: Log | undefined,
  edgeOf: (ship: V, role: Role) => Prowess = () => NO_PROWESS,
): void {
  function partyFrom(home: V, role: Role): Party {
    const crew = handsOf(home);
    // Its side's characters on either ship, but for any who keep below while the crew fight.
    const characters = battle.units.filter(
      (unit): unit is Character =>
        (isAboard(unit, ship) || isAboard(unit, target)) && unit.side === home.side && joinsTheCrew(battle, unit, crew),
    );
    const edge = edgeOf(home, role);
    const hands = prowessOf(home);
    return {
      ship: home,
      crew,
      characters,
      attack: edge.attack + hands.attack,
      power: edge.power + hands.power,
      defense: edge.defense + hands.defense,
      toughness: edge.toughness + hands.toughness,
      lose: (count) => loseCrew(battle, home, count, log),
    };
  }

  settleByRoll(battle, [ship, target], log);
  log?.push(line(battle, "attack", `${ship.name} sends boarders onto ${target.name}.`, ship, target));
  melee(battle, battle.rules.numbers, partyFrom(ship, "boarding"), partyFrom(target, "repelling"), dice, log);
  if (strengthOf(partyFrom(target, "repelling")) > 0 || !isManned(battle, ship)) return;
  target.status = "captured";
  log?.push(line(battle, "effect", `${target.name} is captured!`, target));
}
