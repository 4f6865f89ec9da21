import type { Command } from "commander";
import { oneOf, read } from "../../core/fields.ts";
import { InputError } from "../../core/input-error.ts";
import { applyEdits } from "../../journal/edits.ts";
import { evaluateShip, readShip } from "../../registry/ships.ts";
import { type Ship, systemOf } from "../../registry/systems.ts";
import { type DiceOptions, withDice } from "../dice.ts";
import { Refusal } from "../exit.ts";
import type { Destination } from "../files.ts";
import { diceOption, examples, jsonOption, seedOption } from "../options.ts";
import { columns, print, printJson } from "../terminal.ts";
import { verdictOf } from "./sheet-text.ts";
import { loadShip, saveChangedShip } from "./ship-files.ts";

interface RollOptions extends Destination, DiceOptions {
  readonly json?: boolean;
}

function listRolls(ship: Ship, { json }: RollOptions): void {
  const rolls = (systemOf(ship.system).rolls ?? []).map((roll) => {
    const { id, name, about } = roll;
    return { id, name, about, rolled: roll.isRolled(ship), whyNot: roll.whyNot(ship) ?? null };
  });
  if (json) printJson(rolls);
  else if (rolls.length === 0) print("This system rolls nothing for a design.");
  else print(columns(rolls.map(({ id, about, rolled, whyNot }) => [id, rolled ? "rolled" : "", whyNot ?? about])));
}

async function makeRoll(file: string, ship: Ship, typed: string, options: RollOptions): Promise<void> {
  const rolls = systemOf(ship.system).rolls ?? [];
  const ids = rolls.map((roll) => roll.id);
  const id = read(oneOf("roll", ids), typed);
  const roll = rolls.find((candidate) => candidate.id === id) as (typeof rolls)[number];
  const whyNot = roll.whyNot(ship);
  if (whyNot) throw new Refusal(whyNot);
  if (roll.isRolled(ship) && options.output === undefined && !options.force) {
    throw new InputError(`It already keeps a result for ${id}. Add --force to roll again.`, file);
  }
  const { story, edits } = withDice(options, (dice) => roll.roll(ship, dice));
  const rolled = readShip(applyEdits(ship, edits));
  const target = await saveChangedShip(file, rolled, options);
  const sheet = evaluateShip(rolled);
  if (options.json) printJson({ story, legal: sheet.legal });
  else print([...story, `Saved to ${target}. ${verdictOf(sheet)}.`]);
}

export function addRoll(program: Command): void {
  program
    .command("roll")
    .description("roll a design's dice, such as its shakedown, and keep the result in its file")
    .argument("<file>", "the ship")
    .argument("[roll]", "what to roll; lists the ship's rolls if left out")
    .addOption(diceOption())
    .addOption(seedOption())
    .option("-o, --output <file>", "write the ship here, and leave the original alone")
    .option("--force", "replace an earlier result, or the output file")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples("keelson roll hammership.yaml", "keelson roll hammership.yaml shakedown --dice 5,2,3,3"),
    )
    .action(async (file: string, roll: string | undefined, options: RollOptions) => {
      const ship = loadShip(file);
      if (roll === undefined) listRolls(ship, options);
      else await makeRoll(file, ship, roll, options);
    });
}
