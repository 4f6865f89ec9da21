import { randomSeed } from "../../core/dice.ts";
import { firstFree } from "../../core/ids.ts";
import { type Adventure, startAdventure } from "../../documents/adventure.ts";
import { loadAbilities } from "../../registry/abilities.ts";
import { database } from "../storage/database.ts";
import { CAMPAIGN, storeCampaign } from "./stored.ts";

const [READY] = Object.values(
  import.meta.glob<Adventure>("../../../examples/adventures/*.yaml", { eager: true, import: "default" }),
) as [Adventure];

/** Stores a fresh copy of the ready adventure beside any earlier ones, and gives its address. */
export async function storeAdventure(): Promise<string> {
  await loadAbilities();
  const others = await database.records.where({ kind: CAMPAIGN }).toArray();
  const isTaken = (wanted: string): boolean => others.some((other) => other.name === wanted);
  const name = firstFree(READY.name, isTaken, (number) => `${READY.name} ${number}`);
  return storeCampaign(startAdventure({ ...READY, name }, randomSeed()));
}
