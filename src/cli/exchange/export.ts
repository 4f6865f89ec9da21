import type { Command } from "commander";
import { oneOf } from "../../core/fields.ts";
import { InputError } from "../../core/input-error.ts";
import {
  type ExportOptions,
  FORMATS,
  type Format,
  showsDecks,
  warningsOf,
  writeExport,
} from "../../documents/export-formats.ts";
import { loadCreature, namesCreature } from "../creatures/creature-files.ts";
import { checkFree, createFile } from "../files.ts";
import { examples, forceOption, jsonOption, parsedAs, parseOrdinal, seedOption } from "../options.ts";
import { reportLines } from "../ships/conversion-text.ts";
import { loadShip } from "../ships/ship-files.ts";
import { print, printJson, warn } from "../terminal.ts";
import { INSTALLED_ASSETS, notingMissing } from "./export-assets.ts";

type Options = ExportOptions & { to: string; output: string; force?: boolean; json?: boolean };

async function exportCreature(file: string, { to, output, force, notes, json }: Options): Promise<void> {
  if (to !== "foundry") throw new InputError("A creature can be exported only with --to foundry.", file);
  const { creatureActor } = await import("../../documents/foreign/creatures/foundry-creature-export.ts");
  const { assets, missing } = notingMissing();
  await createFile(output, await creatureActor(loadCreature(file), { notes }, assets), force);
  const warnings = [...missing];
  for (const warning of warnings) warn(warning);
  if (json) printJson({ file: output, format: to, ...(warnings.length > 0 && { warnings }) });
  else print(`Wrote ${output}.`);
}

export function addExport(program: Command): void {
  const formats = Object.entries(FORMATS).map(([id, { about }]) => `  ${id.padEnd(13)}${about}`);
  program
    .command("export")
    .description("write a ship for printing, or for another tool")
    .argument("<file>", "the ship, or for Foundry a creature")
    .requiredOption(
      "--to <format>",
      "one of the formats below",
      parsedAs(() => oneOf("format", Object.keys(FORMATS))),
    )
    .requiredOption("-o, --output <file>", "the file to write")
    .option("--deck <number>", "which deck, counted from 1 at the top", parseOrdinal)
    .option(
      "--paper <size>",
      "a4 or letter",
      parsedAs(() => oneOf("paper", ["a4", "letter"])),
      "a4",
    )
    .addOption(seedOption("another layout, for a ship with no plan of its own"))
    .option("--no-labels", "leave out all names")
    .option("--notes", "include the ship's notes, which may hold secrets")
    .option("--no-notes", "leave them out, as is done unless asked")
    .option("--ink", "line work on white, to save ink")
    .addOption(forceOption())
    .addOption(jsonOption())
    .addHelpText("after", `\nFormats:\n${formats.join("\n")}`)
    .addHelpText(
      "after",
      examples(
        "keelson export heron.yaml --to pdf -o heron.pdf --paper letter",
        "keelson export wren.yaml --to uvtt -o wren.uvtt",
      ),
    )
    .action(async (file: string, options: Options) => {
      const { to, output, force } = options;
      checkFree(output, force);
      if (namesCreature(file)) return exportCreature(file, options);
      const format = FORMATS[to] as Format;
      const ship = loadShip(file);
      if (options.deck !== undefined && !showsDecks(format))
        throw new InputError(`--deck would change nothing, since ${to} is the whole ship.`);
      const { assets, missing } = notingMissing();
      await createFile(output, await writeExport(ship, format, options, assets), force);
      const report = await format.report?.(ship);
      const warnings = [...warningsOf(format, ship, options, INSTALLED_ASSETS), ...missing];
      for (const warning of warnings) warn(warning);
      if (options.json) printJson({ file: output, format: to, ...report, ...(warnings.length > 0 && { warnings }) });
      else print([`Wrote ${output}.`, ...(report ? reportLines(report) : [])]);
    });
}
