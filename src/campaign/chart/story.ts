import { findPlace } from "../../upkeep/chart.ts";
import type { Place } from "../../upkeep/chart-state.ts";
import type { ShipDraft } from "../../upkeep/draft.ts";

export interface Story {
  readonly her: ShipDraft;
  readonly place: Place;
  readonly next: Place | undefined;
}

/** What the GM wrote of each place where a ship lies, with the first ship that is there. */
export function storiesFor(ships: readonly ShipDraft[]): Story[] {
  return ships.flatMap((her) => {
    const { state } = her.draft;
    const place = findPlace(state, her.record.at);
    const isFirst = ships.find(({ record }) => record.built && record.at === place?.id) === her;
    return isFirst && (place?.story || place?.leadsTo) ? { her, place, next: findPlace(state, place.leadsTo) } : [];
  });
}
