import type { Command } from "commander";
import { formatOf } from "../../documents/data-text.ts";
import { writeShip } from "../../documents/ship-text.ts";
import { evaluateShip } from "../../registry/ships.ts";
import { type Ship, SYSTEM_IDS } from "../../registry/systems.ts";
import { createFile } from "../files.ts";
import { examples, forceOption, jsonOption, systemOption } from "../options.ts";
import { print, printJson } from "../terminal.ts";
import { reportLines } from "./conversion-text.ts";
import { verdictOf } from "./sheet-text.ts";
import { loadShip } from "./ship-files.ts";

export function addConvert(program: Command): void {
  program
    .command("convert")
    .description("make a ship of another rule system from this one, and say what was lost and assumed")
    .argument("<ship>", "the original, which is left alone")
    .addOption(systemOption("the rules of the new ship", SYSTEM_IDS, "--to <system>").makeOptionMandatory())
    .requiredOption("-o, --output <file>", "where to write the new ship")
    .addOption(forceOption())
    .addOption(jsonOption())
    .addHelpText("after", examples("keelson convert hammership.yaml --to wildspace -o hammership-5e.yaml"))
    .action(async (file: string, options: { to: Ship["system"]; output: string; force?: boolean; json?: boolean }) => {
      const { convertShip } = await import("../../registry/conversion.ts");
      const { ship, lost, assumed } = convertShip(loadShip(file), options.to);
      await createFile(options.output, writeShip(ship, formatOf(options.output)), options.force);
      if (options.json) printJson({ lost, assumed });
      else
        print([
          `Wrote ${ship.name} to ${options.output}. ${verdictOf(evaluateShip(ship))}.`,
          ...reportLines({ lost, assumed }),
        ]);
    });
}
