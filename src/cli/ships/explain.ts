import type { Command } from "commander";
import { oneOf, read } from "../../core/fields.ts";
import type { Figure } from "../../core/figure.ts";
import { InputError } from "../../core/input-error.ts";
import type { Sheet } from "../../core/sheet.ts";
import { type CreatureSheet, evaluateCreature } from "../../creature/evaluate.ts";
import { evaluateShip } from "../../registry/ships.ts";
import { systemOf } from "../../registry/systems.ts";
import { loadUnruledCreature, namesCreature } from "../creatures/creature-files.ts";
import { examples, jsonOption, rulingOption } from "../options.ts";
import { print, printJson } from "../terminal.ts";
import { stepLines } from "./sheet-text.ts";
import { loadShip } from "./ship-files.ts";

/** What players call a stat, besides its id and its name on the sheet. */
const NICKNAMES = [
  ["ac", "armorClass"],
  ["armour class", "armorClass"],
  ["hp", "hitPoints"],
  ["mc", "maneuverability"],
  ["manoeuvrability", "maneuverability"],
  ["bill", "totalCost"],
] as const;

/** One stat, or every number in one of the sheet's tables. */
function figuresFor(sheet: Sheet | CreatureSheet, typed: string, file: string): Figure | Figure[] {
  const { stats } = "system" in sheet ? systemOf(sheet.system) : sheet;
  const tables = sheet.tables.filter(({ rows }) => rows.flat().some((cell) => typeof cell !== "string"));
  const names = [
    ...NICKNAMES.filter(([, id]) => id in stats),
    ...Object.entries(stats).map(([id, { label }]) => [label, id] as const),
  ];
  const id = read(oneOf("stat", [...Object.keys(stats), ...tables.map((table) => table.id)], names), typed);
  const rows = tables.find((table) => table.id === id)?.rows;
  const found =
    sheet.stats[id] ??
    rows?.flatMap(([name, ...cells]) =>
      cells.flatMap((cell) => (typeof cell === "string" ? [] : { ...cell, label: `${name}: ${cell.label}` })),
    );
  if (!found) throw new InputError(`"${stats[id]?.label}" does not concern this ship.`, file);
  return found;
}

export function addExplain(program: Command): void {
  program
    .command("explain")
    .description("show the steps behind a number, each with its source")
    .argument("<file>", "the ship or creature")
    .argument("[stat]", "a stat's id or name, or a table such as weapons; every stat if left out")
    .addOption(rulingOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples("keelson explain hammership.yaml armorClass", 'keelson explain hammership.yaml "total cost"'),
    )
    .action((file: string, stat: string | undefined, options: { json?: boolean; ruling?: Record<string, string> }) => {
      const sheet = namesCreature(file)
        ? evaluateCreature(loadUnruledCreature(file, options.ruling))
        : evaluateShip(loadShip(file, options.ruling));
      const found = stat === undefined ? Object.values(sheet.stats) : figuresFor(sheet, stat, file);
      if (options.json) printJson(found);
      else
        print(
          [found]
            .flat()
            .map((shown) => stepLines(shown).join("\n"))
            .join("\n\n"),
        );
    });
}
