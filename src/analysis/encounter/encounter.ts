/** Tonight's encounter: an enemy for this party, made stronger or weaker until the party wins as often as the GM wants. */

import type { Scenario } from "../../battle/scenario.ts";
import { clamp } from "../../core/clamp.ts";
import { deriveSeed, seededDice } from "../../core/dice.ts";
import { InputError } from "../../core/input-error.ts";
import { pick } from "../../core/pick.ts";
import { showChance } from "../../core/wording.ts";
import type { CreatureRef } from "../../creature/reference.ts";
import { battleRulesOf } from "../../registry/battles.ts";
import type { Ship } from "../../registry/systems.ts";
import type { Foe } from "../../upkeep/foe-ids.ts";
import { voyageCatalog } from "../../upkeep/voyage-tables.ts";
import { type Running, simulate } from "../simulation.ts";
import { rateOf } from "../summary.ts";
import { FOE_KINDS } from "./foes.ts";
import { type LineUp, nearestTo, shipLineUps } from "./line-ups.ts";
import { monsterLineUp } from "./monsters.ts";
import { nextStrength, type Score } from "./next-strength.ts";

export interface Wanted {
  /** The party's, as a fraction of 1. */
  readonly winRate: number;
  readonly foe: Foe;
  /** The designs that the enemy may sail. */
  readonly fleet: readonly Ship[];
  /** It leads the enemy, or for `creatures` is the enemy. */
  readonly creature?: CreatureRef;
  /** What they may carry. The usual goods, if left out. */
  readonly goods?: readonly string[];
}

export interface Fitting extends Wanted, Running {
  onProgress?(battles: number): void;
}

export interface Encounter {
  readonly scenario: Scenario;
  /** The party's, in `runs` battles. */
  readonly winRate: number;
  readonly runs: number;
  /** Says so if this is not the fight that was asked for. */
  readonly shortfall: string | undefined;
}

interface Trial extends Score {
  readonly scenario: Scenario;
  wins: number;
  runs: number;
}

const ALL_RUNS = 360;
/** A trial is looked at after this many battles, and ends as soon as it is plainly off or surely near. */
const LOOKS = [24, 60, 110, 160, 210, 260, 310, ALL_RUNS];
/** The true rate is surely near once it is within 9 points by this many standard errors. */
const SURELY = { within: 0.09, errors: 2.5 };
/** With the 3 points of error that 360 battles leave, this keeps the true rate within 10. */
const NEAR_ENOUGH = 0.045;
const WORTH_SAYING = 0.07;
const MOST_TRIALS = 8;
const MOST_LINE_UPS = 5;
const FIRST_CHOICES = 3;

/** Ships that name no side are all the party's. */
function partyIn(given: Scenario): Scenario {
  const { battle, characters = [] } = given;
  const named = [...battle, ...characters].flatMap(({ side }) => side ?? []);
  const [id = given.sides?.find(({ players }) => players)?.id ?? "party", other] = new Set(named);
  if (other !== undefined)
    throw new InputError(
      `It must hold only the players' side, and it has "${id}" and "${other}". To change the enemy of a battle, use the Lab's balancing.`,
    );
  return {
    ...given,
    sides: [{ ...given.sides?.find((side) => side.id === id), id, players: true }],
    battle: battle.map((entry) => ({ ...entry, side: id })),
    characters: given.characters?.map((entry) => (entry.aboard ? entry : { ...entry, side: id })),
  };
}

function lineUpsFor(party: Scenario, toughness: number, { foe, fleet, creature, goods, seed }: Fitting): LineUp[] {
  const casting = { party, toughness, seed, goods: goods ?? voyageCatalog({}).goods.all.map(({ id }) => id) };
  if (foe === "creatures") return [monsterLineUp(casting, creature)];
  return shipLineUps(casting, fleet, FOE_KINDS[foe], creature);
}

function shareWon({ wins, runs }: Trial): number {
  return wins / Math.max(1, runs);
}

class Search {
  readonly trials: Trial[] = [];
  readonly #options: Fitting;
  #battles = 0;

  constructor(options: Fitting) {
    this.#options = options;
  }

  missOf(trial: Trial): number {
    return Math.abs(shareWon(trial) - this.#options.winRate);
  }

  isNear(trial: Trial): boolean {
    if (trial.runs >= ALL_RUNS && this.missOf(trial) <= NEAR_ENOUGH) return true;
    const { winRate } = this.#options;
    const { low, high } = rateOf(trial.wins, trial.runs, SURELY.errors);
    return low >= winRate - SURELY.within && high <= winRate + SURELY.within;
  }

  /** Each batch has dice of its own, so the result is the same on any number of threads. */
  async playUpTo(trial: Trial, runs: number): Promise<void> {
    const { seed, workers, signal, onProgress } = this.#options;
    if (runs <= trial.runs || signal?.aborted) return;
    const batch = { runs: runs - trial.runs, seed: deriveSeed(seed, this.#battles), workers, signal };
    const result = await simulate(trial.scenario, {
      ...batch,
      onProgress: (done) => onProgress?.(this.#battles + done),
    });
    trial.wins += result.wins[result.party] ?? 0;
    trial.runs += result.runs;
    this.#battles += result.runs;
  }

  async trial(lineUp: LineUp, strength: number): Promise<Trial> {
    const trial = { scenario: lineUp.at(strength), strength, wins: 0, runs: 0 };
    this.trials.push(trial);
    const rate = clamp(this.#options.winRate, 0.1, 0.9);
    for (const runs of LOOKS) {
      await this.playUpTo(trial, runs);
      // This is how far the battles that are left are likely to move its rate.
      const drift = Math.sqrt(rate * (1 - rate) * (1 / runs - 1 / ALL_RUNS));
      const isOff = this.missOf(trial) > NEAR_ENOUGH + drift;
      if (isOff || this.isNear(trial)) break;
    }
    return trial;
  }

  /** Closes in on the strength wanted from both sides. If it fails, it says which way to look next. */
  async tune(lineUp: LineUp): Promise<"done" | "stronger" | "weaker"> {
    const { winRate, signal } = this.#options;
    const scores: Trial[] = [];
    while (scores.length < MOST_TRIALS) {
      const strength = nextStrength(scores, winRate, lineUp.most);
      if (strength === undefined) break;
      const trial = await this.trial(lineUp, strength);
      if (signal?.aborted || this.isNear(trial)) return "done";
      scores.push(trial);
    }
    return scores.every((trial) => shareWon(trial) > winRate) ? "stronger" : "weaker";
  }
}

function shortfallOf(found: number, { winRate, signal }: Fitting): string | undefined {
  if (signal?.aborted) return "The search was stopped, so these odds are rough.";
  if (Math.abs(found - winRate) <= WORTH_SAYING) return undefined;
  return `A win rate of ${showChance(winRate)} is out of reach with these foes: the nearest gives ${showChance(found)}.`;
}

/** `given` holds only the players' side. Throws NotReady if one of them lacks a number. */
export async function fitEncounter(given: Scenario, options: Fitting): Promise<Encounter> {
  const party = partyIn(given);
  const { units } = battleRulesOf(party.system).prepare(party);
  const afloat = units.reduce((sum, { kind, hitPoints }) => sum + (kind === "ship" ? hitPoints : 0), 0);
  const toughness = Math.max(1, afloat);
  let untried = lineUpsFor(party, toughness, options).filter(({ most }) => most >= 1);
  if (untried.length === 0) throw new InputError("No armed ship of those offered can join this battle.");
  const nearest = (wanted: number): LineUp[] => nearestTo(untried, wanted, (it) => it.toughness);
  const likeliest = nearest(toughness * (1.1 - options.winRate / 2)).slice(0, FIRST_CHOICES);
  const search = new Search(options);
  let lineUp: LineUp | undefined = pick(likeliest, seededDice(deriveSeed(options.seed, 0)));
  for (let tried = 0; lineUp && tried < MOST_LINE_UPS; tried++) {
    const way = await search.tune(lineUp);
    untried = untried.filter((other) => other !== lineUp);
    lineUp = way === "done" ? undefined : nearest(lineUp.toughness * (way === "stronger" ? 2 : 0.6))[0];
  }
  // One that was dropped early may only have been lucky to come so near.
  const doubt = (trial: Trial): number => search.missOf(trial) + 0.5 / Math.sqrt(Math.max(0.1, trial.runs));
  const near = search.trials.find((trial) => search.isNear(trial));
  const best = near ?? search.trials.reduce((one, other) => (doubt(other) < doubt(one) ? other : one));
  if (!near) await search.playUpTo(best, ALL_RUNS);
  return {
    scenario: best.scenario,
    winRate: shareWon(best),
    runs: best.runs,
    shortfall: shortfallOf(shareWon(best), options),
  };
}
