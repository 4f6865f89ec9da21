import { Command } from "commander";
import { version } from "../../package.json";
import { addBattle } from "./commands/battle.ts";
import { addCampaign } from "./commands/campaign.ts";
import { addCheck } from "./commands/check.ts";
import { addCompare } from "./commands/compare.ts";
import { addConvert } from "./commands/convert.ts";
import { addDecks } from "./commands/decks.ts";
import { addExplain } from "./commands/explain.ts";
import { addExport } from "./commands/export.ts";
import { addFix } from "./commands/fix.ts";
import { addImport } from "./commands/import.ts";
import { addList } from "./commands/list.ts";
import { addNew } from "./commands/new.ts";
import { addOdds } from "./commands/odds.ts";
import { addOptimize } from "./commands/optimize.ts";
import { addPack } from "./commands/pack.ts";
import { addRefit } from "./commands/refit.ts";
import { addRepair } from "./commands/repair.ts";
import { addRoll } from "./commands/roll.ts";
import { addSchema } from "./commands/schema.ts";
import { addServe, serveApp } from "./commands/serve.ts";
import { addShare } from "./commands/share.ts";
import { addSimulate } from "./commands/simulate.ts";
import { addSite } from "./commands/site.ts";
import { addUnpack } from "./commands/unpack.ts";
import { examples } from "./options.ts";

/** Every start loads these modules, so a command imports whatever is heavy only when it runs. */
// biome-ignore format: one a line
const COMMANDS = [
  addNew,
  addCheck,
  addExplain,
  addFix,
  addRoll,
  addCompare,
  addExport,
  addDecks,
  addBattle,
  addImport,
  addRepair,
  addRefit,
  addConvert,
  addOdds,
  addCampaign,
  addSimulate,
  addOptimize,
  addUnpack,
  addPack,
  addShare,
  addSite,
  addList,
  addSchema,
  addServe,
];

export function createProgram(): Command {
  const program = new Command("keelson")
    .description("A shipyard and battle table for tabletop role-playing games. With no command, it opens the app.")
    .version(version)
    .exitOverride()
    .showHelpAfterError("Add --help to see how it is used.")
    .addHelpText(
      "after",
      examples("keelson", "keelson new hammership.yaml --example hammership", "keelson check hammership.yaml"),
    );
  for (const add of COMMANDS) add(program);
  // An action on the program itself would swallow mistyped commands, so it is there only when no command is given.
  if (process.argv.length <= 2) program.action(() => serveApp({ open: true }));
  return program;
}
