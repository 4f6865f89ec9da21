/** The party as it stands today, for an enemy to be fitted to. */

import type { Scenario } from "../battle/scenario.ts";
import { same } from "../core/same.ts";
import type { ShipDraft } from "../upkeep/draft.ts";
import type { Foe } from "../upkeep/foe-ids.ts";
import type { VoyagePack } from "../upkeep/voyage-tables.ts";
import { withFleet } from "./ambush-scenario.ts";
import { isFight } from "./chart/sightings.ts";
import { type Muster, muster, systemForMuster, whyNotMuster } from "./muster.ts";
import { goodsOf } from "./trade/market.ts";

export interface Meeting extends Muster {
  /** These two are those of what she has sighted, if that is a fight. */
  readonly foe: Foe | undefined;
  readonly seed: number | undefined;
  readonly goods: readonly string[];
  /** The campaign's own, which may rename the goods. */
  readonly tables: VoyagePack | undefined;
}

/** She, and any that are on the same course on the same day. */
function inCompanyWith(her: ShipDraft): ShipDraft[] {
  const { id, voyage } = her.record;
  const isWithHer = (other: ShipDraft): boolean =>
    other.record.id !== id &&
    same(other.record.voyage?.course, voyage?.course) &&
    other.record.voyage?.ends === voyage?.ends &&
    !whyNotMuster(other);
  return [her, ...(voyage?.course ? her.draft.ships.filter(isWithHer) : [])];
}

/** The battle that was laid in wait for her, if she has met one. */
export function ambushOf(her: ShipDraft): Muster | undefined {
  const laid = her.record.sighting?.scenario;
  if (!laid) return undefined;
  const { scenario, conversions } = muster(her.draft, laid.system, inCompanyWith(her), []);
  return { scenario: { ...withFleet(laid, scenario as unknown as Scenario) }, conversions };
}

export function meetingOf(her: ShipDraft): Meeting {
  const { draft, record } = her;
  const ours = inCompanyWith(her);
  const sighting = record.sighting && isFight(record.sighting) ? record.sighting : undefined;
  return {
    ...muster(draft, systemForMuster(ours), ours, []),
    foe: sighting?.foe ?? (sighting?.kind === "creature" ? "creatures" : undefined),
    seed: sighting?.seed,
    goods: goodsOf(draft.state).map(({ id }) => id),
    tables: draft.state.tables,
  };
}
