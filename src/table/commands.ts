/** From whatever was submitted to commands in their clean form. Only these are played and saved. */
import type { Add } from "../battle/gm-table.ts";
import type { Command } from "../battle/order.ts";
import { orderNamedIn, orderOf, readCommand } from "../battle/phrases.ts";
import { GM } from "../battle/posts.ts";
import type { BattleRules } from "../battle/rules.ts";
import { nameBehindId, type Scenario } from "../battle/scenario.ts";
import { peek } from "../core/fields.ts";
import { InputError, within } from "../core/input-error.ts";
import { showNumber } from "../core/wording.ts";
import { readEntry, type ShipSource } from "./entries.ts";

export const MOST_COMMANDS = 1_000;

export function isAddition(command: Command): command is Add {
  return command.do === "gm-add";
}

/** The command that brings in a ship or a character, written as it would be in the scenario. */
export function additionOf(scenario: Scenario, data: unknown, source?: ShipSource): Add {
  const sideName = nameBehindId(peek(data, "side"));
  return { do: "gm-add", entry: readEntry(scenario, data, source), ...(sideName && { sideName }) };
}

export function withEntryRead(scenario: Scenario, command: Command): Command {
  return isAddition(command)
    ? { ...command, ...within(["entry"], () => additionOf(scenario, command.entry)) }
    : command;
}

function listIn(data: unknown): readonly unknown[] {
  if (!Array.isArray(data)) throw new InputError("Give the orders as a list.");
  if (data.length === 0) throw new InputError("There is nothing to do.");
  if (data.length > MOST_COMMANDS) throw new InputError(`The limit is ${showNumber(MOST_COMMANDS)} orders a step.`);
  return [...data];
}

/** Told without reading any entry, which can be costly. Throws an InputError. */
export function hasOverride({ orders }: BattleRules, data: unknown): boolean {
  return listIn(data).some((item) => orderNamedIn(orders, item).post === GM);
}

/** Throws an InputError. */
export function readCommands({ orders }: BattleRules, scenario: Scenario, data: unknown): Command[] {
  return listIn(data).map((item) => withEntryRead(scenario, readCommand(orderNamedIn(orders, item), item)));
}

export function hasOverridesOnly({ orders }: BattleRules, commands: readonly Command[]): boolean {
  return commands.every((command) => orderOf(orders, command)?.post === GM);
}
