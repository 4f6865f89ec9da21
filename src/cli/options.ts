/** Options that several commands share, and the readers for their values. */

import { InvalidArgumentError, Option } from "commander";
import { LARGEST_SEED, parseFaces } from "../core/dice.ts";
import { amount, type Field, oneOf, read, whole } from "../core/fields.ts";
import { InputError } from "../core/input-error.ts";
import { SYSTEM_IDS, systemOf } from "../registry/systems.ts";

/** Makes a reader's InputError into a complaint about the option or argument it was reading. */
export function parsedBy<Value>(parse: (typed: string) => Value): (typed: string) => Value {
  return (typed) => {
    try {
      return parse(typed);
    } catch (error) {
      throw error instanceof InputError ? new InvalidArgumentError(error.message) : error;
    }
  };
}

export function parsedAs<Value>(field: () => Field<Value>): (typed: string) => Value {
  return parsedBy((typed) => read(field(), typed));
}

/** "70" or "70%". */
export function parsePercent(typed: string): number {
  return parsedAs(() => amount({ max: 100 }))(typed.replace(/%\s*$/, ""));
}

/** A whole number from 1 up, as decks, lines and entries of a list are counted. */
export function parseOrdinal(typed: string): number {
  return parsedAs(() => whole({ min: 1 }))(typed);
}

export function parsePort(typed: string): number {
  return parsedAs(() => whole({ max: 65_535 }))(typed);
}

export function jsonOption(): Option {
  return new Option("--json", "print one JSON value and nothing else");
}

export function forceOption(): Option {
  return new Option("--force", "replace the output file if it exists");
}

/** Its help introduces each system by what a GM plays, one to a line. */
export function systemOption(about: string, ids: readonly string[] = SYSTEM_IDS, flag = "--system <id>"): Option {
  const lines = ids.map((id) => `${id}: ${systemOf(id).plays}`);
  return new Option(flag, [about, ...lines].join("\n")).argParser(parsedAs(() => oneOf("system", ids)));
}

export function diceOption(): Option {
  return new Option("--dice <faces>", "the faces rolled at the table, in order: 19,4,5").argParser(
    parsedBy(parseFaces),
  );
}

export function seedOption(about = "the seed for dice that Keelson rolls"): Option {
  return new Option("--seed <number>", about).argParser(parsedAs(() => whole({ max: LARGEST_SEED })));
}

/** A repeatable `--flag key=value`, gathered into one record of strings. */
export function pairsOption(flags: string, about: string): Option {
  return new Option(flags, about).argParser((typed: string, earlier: Record<string, string> | undefined) => {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(typed) ?? [];
    if (key === undefined || value === undefined) throw new InvalidArgumentError("Write it as name=value.");
    return { ...earlier, [key.trim()]: value };
  });
}

export function rulingOption(): Option {
  return pairsOption("--ruling <id=choice>", "try another reading of the rules, without changing the file");
}

export function examples(...commands: readonly string[]): string {
  return `\nExamples:\n${commands.map((command) => `  ${command}`).join("\n")}`;
}
