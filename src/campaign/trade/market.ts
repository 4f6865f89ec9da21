/** What a port pays and asks. Prices drift by less than the spread, so no dealing in one port can ever profit. */

import { seededDice, seedWith } from "../../core/dice.ts";
import { findPlace } from "../../upkeep/chart.ts";
import type { Place } from "../../upkeep/chart-state.ts";
import type { ShipDraft } from "../../upkeep/draft.ts";
import { whyNotBuilt, whyNotInPort } from "../../upkeep/jobs.ts";
import { type Refusal, refusal, refuseIf } from "../../upkeep/refusal.ts";
import type { CampaignState } from "../../upkeep/state.ts";
import { type VoyageCatalog, voyageCatalog } from "../../upkeep/voyage-tables.ts";

/** A port's own price is within this many percent of the usual one. */
const LOCAL_PERCENT = 20;
const DRIFT = 0.04;
const SPREAD = 0.05;
/** Each full lot that a market has on its hands takes this share off what it pays. */
const LOT_TONS = 10;
const FALL_A_LOT = 0.06;
const TONS_CLEARED_A_DAY = 0.5;

type Good = VoyageCatalog["goods"]["all"][number];

export interface Price {
  readonly id: string;
  readonly name: string;
  readonly buy: number;
  /** For the next ton. */
  readonly sell: number;
}

export function goodsOf(state: CampaignState): Good[] {
  return voyageCatalog(state).goods.all.filter(({ price }) => price > 0);
}

function middlePrice({ chart, day }: CampaignState, place: Place, { id, price }: Good): number {
  const dice = seededDice(seedWith(chart?.seed ?? 0, `${place.id} ${id}`));
  const local = 1 + (dice.roll(1, 2 * LOCAL_PERCENT + 1, "the price") - LOCAL_PERCENT - 1) / 100;
  const season = 40 + dice.roll(1, 80, "the season");
  const turns = (day + dice.roll(1, season, "the season")) / season;
  // A zigzag, since engines do not agree on a sine's last digits.
  return price * local * (1 + DRIFT * (4 * Math.abs((turns % 1) - 0.5) - 1));
}

export function glutOf({ day }: CampaignState, { gluts }: Place, good: string): number {
  const glut = gluts.find((it) => it.good === good);
  return glut ? Math.max(0, glut.tons - TONS_CLEARED_A_DAY * (day - glut.day)) : 0;
}

/** The tons that fetch each price, dearest first. It makes no difference how a sale is split. */
export function bidsFor(
  state: CampaignState,
  place: Place,
  good: Good,
  tons: number,
): { tons: number; each: number }[] {
  const best = middlePrice(state, place, good) * (1 - SPREAD);
  const first = Math.floor(glutOf(state, place, good.id));
  const bids: { tons: number; each: number }[] = [];
  for (let held = first; held < first + tons; ) {
    const lots = Math.floor(held / LOT_TONS);
    const each = Math.floor(best * (1 - FALL_A_LOT) ** lots);
    const until = Math.min(first + tons, each > 0 ? (lots + 1) * LOT_TONS : Number.POSITIVE_INFINITY);
    bids.push({ tons: until - held, each });
    held = until;
  }
  return bids;
}

export function pricesAt(state: CampaignState, place: Place): Price[] {
  return goodsOf(state).map((good) => ({
    id: good.id,
    name: good.name,
    buy: Math.ceil(middlePrice(state, place, good) * (1 + SPREAD)),
    sell: bidsFor(state, place, good, 1)[0]?.each ?? 0,
  }));
}

export function whyNoMarket(her: ShipDraft): Refusal | undefined {
  const offChart = refusal("off-chart", `Only a port on a chart has a market, and ${her.name} is not at one.`);
  return whyNotBuilt(her) ?? whyNotInPort(her) ?? (findPlace(her.draft.state, her.record.at) ? undefined : offChart);
}

/** Throws Refused unless she lies in one. */
export function portOf(her: ShipDraft): Place {
  refuseIf(whyNoMarket(her));
  return findPlace(her.draft.state, her.record.at) as Place;
}
