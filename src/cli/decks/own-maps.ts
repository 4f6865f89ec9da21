/** What `keelson decks import` does. */
import { InputError } from "../../core/input-error.ts";
import { chartOf } from "../../decks/ship-plan.ts";
import { type MapChoices, withMaps } from "../../decks/trace/own-map.ts";
import type { ShipMap } from "../../decks/trace/trace.ts";
import { linedUpPicture, readMapFile, SAMPLED_PIXELS } from "../../documents/foreign/map-import.ts";
import { sampled } from "../../documents/pictures/drawable.ts";
import { checkSize } from "../../documents/text.ts";
import type { Point } from "../../geometry/outline.ts";
import { evaluateShip, isDrawn, ownPlanOf } from "../../registry/ships.ts";
import { INSTALLED_ASSETS } from "../exchange/export-assets.ts";
import { type Destination, readBytes } from "../files.ts";
import { handOver } from "../picture-sources.ts";
import { checkDecodes } from "../pictures/decoding.ts";
import { loadShip, saveChangedShip } from "../ships/ship-files.ts";
import { print, printJson } from "../terminal.ts";
import { DECK_LEGEND, deckLines } from "./deck-text.ts";

/** Its `deck` is counted from 1. */
export interface MapOptions extends Destination, MapChoices {
  readonly across?: number;
  readonly offset?: Point;
  readonly preview?: boolean;
  readonly json?: boolean;
}

async function loadMap(file: string, { across, offset }: MapOptions): Promise<ShipMap> {
  const { drawing: own, picture } = readMapFile(readBytes(file, checkSize), file);
  if (own && (across ?? offset) !== undefined)
    throw new InputError("A Universal VTT file has its own grid, so --across and --offset would change nothing.", file);
  if (!own && across === undefined)
    throw new InputError("Say how many squares wide this picture is, with --across.", file);
  const drawing = own ?? linedUpPicture(picture, across ?? 1, offset ?? [0, 0]);
  if (!picture) return drawing;
  await checkDecodes(picture, file);
  handOver([picture]);
  return {
    ...drawing,
    picture: { name: picture.name, pixels: await sampled(picture.bytes, SAMPLED_PIXELS, INSTALLED_ASSETS) },
  };
}

export async function importMaps(file: string, mapFiles: readonly string[], options: MapOptions): Promise<void> {
  const { deck, hull, preview, output, force, json } = options;
  const before = loadShip(file);
  const replaced = ownPlanOf(before)?.decks[(deck ?? 1) - 1];
  if (replaced?.chassis.length && hull !== "kept" && !(preview || output || force))
    throw new InputError(
      "This would replace a deck that she has. Add --preview to see it, --force to do it, or -o to write a copy.",
      file,
    );
  const maps: ShipMap[] = [];
  for (const mapFile of mapFiles) maps.push(await loadMap(mapFile, options));
  const { ship, report } = withMaps(before, maps, { ...options, deck: deck === undefined ? undefined : deck - 1 });
  const target = preview ? null : await saveChangedShip(file, ship, options);
  const { survey } = chartOf(ship);
  const findings = evaluateShip(ship).findings.filter(({ cause }) => isDrawn(ship) || cause[0] === "plan");
  if (json) return printJson({ file: target, report, findings, decks: survey.map((surveyed) => surveyed.deck) });
  const drawn = preview
    ? [...survey.flatMap((surveyed, index) => deckLines(surveyed, index)), "", DECK_LEGEND, ""]
    : [];
  const warnings = findings.map(({ message }) => message);
  print([...drawn, ...report, ...warnings, target ? `Saved to ${target}.` : "Nothing was changed."]);
}
