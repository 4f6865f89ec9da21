/** A campaign as the text of its file, and back. */

import * as z from "zod";
import type { Logbook } from "../campaign/logbook.ts";
import { LARGEST_SEED } from "../core/dice.ts";
import { peek, read } from "../core/fields.ts";
import { kindOfFile } from "../core/file-kinds.ts";
import { InputError, inFile, within } from "../core/input-error.ts";
import { FORMAT_VERSION, upgraded, versionField } from "../core/migrations.ts";
import { readCreature } from "../creature/creature.ts";
import { changesState } from "../journal/diff.ts";
import { readShip } from "../registry/ships.ts";
import { systemOf } from "../registry/systems.ts";
import { type CampaignState, campaignState, happeningState } from "../upkeep/state.ts";
import { VOYAGE_RULEBOOK, voyageCatalog } from "../upkeep/voyage-tables.ts";
import { CAMPAIGN_MIGRATIONS } from "./campaign-migration.ts";
import { checkPosition, writeJournalled } from "./journal-text.ts";
import { readJson } from "./json.ts";
import { readScenario } from "./scenario-text.ts";

const campaignFile = z
  .strictObject({
    keelson: z.unknown(),
    seed: z.int().min(0).max(LARGEST_SEED),
    position: z.int().min(0),
    campaign: z.unknown(),
    journal: z.array(z.object({ deed: z.string(), happenings: z.array(happeningState), changes: changesState })),
  })
  .superRefine(checkPosition);

function isCampaign(data: unknown): boolean {
  return kindOfFile(data) === "campaign";
}

/** Checks a state that came from a file, or from an undo that a file holds. */
export function readCampaignState(data: unknown): CampaignState {
  const state = read(campaignState, data, ["campaign"]);
  for (const [id, record] of Object.entries(state.fleet)) {
    if (record.id !== id)
      throw new InputError([{ message: "It is filed under another id.", path: ["campaign", "fleet", id, "id"] }]);
    record.ship = within(["campaign", "fleet", id, "ship"], () => readShip(record.ship));
    const { sighting } = record;
    if (sighting?.scenario)
      sighting.scenario = within(["campaign", "fleet", id, "sighting", "scenario"], () =>
        readScenario(sighting.scenario),
      );
  }
  for (const [id, member] of Object.entries(state.party)) {
    if (member.id !== id)
      throw new InputError([{ message: "It is filed under another id.", path: ["campaign", "party", id, "id"] }]);
    member.creature = within(["campaign", "party", id, "creature"], () => readCreature(member.creature));
  }
  for (const [index, { system, pack }] of state.packs.entries())
    read(systemOf(system).rulebook.packField, pack, ["campaign", "packs", index]);
  for (const [index, prize] of state.prizes?.entries() ?? [])
    prize.ship = within(["campaign", "prizes", index, "ship"], () => readShip(prize.ship));
  for (const [index, ambush] of state.ambushes?.entries() ?? [])
    ambush.scenario = within(["campaign", "ambushes", index, "scenario"], () => readScenario(ambush.scenario));
  if (state.tables) state.tables = read(VOYAGE_RULEBOOK.packField, state.tables, ["campaign", "tables"]);
  within(["campaign", "tables"], () => voyageCatalog(state));
  return state;
}

export function readCampaign(given: unknown): Logbook {
  const data = upgraded(given, isCampaign(given) ? CAMPAIGN_MIGRATIONS : {});
  if (!isCampaign(data)) throw new InputError('This is not a campaign. Start one with "keelson campaign new".');
  read(versionField(), peek(data, "keelson"), ["keelson"]);
  const { seed, position, campaign, journal } = read(campaignFile, data);
  return { seed, position, journal, state: readCampaignState(campaign) };
}

export function parseCampaign(text: string, file?: string): Logbook {
  const data = readJson(text, file);
  return inFile(file, () => readCampaign(data));
}

/** All of a campaign's file but its journal. */
export function campaignHead({ seed, position, state }: Logbook): Record<string, unknown> {
  return { keelson: FORMAT_VERSION, seed, position, campaign: state };
}

export function writeCampaign(book: Logbook): string {
  return writeJournalled(campaignHead(book), book.journal);
}
