import type { Command } from "commander";
import { evaluateCreature } from "../../creature/evaluate.ts";
import { evaluateShip } from "../../registry/ships.ts";
import { loadUnruledCreature, namesCreature } from "../creatures/creature-files.ts";
import { statBlockLines } from "../creatures/stat-block-text.ts";
import { EXIT } from "../exit.ts";
import { examples, jsonOption, rulingOption } from "../options.ts";
import { print, printJson } from "../terminal.ts";
import { sheetLines } from "./sheet-text.ts";
import { loadShip } from "./ship-files.ts";

type Rulings = Readonly<Record<string, string>>;

interface Checked {
  readonly sheet: { readonly legal: boolean };
  lines(): string[];
}

function checkShip(file: string, rulings?: Rulings): Checked {
  const ship = loadShip(file, rulings);
  const sheet = evaluateShip(ship);
  return { sheet, lines: () => sheetLines(ship, sheet) };
}

function checkCreature(file: string, rulings?: Rulings): Checked {
  const creature = loadUnruledCreature(file, rulings);
  const sheet = evaluateCreature(creature);
  return { sheet, lines: () => statBlockLines(creature, sheet) };
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("print a ship's record sheet or a creature's stat block, and exit 1 if it breaks a rule")
    .argument("<file>", "a ship or a creature, as YAML or JSON, or an id of the bestiary")
    .addOption(rulingOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "keelson check hammership.yaml",
        "keelson check hammership.yaml --ruling arcane.size-in-ac=false --json",
      ),
    )
    .action((file: string, options: { json?: boolean; ruling?: Rulings }) => {
      const { sheet, lines } = (namesCreature(file) ? checkCreature : checkShip)(file, options.ruling);
      if (options.json) printJson(sheet);
      else print(lines());
      if (!sheet.legal) process.exitCode = EXIT.againstTheRules;
    });
}
