/** The count of many battles. It is all whole numbers, so tallies add up to the same however the runs were shared out. */

import { DRAWS, type Draw } from "../battle/captain/referee.ts";
import { rollDeathSave } from "../battle/creatures/turn.ts";
import type { Battle } from "../battle/state.ts";
import { isOnTheMap } from "../battle/units.ts";
import type { Dice } from "../core/dice.ts";
import type { Fight } from "./fight.ts";

export interface Tally {
  runs: number;
  commands: number;
  rounds: number;
  /** In the order of the battle's sides. */
  readonly wins: number[];
  /** For each side, the runs in which it left the field with every one of its ships. */
  readonly escapes: number[];
  /** In the order of `DRAWS`. */
  readonly draws: number[];
  /** How many battles lasted 0, 1, 2… rounds. The last place also counts any longer. */
  readonly lengths: number[];
  /** For each side, how many battles left it with none of its hit points in the fight, up to a tenth, up to two… */
  readonly left: number[][];
  /** The runs in which enemies fought on a deck, and each side's wins among them. */
  boarded: number;
  readonly boardingWins: number[];
  /** For each creature that the battle starts with, the runs in which it did something, fell and died. */
  readonly acted: number[];
  readonly fell: number[];
  readonly died: number[];
}

export const DRAW_IDS = Object.keys(DRAWS) as Draw[];
const LONGEST_COUNTED = 20_000;

export function emptyTally(sides: number): Tally {
  const zeros = (length: number): number[] => Array.from({ length }, () => 0);
  const left = Array.from({ length: sides }, () => zeros(11));
  return {
    runs: 0,
    commands: 0,
    rounds: 0,
    wins: zeros(sides),
    escapes: zeros(sides),
    draws: zeros(DRAW_IDS.length),
    lengths: [],
    left,
    boarded: 0,
    boardingWins: zeros(sides),
    acted: [],
    fell: [],
    died: [],
  };
}

function add(counts: number[], index: number, more: number): void {
  while (counts.length <= index) counts.push(0);
  (counts[index] as number) += more;
}

/** A ship that got away keeps what she had. One that was taken is lost whole. */
function tenthsLeft({ units }: Battle, side: string): number {
  let left = 0;
  let whole = 0;
  for (const unit of units) {
    if (unit.side !== side || !isOnTheMap(unit)) continue;
    whole += unit.spec.hitPoints;
    if (unit.status === "fighting" || unit.status === "gone") left += unit.hitPoints;
  }
  return left > 0 ? Math.min(10, Math.ceil((10 * left) / whole)) : 0;
}

function gotClear({ units }: Battle, side: string): boolean {
  let hasShips = false;
  for (const unit of units) {
    if (unit.kind !== "ship" || unit.side !== side) continue;
    if (unit.status !== "gone") return false;
    hasShips = true;
  }
  return hasShips;
}

/** A pilot acts by steering. The winners tend their own dying, and all others are left to their death saves. */
function countPeople(tally: Tally, battle: Battle, dice: Dice): void {
  let index = 0;
  for (const unit of battle.units) {
    if (unit.kind === "ship" || unit.spec.role === "squad") continue;
    while (unit.status === "dying" && unit.side !== battle.winner) rollDeathSave(battle, unit, dice);
    const { status, hasActed, hasFallen, spec, post } = unit;
    add(tally.acted, index, Number(hasActed || post === "helm"));
    add(tally.fell, index, Number(hasFallen));
    add(
      tally.died,
      index++,
      Number(hasFallen && (status === "dead" || (status === "down" && spec.creature.level === undefined))),
    );
  }
}

export function count(tally: Tally, { battle, draw, rounds, commands }: Fight, dice: Dice): void {
  tally.runs++;
  tally.commands += commands;
  tally.rounds += rounds;
  add(tally.lengths, Math.min(rounds, LONGEST_COUNTED), 1);
  if (draw) add(tally.draws, DRAW_IDS.indexOf(draw), 1);
  if (battle.foughtOnDeck) tally.boarded++;
  for (const [index, { id }] of battle.sides.entries()) {
    if (id === battle.winner) add(tally.wins, index, 1);
    else if (gotClear(battle, id)) add(tally.escapes, index, 1);
    if (id === battle.winner && battle.foughtOnDeck) add(tally.boardingWins, index, 1);
    add(tally.left[index] as number[], tenthsLeft(battle, id), 1);
  }
  countPeople(tally, battle, dice);
}

export function merge(into: Tally, from: Tally): void {
  into.runs += from.runs;
  into.commands += from.commands;
  into.rounds += from.rounds;
  into.boarded += from.boarded;
  const addAll = (counts: number[], more: readonly number[]): void => {
    for (const [index, each] of more.entries()) add(counts, index, each);
  };
  for (const name of ["wins", "escapes", "draws", "lengths", "boardingWins", "acted", "fell", "died"] as const)
    addAll(into[name], from[name]);
  for (const [side, counts] of from.left.entries()) addAll(into.left[side] as number[], counts);
}
