import { existsSync } from "node:fs";
import { kindOfFile } from "../../core/file-kinds.ts";
import { spelled } from "../../core/ids.ts";
import { InputError } from "../../core/input-error.ts";
import { BESTIARY_IDS } from "../../creature/bestiary.ts";
import type { Creature } from "../../creature/creature.ts";
import { creatureOf } from "../../creature/reference.ts";
import { parseCreature } from "../../documents/creature-text.ts";
import { readYaml } from "../../documents/yaml.ts";
import { readText } from "../files.ts";

/** A file of the same name comes first. */
export function bestiaryIdOf(given: string): string | undefined {
  return existsSync(given) ? undefined : spelled(given, BESTIARY_IDS);
}

/** `given` is a file, or an id of the bestiary. */
export function loadCreature(given: string): Creature {
  return creatureOf(bestiaryIdOf(given) ?? parseCreature(readText(given), given));
}

/** For a command that takes a ship or a creature. */
export function namesCreature(given: string): boolean {
  return bestiaryIdOf(given) !== undefined || readYaml(readText(given), given, kindOfFile) === "creature";
}

/** As `loadCreature`, for a command that would take `rulings` if it were given a ship. */
export function loadUnruledCreature(given: string, rulings: object | undefined): Creature {
  if (rulings) throw new InputError("This is a creature, and --ruling is for ships.", given);
  return loadCreature(given);
}
