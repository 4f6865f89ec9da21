/** The work that a worker does. What goes in and comes out is plain data. */

import type { Scenario } from "../battle/scenario.ts";
import { memoryOf } from "../core/remember.ts";
import { type Arena, arenaOf, diceOfRun, fight } from "./fight.ts";
import { count, emptyTally, type Tally } from "./tally.ts";

/** Runs `from` up to but not including `to`, of one scenario or of two on the same seeds. */
export interface Batch {
  readonly scenarios: readonly Scenario[];
  readonly seed: number;
  readonly from: number;
  readonly to: number;
  /** With two scenarios, the side in each whose wins are compared. */
  readonly sides?: readonly string[];
}

export interface BatchResult {
  readonly tallies: readonly Tally[];
  /** For each of two scenarios, the runs that its side won and the other's did not. */
  readonly wonOnly: readonly number[];
  /** Milliseconds on a clock that all threads share. */
  readonly began: number;
  readonly ended: number;
}

/** The latest few, so that captains keep what they have thought out from one batch to the next. */
const prepared = memoryOf<Arena>(4);

function arenaFor(scenario: Scenario): Arena {
  return prepared(JSON.stringify(scenario), () => arenaOf(scenario));
}

function now(): number {
  return performance.timeOrigin + performance.now();
}

export function playBatch({ scenarios, seed, from, to, sides }: Batch): BatchResult {
  const arenas = scenarios.map(arenaFor);
  const tallies = arenas.map(({ start }) => emptyTally(start.sides.length));
  const wonOnly = [0, 0];
  const began = now();
  for (let run = from; run < to; run++) {
    let lead = 0;
    for (const [index, arena] of arenas.entries()) {
      const dice = diceOfRun(seed, run);
      const result = fight(arena, dice);
      count(tallies[index] as Tally, result, dice);
      if (sides && result.battle.winner === sides[index]) lead += index === 0 ? 1 : -1;
    }
    if (lead !== 0) (wonOnly[lead > 0 ? 0 : 1] as number)++;
  }
  return { tallies, wonOnly, began, ended: now() };
}
