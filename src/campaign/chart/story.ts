import { findPlace } from "../../upkeep/chart.ts";
import type { Place } from "../../upkeep/chart-state.ts";
import type { ShipDraft } from "../../upkeep/draft.ts";

export interface Story {
  readonly her: ShipDraft;
  /** Those that she took, and that lie with her. They sail on in company. */
  readonly prizes: readonly ShipDraft[];
  readonly place: Place;
  readonly next: Place | undefined;
}

/** A prize follows the ship that took her, until one of the party goes aboard. */
function follows({ record, draft }: ShipDraft, captor: ShipDraft): boolean {
  const hasParty = Object.values(draft.state.party).some(({ aboard }) => aboard === record.id);
  return record.captor === captor.record.number && !hasParty;
}

/** What the GM wrote of each place where a ship lies, with the first ship that is there of her own accord. */
export function storiesFor(ships: readonly ShipDraft[]): Story[] {
  const leaders = ships.filter((her) => her.record.built && !ships.some((other) => follows(her, other)));
  return leaders.flatMap((her) => {
    const { state } = her.draft;
    const place = findPlace(state, her.record.at);
    const isFirst = leaders.find(({ record }) => record.at === place?.id) === her;
    if (!isFirst || !(place?.story || place?.leadsTo)) return [];
    const prizes = ships.filter((other) => follows(other, her) && other.record.at === place.id);
    return { her, prizes, place, next: findPlace(state, place.leadsTo) };
  });
}
