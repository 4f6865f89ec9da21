/** The entry of each worker thread. */
import type { Batch, BatchResult } from "../../analysis/batch.ts";
import { loadAbilities } from "../../registry/abilities.ts";

// What an entry imports at once is bundled with the start of every command.
const ready = Promise.all([import("../../analysis/batch.ts"), loadAbilities(["battle", "conversion"])]);

export default async function play(batch: Batch): Promise<BatchResult> {
  const [{ playBatch }] = await ready;
  return playBatch(batch);
}
