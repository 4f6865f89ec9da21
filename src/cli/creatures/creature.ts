import { type Command, Option } from "commander";
import { oneOf, read } from "../../core/fields.ts";
import { InputError } from "../../core/input-error.ts";
import { BESTIARY_GROUPS, BESTIARY_IDS, fromBestiary } from "../../creature/bestiary.ts";
import { type Creature, readCreature } from "../../creature/creature.ts";
import { describeCreature } from "../../creature/creature-words.ts";
import { levelField, readyCharacter } from "../../creature/ready/character.ts";
import { CLASS_IDS } from "../../creature/ready/classes.ts";
import { writeCreature } from "../../documents/creature-text.ts";
import { formatOf } from "../../documents/data-text.ts";
import type { Destination } from "../files.ts";
import { createFile } from "../files.ts";
import { examples, forceOption, jsonOption, parsedAs } from "../options.ts";
import { columns, heading, print, printJson } from "../terminal.ts";

interface NewOptions extends Destination {
  readonly level?: number;
  readonly name?: string;
}

function startedFrom(typed: string, { level, name }: NewOptions): Creature {
  const id = read(oneOf("class or creature", [...CLASS_IDS, ...BESTIARY_IDS]), typed);
  if (!BESTIARY_IDS.includes(id)) return readyCharacter(id, level ?? 1, name);
  if (level !== undefined) throw new InputError(`--level is for a class, and ${id} is a creature of the bestiary.`);
  return readCreature({ ...fromBestiary(id), ...(name && { name }) });
}

async function writeNew(typed: string, options: NewOptions): Promise<void> {
  const creature = startedFrom(typed, options);
  const { output, force } = options;
  if (output === undefined) return print(writeCreature(creature).trimEnd());
  await createFile(output, writeCreature(creature, formatOf(output)), force);
  print(`Wrote ${creature.name} to ${output}. Correct what differs, then run: keelson check ${output}`);
}

function listBestiary({ json }: { json?: boolean }): void {
  const groups = BESTIARY_GROUPS.map(({ title, ids }) => ({
    title,
    creatures: ids.map((id) => ({ id, name: fromBestiary(id).name, about: describeCreature(fromBestiary(id)) })),
  }));
  if (json) printJson(groups.flatMap(({ title, creatures }) => creatures.map((one) => ({ ...one, group: title }))));
  else print(groups.flatMap(({ title, creatures }) => [...heading(title), ...columns(creatures.map(Object.values))]));
}

export function addCreature(program: Command): void {
  const creature = program
    .command("creature")
    .description("start a character or a monster, or list the bestiary")
    .addHelpText("after", examples("keelson creature new fighter --level 5 -o brann.yaml", "keelson creature list"));
  creature
    .command("new")
    .description("write a ready character, or a copy of a creature of the bestiary")
    .argument("<class>", `${CLASS_IDS.join(", ")}, or an id of the bestiary`)
    .addOption(new Option("--level <number>", "from 1 to 20; 1 if left out").argParser(parsedAs(levelField)))
    .option("--name <name>", "what it is called")
    .option("-o, --output <file>", "where to write it, as .yaml or .json; printed if left out")
    .addOption(forceOption())
    .addHelpText("after", examples('keelson creature new wizard --level 5 --name "Mara Voss" -o mara.yaml'))
    .action(writeNew);
  creature
    .command("list")
    .description("list the creatures that come with Keelson")
    .addOption(jsonOption())
    .addHelpText("after", examples("keelson creature list"))
    .action(listBestiary);
}
