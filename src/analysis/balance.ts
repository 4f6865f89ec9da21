/** "Balance this fight": which opponents from a fleet give the party the fight that the GM wants. */

import { NotReady } from "../battle/rules.ts";
import type { Scenario, ShipEntry } from "../battle/scenario.ts";
import { type Point, partyOf } from "../battle/state.ts";
import { InputError } from "../core/input-error.ts";
import { LIMITS } from "../core/limits.ts";
import { counted, listed, showChance, showTenths } from "../core/wording.ts";
import type { CreatureRef } from "../creature/reference.ts";
import { battleRulesOf } from "../registry/battles.ts";
import { convertToFight } from "../registry/conversion.ts";
import { oddsOf } from "../registry/odds.ts";
import type { Ship } from "../registry/systems.ts";
import { crewDials, type Dial } from "./crews.ts";
import { type Running, type Simulation, simulate } from "./simulation.ts";

export interface Balancing extends Running {
  readonly fleet: readonly Ship[];
  /** What may be put aboard the enemy. Their own creatures, if left out. */
  readonly creatures?: readonly CreatureRef[];
  /** The party's, as a fraction of 1. */
  readonly winRate: number;
  /** The length wanted. Any, if left out. */
  readonly rounds?: number;
  /** Called with how many line-ups have been tried, and the nearest of them by their first few runs. */
  onProgress?(tried: number, nearest: Proposal[]): void;
}

export interface Proposal {
  /** "2 × Revenue Cutter and Needle". */
  readonly opponents: string;
  readonly scenario: Scenario;
  readonly simulation: Simulation;
}

/** A fight with creatures in it takes about a hundred times as long to play. */
const RUNS = { ships: { trial: 100, final: 600 }, people: { trial: 30, final: 200 } };
const MOST_OPPONENTS = 8;
const LINES_FOLLOWED = 3;
const PROPOSALS = 5;
const FIRST_COUNT = 4;
const LONGEST_NAME = 200;
/** A win rate this near the one wanted will do. */
const NEAR_ENOUGH = 0.1;
/** And a length that is out by no more than this share of it, or by one round. */
const NEAR_LENGTH = 0.25;
/** A round more or less than wanted is as bad as missing the win rate by this much. */
const A_ROUND = 0.02;

/** The scenario with the party as it was, and these ships for all its enemies, about where the first of them stood. */
export function against(scenario: Scenario, opponents: readonly Ship[]): Scenario {
  const { units, sides } = battleRulesOf(scenario.system).prepare(scenario);
  const party = partyOf(sides).id;
  const ours = new Set(units.filter(({ side }) => side === party).map(({ id }) => id));
  const leader = units.find((unit) => unit.side !== party && (unit.kind === "ship" || unit.aboard === null));
  const { station } = oddsOf(scenario.system);
  const side = leader?.side ?? (party === "opponents" ? "others" : "opponents");
  const old = scenario.battle.find(({ id }) => id === leader?.id) as (ShipEntry & { facing?: number }) | undefined;
  const shifted = (at: Point, from: Point, to: Point): Point => [at[0] - from[0] + to[0], at[1] - from[1] + to[1]];
  const centre = leader?.at ?? shifted(station(1, 0).at, station(0, 0).at, units[0]?.at ?? [0, 0]);
  const taken = new Set(
    [...units.map(({ at }) => at), ...((scenario as { asteroids?: Point[] }).asteroids ?? [])].map(String),
  );
  taken.delete(String(leader?.at));
  let file = 0;
  let number = 0;
  const entries = opponents.map((ship) => {
    let at: Point;
    do at = shifted(station(1, file++).at, station(1, 0).at, centre);
    while (taken.has(String(at)));
    while (ours.has(`foe-${++number}`));
    const rulings = { ...ship.rulings, ...scenario.rulings };
    const facing = old?.facing === undefined ? {} : { facing: old.facing };
    return {
      id: `foe-${number}`,
      name: `${ship.name} ${number}`,
      side,
      ship: { ...ship, rulings },
      ...station(1, 0),
      at,
      ...facing,
    };
  });
  const characters = scenario.characters?.filter(
    ({ id, count, aboard }) => ours.has(count === undefined ? id : `${id}-1`) && (!aboard || ours.has(aboard)),
  );
  const kept = scenario.battle.filter(({ id }) => ours.has(id));
  const allies = kept.map(({ name, ship }) => name ?? ship.name);
  const heroes = allies.length > 0 && allies.length <= 2 ? listed(allies) : "The party";
  return {
    ...scenario,
    // The old name told of the old enemies.
    name: `${heroes} against ${namesOf(opponents)}`.slice(0, LONGEST_NAME),
    battle: [...kept, ...entries],
    characters,
    sides: scenario.sides?.filter(({ id }) => id === party || id === side),
  };
}

function namesOf(ships: readonly Ship[]): string {
  const countOf = (ship: Ship): number => ships.filter((other) => other === ship).length;
  return listed([...new Set(ships)].map((ship) => (countOf(ship) > 1 ? `${countOf(ship)} × ${ship.name}` : ship.name)));
}

function rateIn({ simulation }: Proposal): number {
  return simulation.winRates[simulation.party]?.rate ?? 0;
}

/** Says so if even the best proposal is not the fight that was asked for. */
export function shortfallOf(
  [best]: readonly Proposal[],
  { winRate, rounds }: Pick<Balancing, "winRate" | "rounds">,
): string | undefined {
  if (!best) return undefined;
  const rate = rateIn(best);
  if (Math.abs(rate - winRate) > NEAR_ENOUGH) {
    const remedy = rate > winRate ? "stronger" : "weaker";
    return `A win rate of ${showChance(winRate)} is out of reach: the nearest line-up gives ${showChance(rate)}. Offer ${remedy} opponents.`;
  }
  const { meanRounds } = best.simulation;
  if (rounds === undefined || Math.abs(meanRounds - rounds) <= Math.max(1, NEAR_LENGTH * rounds)) return undefined;
  return `A fight of ${counted(rounds, "round")} is out of reach at that win rate: the nearest line-up takes ${showTenths(meanRounds)}.`;
}

/** Those of the ships that can fight in this battle, under its rules. */
export function fitToFight(scenario: Scenario, ships: readonly Ship[]): Ship[] {
  const rules = battleRulesOf(scenario.system);
  const underHouseRules = (ship: Ship): Ship =>
    ({
      ...ship,
      fillIns: scenario.fillIns ?? ship.fillIns,
      packs: scenario.packs?.length ? [...(ship.packs ?? []), ...scenario.packs] : ship.packs,
    }) as Ship;
  rules.prepare(scenario);
  return ships
    .map((ship) => underHouseRules(convertToFight(ship, scenario.system as Ship["system"]).ship))
    .filter((ship) => {
      try {
        return Boolean(rules.prepare(against(scenario, [ship])));
      } catch (error) {
        if (error instanceof NotReady) return false;
        throw error;
      }
    });
}

/** The nearest few, best first. It tries other crews, and then adds a ship at a time to the line-ups that are nearest but still too easy. */
export async function balance(scenario: Scenario, options: Balancing): Promise<Proposal[]> {
  const { winRate, rounds, seed, workers, signal, onProgress } = options;
  const fleet = fitToFight(scenario, options.fleet);
  const dials = crewDials(scenario, options.creatures);
  if (fleet.length + dials.length === 0) throw new InputError("No ship of the fleet can fight in this battle.");
  const ships = [...fleet, ...scenario.battle.map(({ ship }) => ship)];
  const runs = RUNS[dials.length > 0 || ships.some(({ company }) => company?.members?.length) ? "people" : "ships"];
  const tried = new Map<string, Proposal & { readonly line: readonly number[] }>();
  const play = async (line: readonly number[]): Promise<Proposal> => {
    const opponents = line.map((index) => fleet[index] as Ship);
    const proposed = against(scenario, opponents);
    return {
      opponents: namesOf(opponents),
      scenario: proposed,
      simulation: await simulate(proposed, { runs: runs.trial, seed, workers }),
    };
  };
  const missOf = (it: Proposal): number =>
    Math.abs(rateIn(it) - winRate) +
    A_ROUND * Math.abs(it.simulation.meanRounds - (rounds ?? it.simulation.meanRounds)) +
    it.simulation.draws / it.simulation.runs;
  const nearest = (count: number): Proposal[] =>
    [...tried.values()]
      .sort((one, other) => missOf(one) - missOf(other))
      .slice(0, count)
      .map(({ line: _line, ...trial }) => trial);
  /** By halving, to the two settings on either side of the win rate wanted. */
  async function turn({ most, at }: Dial): Promise<void> {
    let easy = 0;
    let hard = most + 1;
    for (let count = Math.min(most, FIRST_COUNT); hard - easy > 1 && !signal?.aborted; ) {
      const changed = at(count);
      const trial = { ...changed, simulation: await simulate(changed.scenario, { runs: runs.trial, seed, workers }) };
      tried.set(changed.opponents, { ...trial, line: [] });
      onProgress?.(tried.size, nearest(PROPOSALS));
      if (rateIn(trial) > winRate) easy = count;
      else hard = count;
      count = hard > most ? Math.min(most, 2 * easy) : (easy + hard) >> 1;
      if (hard - easy <= easy / 10) return;
    }
  }
  for (const dial of dials) await turn(dial);
  const room = Math.min(MOST_OPPONENTS, LIMITS.shipsPerBattle - against(scenario, []).battle.length);
  let lines: (readonly number[])[] = [[]];
  for (let size = 1; size <= room && lines.length > 0; size++) {
    for (const line of lines.flatMap((shorter) => fleet.map((_, index) => [...shorter, index].sort((a, b) => a - b)))) {
      if (signal?.aborted || tried.has(String(line))) continue;
      tried.set(String(line), { ...(await play(line)), line });
      onProgress?.(tried.size, nearest(PROPOSALS));
    }
    const tooEasy = [...tried.values()].filter((it) => it.line.length === size && rateIn(it) > winRate);
    lines = tooEasy
      .sort((one, other) => rateIn(one) - rateIn(other))
      .slice(0, LINES_FOLLOWED)
      .map(({ line }) => line);
  }
  const proposals: Proposal[] = [];
  for (const trial of nearest(PROPOSALS + 2)) {
    proposals.push(
      signal?.aborted
        ? trial
        : { ...trial, simulation: await simulate(trial.scenario, { runs: runs.final, seed, workers }) },
    );
  }
  return proposals.sort((one, other) => missOf(one) - missOf(other)).slice(0, PROPOSALS);
}
