import type { Command } from "commander";
import { oneOf, read } from "../../core/fields.ts";
import { formatOf } from "../../documents/data-text.ts";
import { writeShip } from "../../documents/ship-text.ts";
import { newShip, readShip } from "../../registry/ships.ts";
import { type Ship, USUAL_SYSTEM } from "../../registry/systems.ts";
import { createFile, type Destination, titleOfFile } from "../files.ts";
import { examples, forceOption, systemOption } from "../options.ts";
import { print } from "../terminal.ts";
import { type Example, exampleShips } from "./examples.ts";
import { loadShip } from "./ship-files.ts";

interface NewOptions extends Destination {
  readonly system?: string;
  readonly example?: string;
  readonly name?: string;
}

function fromExample(typed: string, { system, name }: NewOptions): Ship {
  const all = exampleShips(system);
  const ids = all.map((example) => example.id);
  const id = read(oneOf("example", ids), typed, ["--example"]);
  const ship = loadShip((all.find((example) => example.id === id) as Example).file);
  return name === undefined ? ship : readShip({ ...ship, name });
}

export function addNew(program: Command): void {
  program
    .command("new")
    .description("start a ship, from nothing or from an example")
    .argument("[file]", "where to write it, as .yaml or .json; printed if left out")
    .option("-o, --output <file>", "the same as giving the file")
    .addOption(systemOption(`the rule system, ${USUAL_SYSTEM} if left out`))
    .option("--example <id>", "start from an example: see `keelson list examples`")
    .option("--name <name>", "the ship's name; taken from the file's if left out")
    .addOption(forceOption())
    .addHelpText("after", examples("keelson new sea-otter.yaml", "keelson new flagship.yaml --example meridian-crown"))
    .action(async (given: string | undefined, options: NewOptions, command: Command) => {
      if (given !== undefined && options.output !== undefined) command.error("error: give a file or -o, not both");
      const file = given ?? options.output;
      const name = options.name ?? (titleOfFile(file ?? "") || "New ship");
      const ship =
        options.example === undefined
          ? newShip(options.system ?? USUAL_SYSTEM, name)
          : fromExample(options.example, options);
      if (file === undefined) {
        print(writeShip(ship).trimEnd());
        return;
      }
      await createFile(file, writeShip(ship, formatOf(file)), options.force);
      print(`Wrote ${ship.name} to ${file}. Edit it, then run: keelson check ${file}`);
    });
}
