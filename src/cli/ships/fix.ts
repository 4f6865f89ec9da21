import type { Command } from "commander";
import { InputError } from "../../core/input-error.ts";
import { counted } from "../../core/wording.ts";
import { applyEdits } from "../../journal/edits.ts";
import { evaluateShip, readShip } from "../../registry/ships.ts";
import type { Destination } from "../files.ts";
import { examples, forceOption, parseOrdinal } from "../options.ts";
import { columns, print } from "../terminal.ts";
import { verdictOf } from "./sheet-text.ts";
import { loadShip, saveChangedShip } from "./ship-files.ts";

export function addFix(program: Command): void {
  program
    .command("fix")
    .description("list the fixes that Keelson can make to a ship, or make one")
    .argument("<file>", "the ship")
    .argument("[number]", "the fix to make, from the list", parseOrdinal)
    .option("-o, --output <file>", "write the fixed ship here, and leave the original alone")
    .addOption(forceOption())
    .addHelpText("after", examples("keelson fix hammership.yaml", "keelson fix hammership.yaml 1"))
    .action(async (file: string, number: number | undefined, options: Destination) => {
      const ship = loadShip(file);
      const fixes = evaluateShip(ship).findings.flatMap(({ message, fix }) =>
        fix?.edits ? [{ message, label: fix.label, edits: fix.edits }] : [],
      );
      if (number === undefined) {
        const rows = fixes.map(({ message, label }, index) => [String(index + 1), `${label}. ${message}`]);
        print(rows.length > 0 ? columns(rows, [0]) : "There is nothing that Keelson can fix by itself.");
        return;
      }
      const fix = fixes[number - 1];
      if (!fix)
        throw new InputError(
          `There is no fix ${number}: this ship has ${counted(fixes.length, "fix", "fixes")}.`,
          file,
        );
      const fixed = readShip(applyEdits(ship, fix.edits));
      const target = await saveChangedShip(file, fixed, options);
      print(`${fix.label}: saved to ${target}. ${verdictOf(evaluateShip(fixed))}.`);
    });
}
