import type { Command } from "commander";
import { amount, oneOf } from "../../core/fields.ts";
import { InputError } from "../../core/input-error.ts";
import { counted, listed } from "../../core/wording.ts";
import type { Reach } from "../../decks/overlays.ts";
import { type Square, squaresOf } from "../../geometry/squares.ts";
import { MOST_UNDER_A_PICTURE } from "../../plan/fields.ts";
import type { Survey } from "../../plan/survey.ts";
import { systemsWith } from "../../registry/abilities.ts";
import { isDrawn, readShip } from "../../registry/ships.ts";
import { type Ship, systemOf } from "../../registry/systems.ts";
import { HULL_FORMS, type HullForm } from "../../ship/profile.ts";
import type { Destination } from "../files.ts";
import {
  examples,
  forceOption,
  jsonOption,
  parsedAs,
  parsedBy,
  parseOrdinal,
  rulingOption,
  seedOption,
} from "../options.ts";
import { stepLines } from "../ships/sheet-text.ts";
import { loadShip, saveChangedShip } from "../ships/ship-files.ts";
import { print, printJson } from "../terminal.ts";
import { DECK_LEGEND, deckLines } from "./deck-text.ts";

interface Options extends Destination {
  readonly json?: boolean;
  readonly ruling?: Record<string, string>;
  readonly seed?: number;
}

type FromSquare = Options & { readonly at: Square; readonly deck: number };

function parseSquare(typed: string): Square {
  const [, x, y] = /^\s*(-?\d+)[\s,]+(-?\d+)\s*$/.exec(typed) ?? [];
  if (x === undefined) throw new InputError("Write two whole numbers, as x,y.");
  return [Number(x), Number(y)];
}

async function surveyOf(ship: Ship): Promise<Survey> {
  return (await import("../../decks/ship-plan.ts")).chartOf(ship).survey;
}

async function printReach(survey: Survey, reach: Reach, { json }: Options): Promise<void> {
  const { areasReached } = await import("../../decks/overlays.ts");
  const decks = areasReached(survey, reach).map((areas, index) => ({
    deck: index + 1,
    squares: areas.flatMap(squaresOf),
  }));
  const count = decks.reduce((sum, { squares }) => sum + squares.length, 0);
  const maps = survey.flatMap((surveyed, index) =>
    decks[index]?.squares.length ? deckLines(surveyed, index, reach[index]) : [],
  );
  if (json) printJson({ count, decks });
  else print([`Reaches ${counted(count, "square")}.`, ...maps, "", DECK_LEGEND]);
}

function fromSquare(decks: Command, name: string, about: string): Command {
  return decks
    .command(name)
    .description(about)
    .argument("<file>", "the ship")
    .requiredOption("--at <x,y>", "the square to start from", parsedBy(parseSquare))
    .option("--deck <number>", "the deck to start on", parseOrdinal, 1)
    .addOption(jsonOption());
}

function bill(beforeFile: string, afterFile: string, options: Options & { labour?: number }): void {
  const before = loadShip(beforeFile);
  const after = loadShip(afterFile, options.ruling);
  const { drawn } = systemOf(before.system);
  const only = `Only a ${listed(systemsWith("drawn"), "or")} is priced by its plan.`;
  if (!drawn) throw new InputError(only, beforeFile);
  if (after.system !== before.system)
    throw new InputError(isDrawn(after) ? "The two ships must be of one system." : only, afterFile);
  const figure = drawn.changeBill(before, after, options.labour);
  if (options.json) printJson(figure);
  else print(stepLines(figure));
}

/** Her length and beam may follow from her form, so it is given to the ship herself where her system lets it be. */
function inForm(ship: Ship, form: HullForm | undefined): Ship {
  if (!form) return ship;
  try {
    return readShip({ ...ship, form });
  } catch {
    throw new InputError(`A ship of the ${ship.system} system has no choice of form.`);
  }
}

async function generate(file: string, options: Options & { form?: HullForm }): Promise<void> {
  const ship = inForm(loadShip(file), options.form);
  if (isDrawn(ship)) throw new InputError(`A ${ship.system}'s plan is its design, so none is generated.`, file);
  if (ship.plan && !options.force && !options.output)
    throw new InputError("This ship has a plan already. Add --force to replace it, or -o to write a copy.", file);
  const { planOf, withPlan } = await import("../../decks/ship-plan.ts");
  const plan = planOf({ ...ship, plan: undefined }, options.seed);
  const target = await saveChangedShip(file, withPlan(ship, plan), options);
  if (options.json) printJson({ file: target, decks: plan.decks.length, seed: plan.seed });
  else print(`Drew ${counted(plan.decks.length, "deck")} from seed ${plan.seed}: saved to ${target}.`);
}

function addImport(decks: Command): void {
  decks
    .command("import")
    .description("take the ship's decks from Universal VTT files, or from pictures lined up to the grid")
    .argument("<file>", "the ship")
    .argument("<maps...>", "one for each deck, from the top down")
    .option("--deck <number>", "replace or add this deck, and keep the others", parseOrdinal)
    .option(
      "--bow <way>",
      "where the bow is in the map: right, up, left or down",
      parsedAs(() => oneOf("way", ["right", "up", "left", "down"])),
      "right",
    )
    .option(
      "--hull <source>",
      "walls, painted, whole, or kept to lay the picture under the deck that she has",
      parsedAs(() => oneOf("hull", ["walls", "painted", "whole", "kept"])),
    )
    .option(
      "--across <squares>",
      "how wide a plain picture is",
      parsedAs(() => amount({ min: 1, max: MOST_UNDER_A_PICTURE })),
    )
    .option("--offset <x,y>", "the pixel of a plain picture at which a corner of its grid lies", parsedBy(parseSquare))
    .option("--shift <x,y>", "move it by so many squares, towards the bow and to starboard", parsedBy(parseSquare))
    .option("--preview", "show the decks, and change nothing")
    .option("-o, --output <file>", "write the ship here, and leave the original alone")
    .addOption(forceOption())
    .addOption(jsonOption())
    .action(async (file, maps, options) => (await import("./own-maps.ts")).importMaps(file, maps, options));
}

export function addDecks(program: Command): void {
  const decks = program
    .command("decks")
    .description("generate, import, show and measure deck plans, and price a change to a starship")
    .addHelpText(
      "after",
      examples("keelson decks generate hammership.yaml --seed 7", "keelson decks walk wren.yaml --at 2,3"),
    );
  decks
    .command("generate")
    .description("draw a plan that agrees with the ship's sheet, and keep it in the file")
    .argument("<file>", "the ship")
    .addOption(seedOption("another layout"))
    .option(
      "--form <form>",
      `give her another hull: ${HULL_FORMS.join(", ")}`,
      parsedAs(() => oneOf("hull form", HULL_FORMS)),
    )
    .option("-o, --output <file>", "write the ship here, and leave the original alone")
    .addOption(forceOption())
    .addOption(jsonOption())
    .action(generate);
  addImport(decks);
  decks
    .command("show")
    .description("print the decks as text")
    .argument("<file>", "the ship")
    .addOption(jsonOption())
    .action(async (file: string, { json }: Options) => {
      const survey = await surveyOf(loadShip(file));
      if (json) printJson({ decks: survey.map(({ deck }) => deck) });
      else print([...survey.flatMap((surveyed, index) => deckLines(surveyed, index)), "", DECK_LEGEND]);
    });
  fromSquare(decks, "walk", "show how far someone walks in a turn, doors counted")
    .option(
      "--speed <feet>",
      "their speed",
      parsedAs(() => amount()),
      30,
    )
    .addOption(rulingOption())
    .action(async (file: string, options: FromSquare & { speed: number }) => {
      const ship = loadShip(file, options.ruling);
      const survey = await surveyOf(ship);
      const { doorCostOf, walkingReach } = await import("../../decks/overlays.ts");
      await printReach(
        survey,
        walkingReach(survey, options.deck - 1, options.at, options.speed, doorCostOf(ship)),
        options,
      );
    });
  fromSquare(decks, "spread", "show what a fire or a breach reaches, with the doors as they stand").action(
    async (file: string, options: FromSquare) => {
      const survey = await surveyOf(loadShip(file));
      const { spread } = await import("../../decks/overlays.ts");
      await printReach(survey, spread(survey, options.deck - 1, options.at), options);
    },
  );
  decks
    .command("bill")
    .description("itemise the change from one starship to another, with refunds")
    .argument("<before>", "the ship as it was built")
    .argument("<after>", "the ship as it is to be")
    .option(
      "--labour <credits>",
      "what the mechanic charges for this job",
      parsedAs(() => amount()),
    )
    .addOption(rulingOption())
    .addOption(jsonOption())
    .action(bill);
}
