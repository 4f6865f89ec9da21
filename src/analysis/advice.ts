/** Computer captains at the table. */
import { captainsOf } from "../registry/captains.ts";
import type { Command } from "../systems/battle.ts";
import { activeUnit } from "../systems/battle-units.ts";
import type { StandingOrders } from "../systems/temperament.ts";
import type { JournalEntry } from "../table/record.ts";
import type { Table } from "../table/table.ts";
import { type Draw, Referee } from "./referee.ts";

export interface Suggestion {
  /** Give these to `Table.do` together. */
  readonly commands: readonly Command[];
  readonly reason: string;
}

/** What a captain would do next for whoever's turn it is. Undefined once the battle is over. */
export function suggest({ record, state }: Table, orders?: StandingOrders): Suggestion | undefined {
  if (state.over) return undefined;
  const why: string[] = [];
  const commands = captainsOf(record.scenario, state, orders).choose(state, why);
  return { commands, reason: why.join(" ") || "There is nothing more that it can do this turn." };
}

export interface Handover {
  /** The ships, creatures and sides that captains play, for as long as the turn is one of theirs. Else, this turn. */
  readonly ids?: readonly string[];
  readonly orders?: StandingOrders;
}

/** Lets captains play, rolling their own dice. Each of their steps is a step of undo. */
export function handOver(table: Table, { ids, orders }: Handover = {}): { entries: JournalEntry[]; draw?: Draw } {
  const captains = captainsOf(table.record.scenario, table.state, orders);
  const referee = new Referee(captains, table.state);
  const { round, turn } = table.state;
  const isTheirs = (): boolean => {
    const { id = "", side = "" } = activeUnit(table.state) ?? {};
    return ids ? ids.includes(id) || ids.includes(side) : table.state.round === round && table.state.turn === turn;
  };
  const entries: JournalEntry[] = [];
  while (!table.state.over && !table.record.waiting && isTheirs()) {
    const step = captains.choose(table.state);
    const outcome = table.do(step, []);
    if (outcome.kind !== "done") throw new Error(`A captain's command was refused: ${JSON.stringify(outcome)}`);
    entries.push(outcome.entry);
    const draw = table.state.over ? undefined : referee.judge(table.state, (step[0] as Command).do);
    if (draw) return { entries, draw };
  }
  return { entries };
}
