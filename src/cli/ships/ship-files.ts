import { read } from "../../core/fields.ts";
import { choicesField } from "../../core/rulings.ts";
import { formatOf } from "../../documents/data-text.ts";
import { reviseShip } from "../../documents/revise.ts";
import { parseShip, writeShip } from "../../documents/ship-text.ts";
import { type Ship, systemOf } from "../../registry/systems.ts";
import { type Destination, readText, saveChange } from "../files.ts";

/** `rulings` are those given on the command line, which beat the file's. */
export function loadShip(file: string, rulings?: Readonly<Record<string, string>>): Ship {
  const ship = parseShip(readText(file), file);
  if (!rulings) return ship;
  const tried = read(choicesField(systemOf(ship.system).rulebook.rulings), rulings, ["--ruling"]);
  return { ...ship, rulings: { ...ship.rulings, ...tried } };
}

/** Saves what the ship in `file` has become, with its comments: to `output` if there is one, else in place. */
export async function saveChangedShip(file: string, ship: Ship, { output, force }: Destination): Promise<string> {
  const target = output ?? file;
  const format = formatOf(target);
  const text = formatOf(file) === "json" ? writeShip(ship, format) : reviseShip(readText(file), ship, format);
  // Never leave a file that Keelson could not open again.
  parseShip(text, target);
  await saveChange(file, text, { output, force });
  return target;
}
