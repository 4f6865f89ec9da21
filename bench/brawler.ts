/** A captain for benchmarks and tests, who closes to two hexes and fires whatever bears. */
import { cloneBattle } from "../src/battle/clone.ts";

import { END } from "../src/battle/shared-orders.ts";
import type { Unit } from "../src/battle/state.ts";
import { activeUnit } from "../src/battle/units.ts";
import { deriveSeed, seededDice } from "../src/core/dice.ts";
import { inArc } from "../src/geometry/arcs.ts";
import { hexDistance, turned } from "../src/geometry/hex.ts";
import { type HexCommand, wildspaceBattle } from "../src/systems/wildspace/battle/rules.ts";
import type { HexBattle, HexShip } from "../src/systems/wildspace/battle/state.ts";

const LAST_ROUND = 50;

function nearestFoe({ units }: HexBattle, ship: HexShip): Unit | undefined {
  let nearest: Unit | undefined;
  for (const unit of units) {
    if (unit.side === ship.side || unit.status !== "fighting" || (unit.kind !== "ship" && unit.aboard)) continue;
    if (!nearest || hexDistance(ship.at, unit.at) < hexDistance(ship.at, nearest.at)) nearest = unit;
  }
  return nearest;
}

function steer(battle: HexBattle, ship: HexShip, options: readonly HexCommand[]): HexCommand | undefined {
  const foe = nearestFoe(battle, ship);
  if (!foe) return undefined;
  const distance = hexDistance(ship.at, foe.at);
  if (distance === 0) return options.find((option) => option.do === "back");
  if (inArc("face", ship.at, ship.facing, foe.at)) {
    return options.findLast((option) => option.do === "forward" && (option.hexes ?? 1) <= distance - 2);
  }
  const way = inArc("wide", ship.at, turned(ship.facing, 1), foe.at) ? "right" : "left";
  return (
    options.find((option) => option.do === "turn" && option.way === way) ?? options.find((it) => it.do === "forward")
  );
}

export function brawl(battle: HexBattle): HexCommand {
  const options = wildspaceBattle.options(battle);
  const actor = activeUnit(battle);
  if (actor?.kind !== "ship") return options[0] ?? END;
  return (
    steer(battle, actor, options) ??
    options.find((option) => option.do === "order") ??
    options.find((option) => option.do === "fire") ??
    END
  );
}

/** Plays the `index`th battle from a prepared start, as a simulator would. */
export function brawlOut(start: HexBattle, index: number): { battle: HexBattle; commands: number } {
  const battle = cloneBattle(start);
  const dice = seededDice(deriveSeed(1, index));
  let commands = 0;
  for (; !battle.over && battle.round <= LAST_ROUND; commands++) wildspaceBattle.play(battle, brawl(battle), dice);
  return { battle, commands };
}
