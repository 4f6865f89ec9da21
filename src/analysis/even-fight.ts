/** Battles that are set up for a question, and not from a scenario's file. */

import type { Scenario } from "../battle/scenario.ts";
import { FORMAT_VERSION } from "../core/migrations.ts";
import { systemsFor } from "../registry/battles.ts";
import { convertToFight } from "../registry/conversion.ts";
import { oddsOf } from "../registry/odds.ts";
import type { Ship } from "../registry/systems.ts";
import { OWN_PACK } from "../ship/own-parts.ts";

/** The rules of the first of these ships that has battles, or else the first rules that do. */
export function systemToFight(...ships: readonly Ship[]): Ship["system"] {
  const fighting = systemsFor(ships);
  return ships.find(({ system }) => fighting.includes(system))?.system ?? (fighting[0] as Ship["system"]);
}

/** `red` against `blue`, bow to bow, with initiative rolled and under red's house rules. Either may be converted. */
export function duel(red: Ship, blue: Ship, system = systemToFight(red, blue)): Scenario {
  const battle = (["red", "blue"] as const).map((id, side) => ({
    id,
    side: id,
    ship: convertToFight(side === 0 ? red : blue, system).ship,
    ...oddsOf(system).station(side as 0 | 1, 0),
  }));
  const { fillIns } = battle[0]?.ship ?? red;
  // A converted ship's pack holds only her own weapons, and is no rule of the battle.
  const packs = red.system === system ? red.packs?.filter(({ name }) => name !== OWN_PACK) : undefined;
  return { keelson: FORMAT_VERSION, system, name: `${red.name} against ${blue.name}`, packs, fillIns, battle };
}

/** For weighing a design: the ships fight without their companies, whose prowess is no part of it. */
export function duelOfDesigns(red: Ship, blue: Ship): Scenario {
  return duel({ ...red, company: undefined }, { ...blue, company: undefined });
}
