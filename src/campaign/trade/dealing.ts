/** Buying, selling and stowing cargo. */

import { read } from "../../core/fields.ts";
import { figure } from "../../core/figure.ts";
import { LIMITS } from "../../core/limits.ts";
import { FILE, FILL_IN } from "../../core/origin.ts";
import { trace } from "../../core/trace.ts";
import { counted, showNumber } from "../../core/wording.ts";
import { type Args, optional, positional, shipDeed, UNCHANGED, wholeParam } from "../../upkeep/deed.ts";
import type { ShipDraft } from "../../upkeep/draft.ts";
import { affordable, whyNotBuilt } from "../../upkeep/jobs.ts";
import { type Quote, Refused, refuseIf } from "../../upkeep/refusal.ts";
import { voyageCatalog } from "../../upkeep/voyage-tables.ts";
import { chartOf, stateParam, withPlace } from "../chart/drawing.ts";
import { hiddenCapacityOf, type Load, lotOf, lotsOf, setLot, showLoad, stow, unload, whyNoRoom } from "./hold.ts";
import { bidsFor, glutOf, goodsOf, portOf, pricesAt, whyNoMarket } from "./market.ts";

const GOOD = positional(stateParam("Good", goodsOf));
const DEAL = { good: GOOD, tons: positional(wholeParam("Tons", { min: 1, max: LIMITS.tons })) };

type Deal = Quote & { readonly load: Load; readonly sum: number };

function goodNamed({ draft }: ShipDraft, typed: string): string {
  return read(voyageCatalog(draft.state).goods.idField(), typed, ["good"]);
}

function notDealtIn(good: string): Refused {
  return new Refused("no-market", `No market deals in ${good}.`);
}

function purchase(her: ShipDraft, given: Args<typeof DEAL>): Deal {
  const load = { good: goodNamed(her, given.good), tons: given.tons };
  const port = portOf(her);
  const price = pricesAt(her.draft.state, port).find(({ id }) => id === load.good);
  if (!price) throw notDealtIn(load.good);
  refuseIf(whyNoRoom(her, load.tons));
  const cost = trace(load.tons, "Tons", FILE).multiply(price.buy, `A ton at ${port.name} today`, FILL_IN);
  const sum = load.tons * price.buy;
  return affordable(her, sum, { figures: [figure({ label: "Cost", unit: her.currency }, cost)], load, sum });
}

function sale(her: ShipDraft, given: Args<typeof DEAL>): Deal {
  const { state } = her.draft;
  const load = { good: goodNamed(her, given.good), tons: given.tons };
  const lot = lotOf(her, load.good);
  if (load.tons > lot.tons) throw new Refused("not-aboard", `${her.name} carries ${showLoad(state, lot)}.`);
  const good = goodsOf(state).find(({ id }) => id === load.good);
  if (!good) throw notDealtIn(load.good);
  const fetched = trace(0, "The sale", FILL_IN);
  for (const { tons, each } of bidsFor(state, portOf(her), good, load.tons))
    fetched.add(tons * each, `${counted(tons, "ton")} at ${showNumber(each)}`, FILL_IN);
  return { figures: [figure({ label: "Proceeds", unit: her.currency }, fetched)], load, sum: fetched.number ?? 0 };
}

export const BUY = shipDeed({
  id: "buy",
  name: "Buy cargo",
  about: "buy cargo in the port where a ship lies",
  params: DEAL,
  whyNot: whyNoMarket,
  quote: (her, given) => ({ figures: purchase(her, given).figures }),
  act(her, given): void {
    const { load, sum } = purchase(her, given);
    stow(her, load, `Bought at ${portOf(her).name}.`, sum);
  },
});

export function sell(her: ShipDraft, given: Load): void {
  const { state } = her.draft;
  const { load, sum } = sale(her, given);
  const port = portOf(her);
  const glut = { good: load.good, tons: glutOf(state, port, load.good) + load.tons, day: state.day };
  const gluts = [...port.gluts.filter(({ good }) => good !== load.good), glut];
  state.chart = withPlace(chartOf(state), { ...port, gluts });
  unload(her, load, `Sold at ${port.name}.`, sum);
}

/** The lots that the port where she lies would take, each with what it would fetch. */
export function offersFor(her: ShipDraft): Deal[] {
  if (whyNoMarket(her)) return [];
  const dealtIn = new Set(goodsOf(her.draft.state).map(({ id }) => id));
  return lotsOf(her)
    .filter(({ good }) => dealtIn.has(good))
    .map((lot) => sale(her, lot));
}

export const SELL = shipDeed({
  id: "sell",
  name: "Sell cargo",
  about: "sell cargo in the port where a ship lies; a large sale lowers the price",
  params: DEAL,
  whyNot: whyNoMarket,
  quote: (her, given) => ({ figures: sale(her, given).figures }),
  act: sell,
});

function hide(her: ShipDraft, good: string, hidden: number): void {
  const lot = lotOf(her, good);
  const room = lotsOf(her).reduce((left, other) => left - other.hidden, hiddenCapacityOf(her) + lot.hidden);
  if (hidden > lot.tons) throw new Refused("not-aboard", `${her.name} carries ${showLoad(her.draft.state, lot)}.`);
  if (hidden > Math.max(0, room))
    throw new Refused("no-room", `Her hidden holds have room for ${counted(room, "ton")}.`);
  setLot(her, { ...lot, hidden });
  her.tell(`Her hidden holds now have ${showLoad(her.draft.state, { good, tons: hidden })}.`);
}

export const STOW = shipDeed({
  id: "stow",
  name: "Set her cargo",
  about: "set by hand how much of a good a ship carries, and how much of it is in her hidden holds",
  params: {
    good: GOOD,
    tons: optional(wholeParam("Tons aboard", { max: LIMITS.tons }), UNCHANGED),
    hidden: {
      ...optional(wholeParam("Of those, hidden", { max: LIMITS.tons }), UNCHANGED),
      concerns: (her: ShipDraft) => hiddenCapacityOf(her) > 0,
    },
  },
  whyNot: whyNotBuilt,
  act(her, { good: typed, tons, hidden }): void {
    const good = goodNamed(her, typed);
    const more = tons === undefined ? 0 : tons - lotOf(her, good).tons;
    if (more === 0 && hidden === undefined) throw new Refused("nothing-given", "That changes nothing.");
    if (more > 0) {
      refuseIf(whyNoRoom(her, more));
      const load = { good, tons: more };
      stow(her, load, `She takes aboard ${showLoad(her.draft.state, load)}, at no cost.`);
    }
    if (more < 0) unload(her, { good, tons: -more }, "The GM takes from her cargo.");
    if (hidden !== undefined) hide(her, good, hidden);
  },
});
