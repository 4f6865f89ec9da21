/** Many battles, shared out among workers that the caller hands in. */

import type { Scenario } from "../battle/scenario.ts";
import { type Battle, partyOf, type Side } from "../battle/state.ts";
import { checkAfloat } from "../battle/wrecks.ts";
import { InputError } from "../core/input-error.ts";
import { showNumber } from "../core/wording.ts";
import { battleRulesOf } from "../registry/battles.ts";
import { type Batch, type BatchResult, playBatch } from "./batch.ts";
import { MOST_RUNS } from "./most-runs.ts";
import { type Rate, type Summary, summarise, Z_95 } from "./summary.ts";
import { emptyTally, merge, type Tally } from "./tally.ts";

export interface Workers {
  readonly count: number;
  /** Calls `playBatch`, wherever it likes. Never more than `count` calls wait at once. */
  play(batch: Batch): Promise<BatchResult>;
}

const THIS_THREAD: Workers = { count: 1, play: async (batch) => playBatch(batch) };

export interface Running {
  readonly seed: number;
  readonly workers?: Workers;
  /** Stops early. The result is then that of the runs so far, which are always the first ones. */
  readonly signal?: AbortSignal;
}

export interface Simulating<Result> extends Running {
  readonly runs: number;
  /** Called after each batch. `soFar` builds the result up to now, for a live chart. */
  onProgress?(done: number, soFar: () => Result): void;
}

export interface Simulation extends Summary {
  /** From the first battle's start to the last one's end. */
  readonly seconds: number;
  readonly seed: number;
}

export interface Comparison {
  readonly first: Simulation;
  readonly second: Simulation;
  /** The party's win rate in the second, less that in the first. */
  readonly difference: Rate;
}

/** Short enough for progress and cancel to feel prompt, and long enough that handing a batch over costs nothing. */
const BATCH_MS = 100;
const FIRST_BATCH = 8;

function pairedDifference([lost = 0, gained = 0]: readonly number[], runs: number): Rate {
  const rate = (gained - lost) / Math.max(1, runs);
  const half = Z_95 * Math.sqrt(((gained + lost) / Math.max(1, runs) - rate ** 2) / Math.max(1, runs));
  return { rate, low: rate - half, high: rate + half };
}

async function playAll<Result>(
  scenarios: readonly Scenario[],
  { runs, seed, workers = THIS_THREAD, signal, onProgress }: Simulating<Result>,
  resultOf: (simulations: Simulation[], wonOnly: readonly number[]) => Result,
): Promise<Result> {
  if (runs > MOST_RUNS) throw new InputError(`The limit is ${showNumber(MOST_RUNS)} runs.`);
  const starts = scenarios.map((scenario) => battleRulesOf(scenario.system).prepare(scenario));
  starts.forEach(checkAfloat);
  const sidesOf = starts.map(({ sides }) => sides);
  const party = partyOf(sidesOf[0] as Side[]).id;
  const sides =
    scenarios.length > 1
      ? sidesOf.map((each) => each.find(({ id }) => id === party)?.id ?? partyOf(each).id)
      : undefined;
  const totals = sidesOf.map(({ length }) => emptyTally(length));
  let next = 0;
  let wonOnly = [0, 0];
  let began = Number.POSITIVE_INFINITY;
  let ended = 0;
  const soFar = (): Result => {
    const seconds = Math.max(0, ended - began) / 1000;
    return resultOf(
      totals.map((tally, index) => ({ ...summarise(tally, starts[index] as Battle), seconds, seed })),
      wonOnly,
    );
  };
  async function keepBusy(): Promise<void> {
    for (let size = FIRST_BATCH; next < runs && !signal?.aborted; ) {
      const from = next;
      const to = from + Math.min(size, Math.ceil((runs - from) / workers.count));
      next = to;
      const result = await workers.play({ scenarios, seed, from, to, sides });
      for (const [index, tally] of result.tallies.entries()) merge(totals[index] as Tally, tally);
      wonOnly = wonOnly.map((won, index) => won + (result.wonOnly[index] ?? 0));
      [began, ended] = [Math.min(began, result.began), Math.max(ended, result.ended)];
      size = Math.min(8 * size, Math.ceil(((to - from) * BATCH_MS) / Math.max(1, result.ended - result.began)));
      onProgress?.((totals[0] as Tally).runs, soFar);
    }
  }
  await Promise.all(Array.from({ length: workers.count }, keepBusy));
  return soFar();
}

/** Throws NotReady if a ship lacks a number that it needs. */
export function simulate(scenario: Scenario, options: Simulating<Simulation>): Promise<Simulation> {
  return playAll([scenario], options, ([only]) => only as Simulation);
}

/** Two designs or two sets of rulings on the same seeds, so that luck they share drops out of the difference. */
export function compare(one: Scenario, other: Scenario, options: Simulating<Comparison>): Promise<Comparison> {
  return playAll([one, other], options, (simulations, wonOnly) => {
    const [first, second] = simulations as [Simulation, Simulation];
    return { first, second, difference: pairedDifference(wonOnly, first.runs) };
  });
}
