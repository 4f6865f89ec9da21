import { type Command, Option } from "commander";
import { TEMPERAMENT_IDS } from "../../battle/captain/temperament.ts";
import { parseTotals } from "../../core/dice.ts";
import { oneOf } from "../../core/fields.ts";
import { readBase } from "../../live/link.ts";
import {
  diceOption,
  examples,
  forceOption,
  jsonOption,
  parsedAs,
  parsedBy,
  parseOrdinal,
  parsePort,
  seedOption,
} from "../options.ts";

/** Beyond the app's own, and the one that it opens for players. */
const HOST_PORT = 5337;

type Actions = typeof import("./actions.ts");

/** The rules of battle load only when one of these commands runs. */
function run<Name extends keyof Actions>(name: Name): (...words: Parameters<Actions[Name]>) => Promise<void> {
  return async (...words) => {
    const actions = await import("./actions.ts");
    await (actions[name] as (...given: unknown[]) => unknown)(...words);
  };
}

function playersOption(): Option {
  return new Option("--players", "show only what the players may see");
}

function captainOption(): Option {
  return new Option("--captain <temperament>", `${TEMPERAMENT_IDS.join(", ")}; the scenario's if left out`).argParser(
    parsedAs(() => oneOf("temperament", TEMPERAMENT_IDS)),
  );
}

function totalsOption(): Option {
  return new Option("--totals <numbers>", "each roll's total, bonus included, in place of --dice")
    .argParser(parseTotals)
    .conflicts("dice");
}

function fleeOption(): Option {
  return new Option("--flee", "run once the fight is lost");
}

function addLiveTable(battle: Command): void {
  battle
    .command("host")
    .description("let the players named under posts give their own orders, until it is stopped")
    .argument("<file>", "the battle")
    .option("--port <number>", "the port", parsePort, HOST_PORT)
    .option("--lan [address]", "listen on the local network too, at this machine's likeliest address or the one given")
    .option("--public-address <url>", "the address of a tunnel to the port, for the links", parsedBy(readBase))
    .option("--campaign <file>", "also show the players this campaign's chart, ships and purse")
    .option("--revoke <players...>", "give these players new links, so that their old ones stop working")
    .addOption(jsonOption())
    .action(async (file, options) => (await import("./host.ts")).hostBattle(file, options));
  battle
    .command("join")
    .description("see a hosted battle as one of its players, or give an order there")
    .argument("<link>", "the player's link")
    .argument("[command...]", 'such as "fire 1 at blue", "end" or "not done"')
    .addOption(diceOption())
    .addOption(totalsOption())
    .addOption(jsonOption())
    .action(async (link, words, options) => (await import("./join.ts")).joinBattle(link, words, options));
}

export function addBattle(program: Command): void {
  const battle = program
    .command("battle")
    .description("run a battle, one command at a time")
    .addHelpText(
      "after",
      examples(
        "keelson battle new first-blood -o fight.json",
        'keelson battle do fight.json "forward 3"',
        'keelson battle do fight.json "fire 1 at cutter" --dice 17,4,9,6',
        "keelson battle show fight.json",
      ),
    );
  const onFile = (name: string, about: string): Command =>
    battle
      .command(name)
      .description(about)
      .argument("<file>", "the battle")
      .addOption(playersOption())
      .addOption(jsonOption());

  battle
    .command("new")
    .description("set up a battle from a scenario, and roll initiative")
    .argument("<scenario>", "a scenario's file, or an id from `keelson battle scenarios`")
    .requiredOption("-o, --output <file>", "where to keep the battle")
    .addOption(seedOption())
    .addOption(diceOption())
    .addOption(forceOption())
    .addOption(playersOption())
    .addOption(jsonOption())
    .action(run("newBattle"));
  onFile("do", "act for the ship whose turn it is, or overrule as the GM")
    .argument("[command...]", 'such as "fire 1 at blue"; leave it out to finish one that waits for a die')
    .addOption(diceOption())
    .addOption(totalsOption())
    .option("--for <player>", "with no command, finish the order that this player has waiting")
    .action(run("doCommand"));
  onFile("close", "close the range: play the empty rounds at once, until somebody can attack").action(
    run("closeRange"),
  );
  onFile("suggest", "ask a computer captain what to do next, and why")
    .addOption(captainOption())
    .addOption(fleeOption())
    .action(run("suggestCommand"));
  onFile("auto", "let a computer captain play this turn")
    .option("--for <ids...>", "play on for as long as the turn is one of these ships' or sides'")
    .addOption(captainOption())
    .addOption(fleeOption())
    .action(run("autoCommand"));
  onFile("settle", "let computer captains play everyone to the end of the deck fight, or else of the battle")
    .option("--whole", "play on after the deck fight, to the end of the battle")
    .action(run("settleFight"));
  onFile("undo", "take back the last command").action(run("undoCommand"));
  onFile("redo", "play again what was taken back, with the same dice").action(run("redoCommand"));
  onFile("show", "print the map, the ships and the legal commands").action(run("showBattle"));
  onFile("log", "print the story so far, to paste into a forum or chat").action(run("showLog"));
  onFile("export", "write ships alongside as one Universal VTT map, with Foundry actors for all aboard")
    .requiredOption("-o, --output <path>", "a folder, a .zip, or a .uvtt beside which a folder is made")
    .option("--deck <number>", "which deck, counted from 1 at the top", parseOrdinal)
    .option("--ship <id>", "one of the ships, where several groups lie together")
    .addOption(new Option("--secrets", "include what the GM has hidden").conflicts("players"))
    .addOption(forceOption())
    .action(async (file, options) => (await import("./export-scene.ts")).exportScene(file, options));
  addLiveTable(battle);
  onFile("cancel", "drop a player's order that is waiting for a die")
    .argument("<player>", "their name")
    .action(run("cancelOrder"));
  battle
    .command("commands")
    .description("list every command that a battle takes")
    .argument("<file>", "the battle")
    .addOption(jsonOption())
    .action(run("listCommands"));
  battle
    .command("scenarios")
    .description("list the ready scenarios")
    .addOption(jsonOption())
    .action(run("listScenarios"));
}
