/** A house-rule pack in a file of its own. */
import { read } from "../core/fields.ts";
import { expectKind } from "../core/file-kinds.ts";
import { spellingKey } from "../core/ids.ts";
import { InputError } from "../core/input-error.ts";
import { type Data, FORMAT_VERSION, upgraded } from "../core/migrations.ts";
import type { Pack, TableInfos } from "../core/packs.ts";
import type { Rulebook } from "../core/rulebook.ts";
import { systemOfFile } from "../registry/ships.ts";
import type { Ship } from "../registry/systems.ts";
import { type TextFormat, writeData } from "./data-text.ts";
import { readYaml } from "./yaml.ts";

export interface SystemPack {
  readonly system: string;
  readonly pack: NonNullable<Ship["packs"]>[number];
}

export function readPack(given: unknown): SystemPack {
  const data = upgraded(given);
  const { id: system, rulebook } = systemOfFile(data);
  expectKind("pack", data, 'This is not a pack, which has "tables". One that only makes rulings has "tables: {}".');
  return { system, pack: packIn(data, rulebook as Rulebook) } as SystemPack;
}

/** The pack in a file's data, which must stand alone over the rulebook's tables. */
export function packIn<T extends TableInfos>(data: unknown, rulebook: Rulebook<T>): Pack<T> {
  const own = Object.entries(data as Data).filter(([name]) => !["keelson", "system"].includes(spellingKey(name)));
  const pack = read(rulebook.packField, Object.fromEntries(own));
  try {
    // Only laying it over the tables shows whether its new entries are whole.
    rulebook.catalog({ packs: [pack] });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The places are given as in a ship's file, where the pack would be the first of `packs`.
    throw new InputError(error.problems.map((problem) => ({ ...problem, path: problem.path.slice(2) })));
  }
  return pack;
}

export function parsePack(text: string, file?: string): SystemPack {
  return readYaml(text, file, readPack);
}

export function newPack(system: string, name: string): SystemPack {
  return readPack({ keelson: FORMAT_VERSION, system, name, tables: {} });
}

/** The plain data of a pack's file. */
export function packData({ system, pack }: SystemPack): Record<string, unknown> {
  return { keelson: FORMAT_VERSION, system, ...pack };
}

export function writePack(pack: SystemPack, format: TextFormat = "yaml"): string {
  return writeData(packData(pack), format);
}
