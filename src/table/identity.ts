/** What tells one battle from another, so that a ship is given its losses once. */
import type { Scenario } from "../battle/scenario.ts";
import { randomId, seedWith } from "../core/dice.ts";
import type { BattleRecord } from "./record.ts";

const SEEDED = "seed:";

/** A seed that is given makes the same file every time, unless a fleet's ships were mustered for the battle. */
export function newBattleId({ campaign, battle }: Scenario, seed: number | undefined): string {
  const isMustered = campaign !== undefined || battle.some(({ mustered }) => mustered !== undefined);
  return seed === undefined || isMustered ? randomId() : `${SEEDED}${seed}`;
}

/** Battles that share a seed share an id, and are told apart by what has happened in them. A mark for each step. */
function marksOf({ id, seed, scenario, journal }: BattleRecord): string[] {
  let course = seedWith(seed, [scenario.name, ...scenario.battle.map((entry) => entry.id)].join());
  const marks = [`${id}/${course}`];
  for (const { changes } of journal) {
    course = seedWith(course, JSON.stringify(changes.map(({ path, after }) => [path, after])));
    marks.push(`${id}/${course}`);
  }
  return marks;
}

/** The battle as it stands. */
function endingOf(record: BattleRecord): string {
  return marksOf(record)[record.position] as string;
}

/** What a ship remembers the battle by. */
export function markOf(record: BattleRecord): string {
  return record.id.startsWith(SEEDED) ? endingOf(record) : record.id;
}

/** What a campaign remembers it by, so that it can also tell when the battle has changed since. */
export function marksToKeep(record: BattleRecord): string[] {
  const ending = endingOf(record);
  return record.id.startsWith(SEEDED) ? [ending] : [record.id, ending];
}

export function hasChangedSince(record: BattleRecord, remembered: readonly string[]): boolean {
  return remembered.some((mark) => mark.startsWith(`${record.id}/`)) && !remembered.includes(endingOf(record));
}

/** It is still the same battle if it has been played on, or wound back, since. */
export function isAmong(record: BattleRecord, remembered: readonly string[]): boolean {
  const marks = record.id.startsWith(SEEDED) ? marksOf(record) : [record.id];
  return marks.some((mark) => remembered.includes(mark));
}
