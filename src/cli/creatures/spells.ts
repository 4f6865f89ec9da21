import type { Command } from "commander";
import { InputError } from "../../core/input-error.ts";
import { listed } from "../../core/wording.ts";
import { showAction } from "../../creature/action-words.ts";
import type { Creature } from "../../creature/creature.ts";
import { spellAction, spellsKnownTo, withSpell } from "../../creature/spells.ts";
import { SPELLS, type Spell } from "../../creature/spells-list.ts";
import { writeCreature } from "../../documents/creature-text.ts";
import { formatOf } from "../../documents/data-text.ts";
import { createFile } from "../files.ts";
import { examples, forceOption, jsonOption } from "../options.ts";
import { print, printJson } from "../terminal.ts";
import { loadCreature } from "./creature-files.ts";

interface Options {
  readonly known?: boolean;
  readonly output?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

/** With a creature's own numbers, and otherwise with none. */
function listSpells(creature: Creature | undefined, json: boolean | undefined): void {
  const known = creature ? spellsKnownTo(creature) : [];
  const summaryOf = (spell: Spell): string => (creature ? showAction(spellAction(creature, spell)) : showAction(spell));
  const spells = SPELLS.map((spell) => ({
    id: spell.id,
    level: spell.spell,
    known: known.includes(spell),
    summary: summaryOf(spell),
  }));
  if (json) printJson({ spells });
  else
    print(
      spells.map((spell) => `${spell.id.padEnd(20)}${spell.summary}${spell.known ? " (it knows this by name)" : ""}`),
    );
}

async function spells(file: string | undefined, names: string[], options: Options): Promise<void> {
  const creature = file === undefined ? undefined : loadCreature(file);
  if (!creature || (names.length === 0 && !options.known)) return listSpells(creature, options.json);
  if (options.output === undefined) throw new InputError("Say where to write the creature, with -o FILE.");
  const known = spellsKnownTo(creature).filter(({ id }) => !creature.actions.some((action) => action.id === id));
  const added = [...new Set([...names, ...(options.known ? known.map(({ id }) => id) : [])])];
  const caster = added.reduce(withSpell, creature);
  await createFile(options.output, writeCreature(caster, formatOf(options.output)), options.force);
  if (options.json) printJson({ added, file: options.output });
  else print([`Wrote ${caster.name} to ${options.output}, with ${listed(added) || "no new spell"}.`]);
}

export function addSpells(program: Command): void {
  program
    .command("spells")
    .description("list common combat spells, or add some to a creature")
    .argument("[creature]", "a creature's file, or an id of the bestiary")
    .argument("[spells...]", "the spells to add")
    .option("--known", "add all those of the list that it knows only by name")
    .option("-o, --output <file>", "where to write the creature")
    .addOption(forceOption())
    .addOption(jsonOption())
    .addHelpText("after", examples("keelson spells", "keelson spells mage.yaml fireball heal -o mage.yaml --force"))
    .action(spells);
}
