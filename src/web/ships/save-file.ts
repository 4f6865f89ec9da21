import { fileNameFor } from "../../documents/file-name.ts";
import { reviseShip } from "../../documents/revise.ts";
import { formatOf, type TextFormat, writeShip } from "../../documents/ship-text.ts";
import type { Ship } from "../../registry/systems.ts";
import { download } from "../kit/download.ts";
import type { SourceFile } from "../storage/database.ts";

/** A ship that came from a file of this format goes back under the same name, with its comments. */
export function saveShipFile(ship: Ship, format: TextFormat, source?: SourceFile): void {
  if (source && formatOf(source.name) === format) download(source.name, reviseShip(source.text, ship, format));
  else download(fileNameFor(ship.name, format), writeShip(ship, format));
}
