import { join } from "node:path";
import type { Command } from "commander";
import { spellingKey, unknownWord } from "../../core/ids.ts";
import { InputError } from "../../core/input-error.ts";
import type { Sheet } from "../../core/sheet.ts";
import { counted, listed } from "../../core/wording.ts";
import type { Creature } from "../../creature/creature.ts";
import { describeCreature } from "../../creature/creature-words.ts";
import { evaluateCreature } from "../../creature/evaluate.ts";
import { writeCreature } from "../../documents/creature-text.ts";
import { distinct, fileNameFor } from "../../documents/file-name.ts";
import type { ForeignFile } from "../../documents/foreign/foreign-file.ts";
import type { SkippedEntry } from "../../documents/foreign/import.ts";
import { writeShip } from "../../documents/ship-text.ts";
import { checkSize } from "../../documents/text.ts";
import { readUnknownFile } from "../../documents/unknown-file.ts";
import { evaluateShip } from "../../registry/ships.ts";
import type { Ship } from "../../registry/systems.ts";
import { createFiles, readBytes } from "../files.ts";
import { examples, forceOption, jsonOption } from "../options.ts";
import { print, printJson } from "../terminal.ts";

interface Options {
  readonly output?: string;
  readonly originals?: string[];
  readonly only?: string[];
  readonly list?: boolean;
  readonly force?: boolean;
  readonly json?: boolean;
}

interface Found {
  readonly things: readonly (Ship | Creature)[];
  readonly skipped: readonly SkippedEntry[];
}

function isCreature(thing: Ship | Creature): thing is Creature {
  return !("system" in thing);
}

/** What the GM should look at before using what was imported. */
function gapsIn({ stats, findings }: Pick<Sheet, "stats" | "findings">): { unknown: string[]; assumed: string[] } {
  return {
    unknown: findings.flatMap(({ id, cause }) => (id === "number-unknown" ? String(cause[0]) : [])),
    assumed: Object.keys(stats).filter((id) => stats[id]?.steps[0]?.source === "assumed"),
  };
}

function skipLines({ skipped }: Found): string[] {
  return skipped.map(({ name, reason }) => `Skipped ${name}. ${reason}`);
}

async function find(files: readonly string[], { originals = [], only }: Options): Promise<Found> {
  const { importFiles, NOT_IMPORTED } = await import("../../documents/foreign/import.ts");
  const load = (name: string): ForeignFile => ({
    name,
    data: readUnknownFile(readBytes(name, checkSize), name, NOT_IMPORTED).data,
  });
  const { ships, creatures, skipped } = importFiles(files.map(load), originals.map(load));
  const things = [...ships, ...creatures];
  if (!only) return { things, skipped };
  const names = [...things, ...skipped].map(({ name }) => name);
  const stray = only.find((wanted) => !names.some((name) => spellingKey(name) === spellingKey(wanted)));
  if (stray !== undefined) throw new InputError(unknownWord("entry", stray, names));
  const isWanted = ({ name }: { name: string }): boolean => only.map(spellingKey).includes(spellingKey(name));
  return { things: things.filter(isWanted), skipped: skipped.filter(isWanted) };
}

function list(found: Found, json: boolean | undefined): void {
  const entries = found.things.map((thing) =>
    isCreature(thing)
      ? { name: thing.name, kind: "creature", challenge: thing.challenge ?? null, about: describeCreature(thing) }
      : { name: thing.name, kind: "ship", challenge: null, about: "Ship" },
  );
  if (json) printJson({ entries, skipped: found.skipped });
  else print([...entries.map(({ name, about }) => `${name.padEnd(39)} ${about}`), ...skipLines(found)]);
}

async function write(found: Found, folder: string, { force, json }: Options): Promise<void> {
  const { things, skipped } = found;
  const paths = distinct(things.map(({ name }) => fileNameFor(name, "yaml"))).map((name) => join(folder, name));
  const files = things.map((thing, index) => ({
    path: paths[index] ?? "",
    // Thousands are not all held as text at once.
    get text(): string {
      return isCreature(thing) ? writeCreature(thing) : writeShip(thing);
    },
  }));
  await createFiles(files, force);

  const imported = things.map((thing, index) => ({
    name: thing.name,
    kind: isCreature(thing) ? "creature" : "ship",
    file: paths[index],
    ...gapsIn(isCreature(thing) ? evaluateCreature(thing) : evaluateShip(thing)),
    remarks: (isCreature(thing) && thing.remarks) || [],
    spellNames: (isCreature(thing) && thing.spellNames) || [],
  }));
  if (json) {
    printJson({ imported, skipped });
    return;
  }
  const lines = imported.map(({ name, file, unknown, assumed, remarks, spellNames }) => {
    const notes = [
      assumed.length > 0 && `Assumed: ${listed(assumed)}.`,
      unknown.length > 0 && `Type in before a battle: ${listed(unknown)}.`,
      spellNames.length > 0 && `Only named: ${counted(spellNames.length, "spell")}. See keelson spells.`,
    ];
    return [`Wrote ${name} to ${file}.`, ...notes, ...remarks].filter(Boolean).join(" ");
  });
  const counts = ["ship", "creature"].flatMap((kind) => {
    const { length } = imported.filter((entry) => entry.kind === kind);
    return length > 0 ? counted(length, kind) : [];
  });
  print([...lines, ...skipLines(found), `${listed(counts)} imported, ${skipped.length} skipped.`]);
}

async function importFrom(files: string[], options: Options): Promise<void> {
  const { output } = options;
  if (output === undefined && !options.list)
    throw new InputError("Say where to write them with -o FOLDER, or see what there is with --list.");
  const found = await find(files, options);
  if (output === undefined || options.list) return list(found, options.json);
  if (found.things.length > 0) return write(found, output, options);
  const refusal = ["It holds no ship or creature that Keelson can read.", ...skipLines(found)];
  throw new InputError(refusal.join("\n"), listed(files));
}

export function addImport(program: Command): void {
  program
    .command("import")
    .description("make astral ships and creatures from 5etools files or Foundry actors")
    .argument("<files...>", "the other tool's JSON")
    .option("-o, --output <folder>", "where to write a file for each ship and creature")
    .option("--only <names...>", "just the entries with these names")
    .option("--list", "name what the files hold, and write nothing")
    .option("--originals <files...>", "more files, read only for what the entries copy")
    .addOption(forceOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "keelson import vehicles.json -o fleet",
        "keelson import bestiary.json --list",
        'keelson import bestiary.json -o crew --only "Reef Raider" "Tide Witch"',
        "keelson import adventure.json -o crew --originals bestiary.json template.json",
      ),
    )
    .action(importFrom);
}
