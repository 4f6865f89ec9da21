/** A creature as the text of its file, and back. */
import { expectKind } from "../core/file-kinds.ts";
import type { Data } from "../core/migrations.ts";
import { type Creature, readCreature } from "../creature/creature.ts";
import { type TextFormat, writeData } from "./data-text.ts";
import { statBlockData } from "./ship-text.ts";
import { readYaml } from "./yaml.ts";

export function readCreatureFile(data: unknown): Creature {
  expectKind("creature", data, 'This is not a creature, whose file has the line "kind: creature".');
  return readCreature(data);
}

export function parseCreature(text: string, file?: string): Creature {
  return readYaml(text, file, readCreatureFile);
}

/** A creature as the plain data that a person would write. */
export function creatureData(creature: Creature): Data {
  return { keelson: creature.keelson, kind: creature.kind, ...statBlockData(creature) };
}

export function writeCreature(creature: Creature, format: TextFormat = "yaml"): string {
  return writeData(creatureData(creature), format);
}
