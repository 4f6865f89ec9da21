/** `keelson campaign`: a command for each kind of entry, and those that read the logbook back. */

import { Command, Option } from "commander";
import { allDeeds } from "../../campaign/deeds.ts";
import { oneOf, splitCoin, whole } from "../../core/fields.ts";
import { parseNumber } from "../../core/typed-number.ts";
import { systemsWith } from "../../registry/abilities.ts";
import type { Deed } from "../../upkeep/deed.ts";
import { withEncounterOptions } from "../lab/encounter-options.ts";
import { diceOption, examples, forceOption, jsonOption, parsedAs, seedOption, systemOption } from "../options.ts";
import {
  enterDeed,
  musterBattle,
  newCampaign,
  showCampaign,
  showLedger,
  showLog,
  stepThrough,
  takeCharacter,
  takeShip,
} from "./actions.ts";
import { adventureIds } from "./adventures.ts";
import { meetEnemy, showChart, showMarket, showProfits, showTables } from "./voyaging.ts";

function addDeed(program: Command, deed: Deed): void {
  const command = program.command(deed.id).description(deed.about).argument("<file>", "the campaign");
  if (deed.on === "ship") command.argument("<ship>", "the ship's id in the fleet");
  const params = Object.entries(deed.params);
  for (const [name, { label, kind, otherwise, positional, choices }] of params) {
    const listed = choices?.(undefined, {}).map(({ value }) => value) ?? [];
    const isFile = ["ship", "creature", "pack", "tables", "scenario", "battle", "picture"].includes(kind);
    const about = [
      label + (isFile ? "'s file" : ""),
      kind === "choices" && "with commas between",
      listed.join(", "),
      otherwise && kind !== "flag" && `if left out, ${otherwise}`,
    ]
      .filter(Boolean)
      .join("; ");
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    if (positional) command.argument(otherwise ? `[${name}]` : `<${name}>`, about);
    else
      command.addOption(new Option(kind === "flag" ? flag : `${flag} <value>`, about).makeOptionMandatory(!otherwise));
  }
  if (deed.quote) command.option("--preview", "change nothing: show the bill, the time and any warnings");
  if (deed.dice) command.addOption(diceOption()).addHelpText("after", `\nDice: ${deed.dice}`);
  command.addOption(jsonOption()).action(() => {
    const [file, ...words] = command.processedArgs as string[];
    const ship = deed.on === "ship" ? words.shift() : undefined;
    const { preview, dice, json, ...given } = command.opts();
    for (const [name] of params.filter(([, { positional }]) => positional)) given[name] = words.shift();
    return enterDeed(file ?? "", deed, ship, given, { preview, dice, json });
  });
}

function campaignProgram(): Command {
  const program = new Command("keelson campaign")
    .description("Keep a logbook: a fleet, a party, a calendar, a purse, yard work and voyages.")
    .exitOverride()
    .showHelpAfterError("Add --help to see how it is used.")
    .addHelpText(
      "after",
      examples(
        "keelson campaign new lamp.json --example the-dark-lamp",
        "keelson campaign new log.json",
        "keelson campaign add log.json kestrel",
        "keelson campaign money log.json 5000 gp",
        "keelson campaign voyage log.json kestrel --million-miles 900 --from f --preview",
        "keelson campaign advance log.json 30",
      ),
    );
  const onFile = (name: string, about: string): Command =>
    program.command(name).description(about).argument("<file>", "the campaign");
  onFile("new", "start a campaign")
    .option("--name <name>", "its name")
    .option(
      "--example <id>",
      `a ready adventure, with a party, a ship and a chart: ${adventureIds().join(", ")}`,
      parsedAs(() => oneOf("adventure", adventureIds())),
    )
    .addOption(seedOption())
    .addOption(forceOption())
    .action(newCampaign);
  onFile("show", "the day, the purse and how each ship and character stands")
    .addOption(jsonOption())
    .action(showCampaign);
  onFile("log", "the timeline")
    .option(
      "--last <lines>",
      "only the latest",
      parsedAs(() => whole({ min: 1 })),
    )
    .addOption(jsonOption())
    .action(showLog);
  onFile("ledger", "every movement of money and supplies")
    .option("--csv", "for a spreadsheet")
    .option("-o, --output <file>", "write it as CSV to a file")
    .addOption(forceOption())
    .addOption(jsonOption())
    .action(showLedger);
  for (const way of ["undo", "redo"] as const) {
    onFile(way, way === "undo" ? "take back the last entry" : "make an undone entry again")
      .addOption(jsonOption())
      .action((file, options) => stepThrough(file, way, options));
  }
  onFile("ship", "write out a ship of the fleet as she is today")
    .argument("<ship>", "her id")
    .requiredOption("-o, --output <file>", "where to write her")
    .addOption(forceOption())
    .action(takeShip);
  onFile("character", "write out a character of the party as they are today")
    .argument("<who>", "their id or name")
    .requiredOption("-o, --output <file>", "where to write them")
    .addOption(forceOption())
    .action(takeCharacter);
  onFile("muster", "write a scenario in which ships of the fleet, as they are today, meet an enemy")
    .argument("<ships...>", "their ids")
    .option("--enemy <ships...>", "the enemy's files, or examples' ids")
    .addOption(systemOption("the rules of the battle", systemsWith("battle")))
    .requiredOption("-o, --output <file>", "where to write the scenario")
    .addOption(forceOption())
    .action(musterBattle);
  withEncounterOptions(
    onFile(
      "encounter",
      "write a scenario in which a ship, as she is today, meets the battle laid for her, or an enemy fitted to her",
    ).argument("<ship>", "her id"),
  ).action(meetEnemy);
  onFile("chart", "the chart's places")
    .option("--generate", "first make a new chart, of a star system")
    .option("--sea", "with --generate, of a sea")
    .addOption(seedOption("with --generate, the chart's seed"))
    .addOption(jsonOption())
    .action(showChart);
  onFile("market", "the prices a ton where a ship lies")
    .argument("<ship>", "her id")
    .addOption(jsonOption())
    .action(showMarket);
  onFile("profits", "what each voyage by the chart has made").addOption(jsonOption()).action(showProfits);
  onFile("tables", "the goods, upgrades, regions and encounters")
    .option("-o, --output <file>", "write them as a pack, to edit and give to load-tables")
    .addOption(forceOption())
    .addOption(jsonOption())
    .action(showTables);
  for (const deed of allDeeds()) addDeed(program, deed);
  return program;
}

/** `money` takes an amount and a currency, which may be typed as one word. "-1,500" must not be taken for an option. */
function moneyWords(words: readonly string[]): string[] {
  const place = words.findIndex((word) => parseNumber(splitCoin(word).rest) !== undefined);
  if (place < 0) return [...words];
  const { coin, rest } = splitCoin(words[place] as string);
  const next = splitCoin(words[place + 1] ?? "");
  const isNamedNext = next.coin !== undefined && next.rest === "";
  const amount = coin && !isNamedNext ? [rest, coin] : [words[place] as string];
  return words.toSpliced(place, 1, ...amount.map((word) => word.replace(/^-/, "−")));
}

export async function runCampaign(words: readonly string[]): Promise<void> {
  const tidy = words[0] === "money" ? [...words.slice(0, 2), ...moneyWords(words.slice(2))] : words;
  await campaignProgram().parseAsync(tidy, { from: "user" });
}
