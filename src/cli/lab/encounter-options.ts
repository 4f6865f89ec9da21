import { type Command, Option } from "commander";
import { oneOf } from "../../core/fields.ts";
import { FOES } from "../../upkeep/foe-ids.ts";
import { examples, forceOption, jsonOption, parsedAs, parsePercent, seedOption } from "../options.ts";
import { workersOption } from "./simulate.ts";

const USUAL_WIN = 75;

/** `keelson encounter` and `keelson campaign encounter` take the same. */
export function withEncounterOptions(command: Command): Command {
  return command
    .option("--win <percent>", "how often the party should win", parsePercent, USUAL_WIN)
    .addOption(
      new Option("--foe <kind>", `${FOES.join(", ")}; pirates, or what was sighted, if left out`).argParser(
        parsedAs(() => oneOf("foe", FOES)),
      ),
    )
    .option("--fleet <ships...>", "the designs that the enemy may sail; the examples if left out")
    .option("--creature <creature>", "what leads the enemy, or with --foe creatures what they are")
    .addOption(seedOption("the seed from which the enemy and the trial battles come"))
    .addOption(workersOption())
    .requiredOption("-o, --output <file>", "where to write the scenario")
    .addOption(forceOption())
    .addOption(jsonOption());
}

export function addEncounter(program: Command): void {
  const command = program
    .command("encounter")
    .description("add an enemy to a party's scenario, fitted by simulation to the odds that you want")
    .argument("<scenario>", "a scenario that holds only the players' side");
  withEncounterOptions(command)
    .addHelpText("after", examples("keelson encounter party.yaml --win 70 --foe navy -o tonight.yaml"))
    .action(async (file, options) => (await import("./encounter.ts")).encounterFor(file, options));
}
