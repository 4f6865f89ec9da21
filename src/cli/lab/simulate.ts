import { type Command, Option } from "commander";
import { MOST_RUNS } from "../../analysis/most-runs.ts";
import { whole } from "../../core/fields.ts";
import { showNumber } from "../../core/wording.ts";
import { examples, forceOption, jsonOption, pairsOption, parsedAs, parsePercent, seedOption } from "../options.ts";

const MOST_WORKERS = 64;

export function workersOption(): Option {
  return new Option("--workers <count>", "how many threads to use; the result is the same for any").argParser(
    parsedAs(() => whole({ min: 1, max: MOST_WORKERS })),
  );
}

export function addSimulate(program: Command): void {
  const runs = parsedAs(() =>
    whole({ min: 1 }).refine((count) => count <= MOST_RUNS, `The limit is ${showNumber(MOST_RUNS)} runs.`),
  );

  const comparing = ["compare", "compareRuling"];
  program
    .command("simulate")
    .description("let computer captains fight a battle many times, and say who wins and how soon")
    .argument("<scenario>", "a scenario's file or id, or the first ship of a duel")
    .argument("[rival]", "the second ship of a duel")
    .option("--runs <count>", "how many battles", runs, 1000)
    .addOption(seedOption("the seed from which each battle's dice come"))
    .addOption(workersOption())
    .option("--alongside", "start with the ships touching")
    .option("--compare <scenario>", "also play this one, on the same seeds")
    .addOption(pairsOption("--compare-ruling <id=choice>", "also play under this ruling, on the same seeds"))
    .addOption(
      new Option("--replay <run>", "write this run, counted from 1, as a battle")
        .argParser(runs)
        .conflicts([...comparing, "balance"]),
    )
    .addOption(
      new Option("--balance <percent>", "propose opponents that the party beats this often")
        .argParser(parsePercent)
        .conflicts(comparing),
    )
    .option(
      "--rounds <count>",
      "with --balance, the length wanted",
      parsedAs(() => whole({ min: 1, max: 1000 })),
    )
    .option("--fleet <ships...>", "with --balance, the ships to choose from; the examples if left out")
    .option("--creatures <creatures...>", "with --balance, what may be put aboard the enemy; their own if left out")
    .option("-o, --output <file>", "where to write the replay, or the balanced scenario")
    .addOption(forceOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "keelson simulate first-blood --runs 10000 --seed 1",
        "keelson simulate kestrel.yaml cutter.yaml",
        "keelson simulate first-blood --seed 1 --replay 17 -o run.json",
        "keelson simulate first-blood --balance 65 --rounds 5 -o tonight.yaml",
      ),
    )
    .action(async (first, second, options) =>
      (await import("./simulation-report.ts")).runSimulation(first, second, options),
    );
}
