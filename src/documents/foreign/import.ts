/** Ships and creatures from other tools' files. One entry that cannot be read never loses the others. */

import { InputError } from "../../core/input-error.ts";
import { FORMAT_VERSION } from "../../core/migrations.ts";
import { readShip } from "../../registry/ships.ts";
import type { Ship } from "../../registry/systems.ts";
import { readJson } from "../json.ts";
import { creaturesIn, type ImportedCreatures } from "./creatures/import-creatures.ts";
import { entryList, lookUp } from "./five-etools-copy.ts";
import { fromFiveEtools } from "./five-etools-import.ts";
import {
  entryName,
  type ForeignFile,
  isCreature,
  isForeign,
  isFoundryActor,
  reasonFor,
  vehicleEntries,
} from "./foreign-file.ts";
import { fromFoundry } from "./foundry-import.ts";
import { at, listAt, withValueAt } from "./loose.ts";
import { withRemainder } from "./remainder.ts";
import { type ImportedFields, NotAShip } from "./vehicle.ts";

export interface SkippedEntry {
  readonly name: string;
  readonly reason: string;
  /** Nothing is wrong with it: it is something other than a ship. */
  readonly notAShip: boolean;
}

export interface Imported {
  readonly ships: readonly Ship[];
  readonly skipped: readonly SkippedEntry[];
}

/** Reads the vehicles of 5etools files, each with what it copies and with its description written in. */
function fiveEtoolsReader(files: readonly ForeignFile[]): (entry: unknown) => ImportedFields {
  const vehicles = entryList(files.flatMap(({ data }) => vehicleEntries(data) ?? []));
  const fluffs = entryList(files.flatMap(({ data }) => listAt(data, "vehicleFluff")));
  function descriptionOf(vehicle: unknown): unknown[] {
    const named = at(vehicle, "fluff._vehicleFluff") ?? at(vehicle, "fluff._appendVehicleFluff");
    return listAt(lookUp(fluffs, named ?? vehicle), "entries");
  }
  return (entry) => {
    const vehicle = vehicles.resolved(entry);
    const described = withValueAt(vehicle, "fluff.entries", [
      ...listAt(vehicle, "fluff.entries"),
      ...descriptionOf(vehicle),
    ]);
    return withRemainder(fromFiveEtools(described), at(vehicle, "foundryFlags"));
  };
}

function shipsIn(entries: readonly (readonly [number, unknown])[], sources: readonly ForeignFile[]): Imported {
  const readVehicle = fiveEtoolsReader(sources);
  const ships: Ship[] = [];
  const skipped: SkippedEntry[] = [];
  for (const [index, entry] of entries) {
    const name = entryName(entry, index);
    try {
      const { assumed, ...fields } = isFoundryActor(entry)
        ? withRemainder(fromFoundry(entry), at(entry, "flags"))
        : readVehicle(entry);
      ships.push(
        readShip({
          keelson: FORMAT_VERSION,
          system: "astral",
          name,
          ...fields,
          assumed: assumed?.length ? assumed : undefined,
        }),
      );
    } catch (error) {
      skipped.push({ name, reason: reasonFor(error), notAShip: error instanceof NotAShip });
    }
  }
  return { ships, skipped };
}

export function importVehicles(text: string, file?: string): Imported {
  const data = readJson(text, file);
  const entries = vehicleEntries(data);
  if (!entries) throw new InputError('This is neither a 5etools file with a "vehicle" list nor a Foundry actor.', file);
  return shipsIn([...entries.entries()], [{ data }]);
}

/** The ships of `files`, which may hold creatures too. */
export function shipsOf(files: readonly ForeignFile[], originals: readonly ForeignFile[] = []): Imported {
  const entries = files.flatMap(({ data }) =>
    [...(vehicleEntries(data) ?? []).entries()].filter(
      ([, entry]) => at(data, "vehicle") !== undefined || !isCreature(entry),
    ),
  );
  return shipsIn(entries, [...originals, ...files]);
}

export const NOT_IMPORTED =
  'Keelson cannot import this. It imports JSON: 5etools files with a "vehicle" or "monster" list, and Foundry VTT actors.';

/** All the ships and creatures of `files`. Their copies may be of entries in any of them, or in `originals`. */
export function importFiles(
  files: readonly ForeignFile[],
  originals: readonly ForeignFile[] = [],
): Imported & Pick<ImportedCreatures, "creatures"> {
  const stranger = [...files, ...originals].find(({ data }) => !isForeign(data));
  if (stranger) throw new InputError(NOT_IMPORTED, stranger.name);
  const { ships, skipped } = shipsOf(files, originals);
  const { creatures, skipped: unread } = creaturesIn(files, originals);
  return { ships, creatures, skipped: [...skipped, ...unread.map((entry) => ({ ...entry, notAShip: false }))] };
}
