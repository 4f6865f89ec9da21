/** A search for the design that beats a rival most often. It climbs from good guesses, and proves nothing. */
import { type Dice, deriveSeed, seededDice } from "../../core/dice.ts";
import { designSpaceOf } from "../../registry/design-spaces.ts";
import { evaluateShip } from "../../registry/ships.ts";
import type { Ship } from "../../registry/systems.ts";
import { entriesOf, type Part, withPart } from "../../ship/design-space.ts";
import { duelOfDesigns } from "../even-fight.ts";
import { type Running, type Simulation, simulate } from "../simulation.ts";
import { type Brief, forNewShip } from "./brief.ts";
import { choicesOf, hullFields } from "./hulls.ts";
import { type Impossible, type Optimum, optimise } from "./optimise.ts";
import { boundsOf, meets } from "./search.ts";

export interface Climbing extends Running {
  /** Called with how many designs have been tried, out of at most `MOST_DESIGNS`. */
  onProgress?(tried: number): void;
}

export const MOST_DESIGNS = 150;
const TRIAL_RUNS = 120;
const FINAL_RUNS = 2_000;
const MOST_DRAFTS = 6_000;

/** The win rate, and a little for the margin, which still guides the search when one side always wins. */
function fitnessOf({ winRates, hitPointsLeft, runs }: Simulation): number {
  const left = (side: string): number =>
    (hitPointsLeft[side] ?? []).reduce((sum, count, tenths) => sum + count * tenths, 0) / (10 * runs);
  return (winRates.red?.rate ?? 0) + (left("red") - left("blue")) / 5;
}

/** One change to a design: another hull choice, some of a part taken off, as many of one put on as fit, or all three. */
function redraft(brief: Brief, ship: Ship, fits: (ship: Ship) => boolean, dice: Dice): Ship {
  const space = designSpaceOf(ship.system);
  const pick = <Item>(items: readonly Item[]): Item | undefined =>
    items[dice.roll(1, Math.max(1, items.length), "") - 1];
  const half = (): boolean => dice.roll(1, 2, "") === 1;
  const field = half() ? pick(hullFields(brief)) : undefined;
  let draft = field ? ({ ...ship, [field]: pick(choicesOf(brief, field)) } as Ship) : ship;
  const bare = space.bare(brief.ship, brief);
  for (const list of ["modifications", "weapons"] as const) {
    const spare = entriesOf(draft, list).filter(
      (entry) =>
        brief.free.includes(list) &&
        entry.count > (entriesOf(bare, list).find(({ id }) => id === entry.id)?.count ?? 0),
    );
    const off = half() ? pick(spare) : undefined;
    if (!off) continue;
    const least = entriesOf(bare, list).find(({ id }) => id === off.id)?.count ?? 0;
    const count = half() ? least : off.count - 1;
    draft = {
      ...draft,
      [list]: entriesOf(draft, list).flatMap((entry) =>
        entry !== off ? [entry] : count > 0 ? [{ ...entry, count }] : [],
      ),
    };
  }
  const parts = space.starts(draft, brief).flatMap((start) => space.parts(start, brief.ship, brief));
  const part: Part | undefined = pick(parts.filter(({ most }) => most > 0));
  if (!part) return draft;
  const needs = parts.filter(
    ({ entry }, index) => part.needs.includes(entry.id) && parts.findIndex((it) => it.entry.id === entry.id) === index,
  );
  const ready = needs.reduce((ship, needed) => withPart(ship, needed, 1), draft);
  let count = 0;
  for (const most = half() ? 1 : part.most; count < most && fits(withPart(ready, part, count + 1)); ) count++;
  return count > 0 ? withPart(ready, part, count) : draft;
}

/** `value` comes from fresh seeds, since a design that was picked for its luck on the trial ones would look too good. */
export async function optimiseWinRate(given: Brief, rival: Ship, options: Climbing): Promise<Optimum | Impossible> {
  const brief = forNewShip(given);
  const { seed, workers, signal, onProgress } = options;
  const plainest = optimise(brief);
  if (plainest.kind === "impossible") return plainest;
  const fits = (ship: Ship): boolean => meets(evaluateShip(ship), boundsOf(brief));
  const trial = async (ship: Ship): Promise<number> =>
    fitnessOf(await simulate(duelOfDesigns(ship, rival), { runs: TRIAL_RUNS, seed, workers }));
  const dice = seededDice(seed);
  const tried = new Set<string>();
  let best = plainest.ship;
  let top = await trial(plainest.ship);
  for (let draft = 0; draft < MOST_DRAFTS && tried.size < MOST_DESIGNS && !signal?.aborted; draft++) {
    const ship = draft === 0 ? brief.ship : redraft(brief, best, fits, dice);
    const key = JSON.stringify(ship);
    if (tried.has(key) || !fits(ship)) continue;
    tried.add(key);
    const fitness = await trial(ship);
    if (fitness > top) [best, top] = [ship, fitness];
    onProgress?.(tried.size);
  }
  const { winRates } = await simulate(duelOfDesigns(best, rival), {
    runs: FINAL_RUNS,
    seed: deriveSeed(seed, 0),
    workers,
  });
  return {
    kind: "found",
    ship: designSpaceOf(best.system).tidy(best, brief.ship),
    value: winRates.red?.rate ?? 0,
    optimal: false,
  };
}
