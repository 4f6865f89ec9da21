/** One whole battle, played by computer captains through the real engine. */

import type { Captains } from "../battle/captain/captain.ts";
import { legendaryAction } from "../battle/captain/legends.ts";
import { type Draw, Referee } from "../battle/captain/referee.ts";
import { cloneBattle } from "../battle/clone.ts";
import { checkGivenSquares } from "../battle/decks/given-squares.ts";
import type { Command } from "../battle/order.ts";
import type { BattleRules } from "../battle/rules.ts";
import type { Scenario } from "../battle/scenario.ts";
import { END } from "../battle/shared-orders.ts";
import type { Battle } from "../battle/state.ts";
import { type Dice, deriveSeed, seededDice } from "../core/dice.ts";
import { battleRulesOf } from "../registry/battles.ts";
import { captainsOf } from "../registry/captains.ts";
import { supplyDeckPlans } from "../table/deck-plans.ts";
import { Table } from "../table/table.ts";

/** A scenario that is ready to be played many times. */
export interface Arena {
  readonly rules: BattleRules;
  readonly start: Battle;
  readonly captains: Captains;
}

export interface Fight {
  /** As it ended. */
  readonly battle: Battle;
  readonly draw: Draw | undefined;
  readonly rounds: number;
  readonly commands: number;
}

/** Throws NotReady if a ship lacks a number that it needs. */
export function arenaOf(scenario: Scenario): Arena {
  const rules = battleRulesOf(scenario.system);
  const start = rules.prepare(scenario);
  supplyDeckPlans(start, scenario);
  checkGivenSquares(start, scenario.characters);
  return { rules, start, captains: captainsOf(scenario, start) };
}

/** The dice of run `index`, counted from 0, which depend on nothing else. */
export function diceOfRun(seed: number, index: number): Dice {
  return seededDice(deriveSeed(seed, index));
}

export function fight(
  { rules, start, captains }: Arena,
  dice: Dice,
  afterStep?: (step: readonly Command[]) => void,
): Fight {
  const battle = cloneBattle(start);
  const referee = new Referee(captains, battle);
  const hasLegends = start.units.some((unit) => unit.kind === "character" && unit.legendaryLeft > 0);
  let commands = 0;
  while (!battle.over) {
    const own = captains.choose(battle);
    const legend = hasLegends && own[0]?.do === END.do ? legendaryAction(rules, battle, () => true) : undefined;
    const step = legend ? [legend] : own;
    for (let index = 0; index < step.length; index++) rules.play(battle, step[index] as Command, dice);
    commands += step.length;
    afterStep?.(step);
    const draw = battle.over ? undefined : referee.judge(battle, (step.at(-1) as Command).do);
    if (draw) return { battle, draw, rounds: battle.round - 1, commands };
  }
  return { battle, draw: battle.winner === null ? "nobody-left" : undefined, rounds: battle.round, commands };
}

/** Run `index` of a simulation as a battle like any other, with every command checked and every die in its journal. */
export function replayRun(scenario: Scenario, seed: number, index: number): { table: Table; draw: Draw | undefined } {
  const table = Table.setUp(scenario, deriveSeed(seed, index));
  const dice = diceOfRun(seed, index);
  const faces: number[] = [];
  const noted: Dice = {
    roll(count, sides, purpose): number {
      const rolled = Array.from({ length: count }, () => dice.roll(1, sides, purpose));
      faces.push(...rolled);
      return rolled.reduce((sum, face) => sum + face, 0);
    },
  };
  const { draw } = fight(arenaOf(scenario), noted, (step) => {
    const outcome = table.do(step, faces.splice(0));
    if (outcome.kind === "refused") throw new Error(`A captain's command was refused. ${outcome.reason}`);
  });
  return { table, draw };
}
