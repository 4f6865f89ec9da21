import { titleOf } from "../../core/wording.ts";
import type { Place } from "../../upkeep/chart-state.ts";
import type { CampaignState } from "../../upkeep/state.ts";
import { voyageCatalog } from "../../upkeep/voyage-tables.ts";
import { skies } from "../lookup.ts";

export function placeInWords(state: CampaignState, { size, weather, port, yard, region, hidden }: Place): string {
  const facts = [
    size && `A planet of size ${size.toUpperCase()}`,
    size && weather && (skies(state).weather.find(({ id }) => id === weather)?.name ?? titleOf(weather)),
    port ? `Port${yard ? " and yard" : ", with no yard"}` : "No port",
    voyageCatalog(state).regions.find(region)?.name,
    hidden && "Hidden from players",
  ];
  return facts.filter(Boolean).join(" · ");
}
