/** A campaign's goods, regions, encounters and upgrades, as a pack in a file of its own. It belongs to no system. */
import { peek, read } from "../core/fields.ts";
import { expectKind } from "../core/file-kinds.ts";
import { InputError } from "../core/input-error.ts";
import { FORMAT_VERSION, upgraded, versionField } from "../core/migrations.ts";
import type { CampaignState } from "../upkeep/state.ts";
import { VOYAGE_RULEBOOK, type VoyagePack, voyageRows } from "../upkeep/voyage-tables.ts";
import { type TextFormat, writeData } from "./data-text.ts";
import { packIn } from "./pack-text.ts";
import { readYaml } from "./yaml.ts";

function readVoyagePack(given: unknown): VoyagePack {
  const data = upgraded(given);
  expectKind("pack", data, 'This is not a pack, which has "tables".');
  if (peek(data, "system") !== undefined) {
    const message = "A pack of goods and encounters names no system. One for ships is adopted as house rules.";
    throw new InputError([{ message, path: ["system"] }]);
  }
  read(versionField(), peek(data, "keelson"), ["keelson"]);
  return packIn(data, VOYAGE_RULEBOOK);
}

export function parseVoyagePack(text: string, file?: string): VoyagePack {
  return readYaml(text, file, readVoyagePack);
}

/** With every row, the fill-ins too, so that there is something to edit. */
export function writeVoyagePack(state: CampaignState, format: TextFormat = "yaml"): string {
  return writeData({ keelson: FORMAT_VERSION, name: state.name, tables: voyageRows(state) }, format);
}
