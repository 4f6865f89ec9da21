/** A house-rule pack in a file of its own. */
import type { CampaignState } from "../campaign/state.ts";
import { isRecord, peek, read } from "../core/fields.ts";
import { spellingKey } from "../core/ids.ts";
import { upgraded } from "../core/migrations.ts";
import { systemOfFile } from "../registry/ships.ts";
import { readYaml } from "./yaml.ts";

export type SystemPack = CampaignState["packs"][number];

export function isPack(data: unknown): boolean {
  return isRecord(peek(data, "tables"));
}

export function readPack(given: unknown): SystemPack {
  const data = upgraded("pack", given);
  const { id: system, rulebook } = systemOfFile(data);
  const own = Object.entries(data as object).filter(([name]) => !["keelson", "system"].includes(spellingKey(name)));
  const pack = read(rulebook.packField, Object.fromEntries(own));
  // Only laying it over the tables shows whether its new entries are whole.
  rulebook.catalog({ packs: [pack] });
  return { system, pack } as SystemPack;
}

export function parsePack(text: string, file?: string): SystemPack {
  return readYaml(text, file, readPack);
}
