import { ambushInWords } from "../../campaign/chart/ambushes.ts";
import { isFight } from "../../campaign/chart/sightings.ts";
import { storiesFor } from "../../campaign/chart/story.ts";
import type { Draft } from "../../upkeep/draft.ts";
import type { CampaignState } from "../../upkeep/state.ts";
import { wrapped } from "../terminal.ts";

/** The story of where the fleet lies, and the command that takes it on. */
export function storyLines({ ships }: Draft, file: string): string[] {
  return storiesFor(ships).flatMap(({ her, prizes, place, next }) => [
    ...(place.story ? ["", ...wrapped(`${place.name}. ${place.story}`)] : []),
    ...(next
      ? [her, ...prizes].map(({ record }) => `Next: keelson campaign voyage ${file} ${record.id} --to ${next.id}`)
      : []),
  ]);
}

export function fightLines({ ships }: Draft, file: string): string[] {
  return ships
    .filter(({ record: { sighting } }) => sighting && isFight(sighting))
    .map(({ record }) => `To fight it: keelson campaign encounter ${file} ${record.id} -o SCENARIO.yaml`);
}

export function ambushLines(state: CampaignState): string[] {
  return (state.ambushes ?? []).map((ambush) => ambushInWords(state, ambush));
}
