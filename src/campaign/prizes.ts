/** What a victory leaves: cargo to take, and ships to man, keep or sell. They are there until the calendar moves on. */

import { figure } from "../core/figure.ts";
import { spelled, toId, unknownWord } from "../core/ids.ts";
import { InputError } from "../core/input-error.ts";
import { FILE, FILL_IN, OVERRIDE } from "../core/origin.ts";
import { counted } from "../core/wording.ts";
import { headcountOf, livingIn } from "../creature/company.ts";
import { broughtHome, reportsOf } from "../table/aftermath.ts";
import { entryOf } from "../table/designs.ts";
import type { Table } from "../table/table.ts";
import { moneyParam, optional, positional, shipDeed, wholeParam } from "../upkeep/deed.ts";
import { type Draft, type ShipDraft, showMoney } from "../upkeep/draft.ts";
import { enrol, freeId } from "../upkeep/enrol.ts";
import { whyNotFree, whyNotInPort } from "../upkeep/jobs.ts";
import { type Quote, type Refusal, Refused, refusal } from "../upkeep/refusal.ts";
import { isBeaten, type Prize } from "../upkeep/state.ts";
import { stateParam } from "./chart/drawing.ts";
import { withCrew } from "./crew.ts";
import { leaveFleet } from "./fleet.ts";
import { rulesOf } from "./lookup.ts";
import { offersFor, sell } from "./trade/dealing.ts";
import { lotsOf, roomIn, showLoad, stow } from "./trade/hold.ts";

/** Of what she would cost to build. */
const PRIZE_SHARE = 0.1;

/** `victors` are the ships of the fleet that were on the winning side. */
export function claimPrizes(draft: Draft, table: Table, victors: readonly ShipDraft[]): void {
  const { state } = draft;
  if (victors.length === 0) return;
  for (const report of reportsOf(table)) {
    const { id, name, side, status } = report.vessel;
    if (side === table.state.winner || !isBeaten(status)) continue;
    // A ship of the fleet that fought on the other side is in it already.
    if (report.mustered !== undefined && table.record.scenario.campaign !== undefined) continue;
    const cargo = Object.entries(entryOf(table.record, id)?.cargo ?? {}).map(([good, tons]) => ({ good, tons }));
    const isWreck = status === "wrecked";
    if (isWreck && cargo.length === 0) continue;
    const { company: _prisoners, ...ship } = broughtHome(report.fought, { ...report, members: [] });
    const prizes = state.prizes ?? [];
    const prize = {
      id: freeId(id, (wanted) => prizes.some((other) => other.id === wanted)),
      ship: { ...ship, name },
      cargo,
      isWreck,
      victors: victors.map(({ record }) => record.number),
    };
    state.prizes = [...prizes, prize];
    draft.tell(isWreck ? `${name} is a wreck, but her cargo can be saved.` : `${name} is a prize, for the taking.`);
  }
}

export function abandonPrizes(draft: Draft): void {
  for (const { ship } of draft.state.prizes ?? []) draft.tell(`${ship.name} is left behind.`);
  if (draft.state.prizes) draft.state.prizes = undefined;
}

export function prizesOf({ draft, record }: ShipDraft): Prize[] {
  return (draft.state.prizes ?? []).filter(({ victors }) => victors.includes(record.number));
}

function whyNoPrize(her: ShipDraft): Refusal | undefined {
  return prizesOf(her).length > 0 ? undefined : refusal("no-prize", `${her.name} has beaten no ship today.`);
}

function prizeNamed(her: ShipDraft, typed: string): Prize {
  const prizes = prizesOf(her);
  const prize = prizes.find(({ id }) => id === toId(typed)) ?? prizes.find(({ ship }) => spelled(typed, [ship.name]));
  const ids = prizes.map(({ id }) => id);
  if (!prize) throw new InputError(unknownWord("prize", typed, ids));
  return prize;
}

function replacePrize({ state }: Draft, prize: Prize, left: Prize | undefined): void {
  state.prizes = state.prizes?.flatMap((other) => (other === prize ? (left ?? []) : other));
}

const PRIZE = positional(
  stateParam("Prize", ({ prizes = [] }) => prizes.map(({ id, ship }) => ({ id, name: ship.name }))),
);

/** Gives what there was no room for. */
function takeCargo(her: ShipDraft, { cargo }: Prize, text: string): Prize["cargo"] {
  return cargo.flatMap(({ good, tons }) => {
    const taken = Math.min(tons, roomIn(her));
    if (taken > 0) stow(her, { good, tons: taken }, text);
    return taken < tons ? { good, tons: tons - taken } : [];
  });
}

export const PLUNDER = shipDeed({
  id: "plunder",
  name: "Take a prize's cargo",
  about: "take as much of a beaten ship's cargo as there is room for",
  params: { prize: PRIZE },
  whyNot: whyNoPrize,
  act(her, given): void {
    const prize = prizeNamed(her, given.prize);
    if (prize.cargo.length === 0) throw new Refused("not-aboard", `${prize.ship.name}'s hold is empty.`);
    if (roomIn(her) === 0) throw new Refused("no-room", `${her.name} has no room.`);
    const cargo = takeCargo(her, prize, `Taken from ${prize.ship.name}.`);
    replacePrize(her.draft, prize, prize.isWreck && cargo.length === 0 ? undefined : { ...prize, cargo });
    for (const load of cargo) her.tell(`She has no room for ${showLoad(her.draft.state, load)}.`);
  },
});

/** Her named people stay aboard, and so do the wounded, and at least one to sail her. */
function handsToSpare({ condition: { crew, wounded }, ship }: ShipDraft): number {
  return Math.max(0, (crew ?? 0) - wounded - Math.max(1, headcountOf(livingIn(ship.company))));
}

export const MAN_PRIZE = shipDeed({
  id: "prize",
  name: "Put a prize crew aboard",
  about: "send hands to a beaten ship, which joins the fleet with her damage and cargo, and sails in company",
  params: { prize: PRIZE, crew: optional(wholeParam("Hands to send", { min: 1 }), "half of those to spare") },
  whyNot: whyNoPrize,
  act(captor, given): void {
    const { draft, record } = captor;
    const prize = prizeNamed(captor, given.prize);
    if (prize.isWreck) throw new Refused("wrecked", `${prize.ship.name} is a wreck.`);
    const spare = handsToSpare(captor);
    const places = draft.lookup.makeupOf(prize.ship).complement ?? spare;
    const { crew: sent = Math.max(1, Math.min(places, Math.floor(spare / 2))) } = given;
    if (sent > spare) throw new Refused("past-limit", `${captor.name} can spare ${counted(spare, "hand")}.`);
    captor.change(
      withCrew(captor, (captor.condition.crew ?? 0) - sent),
      `She sends ${counted(sent, "hand")} to ${prize.ship.name}.`,
    );
    const her = enrol(draft, prize.ship, true);
    her.change(her.with({ wounded: 0 }));
    her.change(withCrew(her, sent));
    Object.assign(her.record, { at: record.at, where: record.where, voyage: record.voyage, captor: record.number });
    if (record.voyage?.course) {
      const { to } = record.voyage;
      her.tell(`She sails in company for ${to}.`, { sails: { to, currency: her.currency, owed: 0 } });
    }
    for (const load of takeCargo(her, prize, "Found in her hold."))
      her.warn(`Her hold cannot take ${showLoad(draft.state, load)}, which is lost.`);
    replacePrize(draft, prize, undefined);
  },
});

function prizeMoney(her: ShipDraft, agreed: number | undefined): Quote & { readonly price: number } {
  const { cost } = rulesOf(her.ship).yard.building(her);
  const whole = her.makeup.toughness ?? 1;
  cost
    .multiply(PRIZE_SHARE, "A prize court's share of her price", FILL_IN)
    .multiply(Math.max(0, 1 - her.condition.damage / whole), "The share of her that is sound", FILE)
    .roundDown(1, "Whole coins", FILL_IN);
  if (agreed !== undefined) cost.set(agreed, "Set by the GM", OVERRIDE);
  const { state } = her.draft;
  const offers = offersFor(her);
  const remarks = offers.map(
    ({ load, sum }) => `The market pays ${showMoney(sum, her.currency)} more for her ${showLoad(state, load)}.`,
  );
  const unsold = lotsOf(her).filter(({ good }) => !offers.some(({ load }) => load.good === good));
  const warnings = unsold.map((lot) => `No market here will take her ${showLoad(state, lot)}.`);
  const quote = { figures: [figure({ label: "Prize money", unit: her.currency }, cost)], remarks, warnings };
  if (cost.number === null) throw new Refused("price-unknown", "Nothing gives her a price. Give one.", quote);
  return { ...quote, price: cost.number };
}

/** As many as their own ship has places for, if she is in the same port. */
function sendCrewHome(prize: ShipDraft): void {
  const { captor, at } = prize.record;
  const her = prize.draft.ships.find(({ record }) => record.number === captor && record.at === at);
  if (!her || whyNotInPort(her)) return;
  const aboard = her.condition.crew ?? 0;
  const back = Math.min(prize.condition.crew ?? 0, (her.makeup.complement ?? 0) - aboard);
  if (back > 0)
    her.change(withCrew(her, aboard + back), `Her prize crew of ${back} comes back aboard.`, { restores: "hiring" });
}

export const SELL_PRIZE = shipDeed({
  id: "sell-prize",
  name: "Sell her as a prize",
  about: "sell a captured ship in port, with her damage, and her cargo in the market",
  params: { price: optional(moneyParam("Sold for"), "as quoted") },
  whyNot: (her) =>
    her.record.captor === undefined
      ? refusal("no-prize", `${her.name} is no prize.`)
      : (whyNotInPort(her) ?? whyNotFree(her)),
  quote: (her, { price }) => prizeMoney(her, price),
  act(her, given): void {
    const { price } = prizeMoney(her, given.price);
    sendCrewHome(her);
    for (const { load } of offersFor(her)) sell(her, load);
    if (price > 0) her.pay(`${her.name} is sold.`, -price, { isPrizeMoney: true });
    leaveFleet(her, undefined);
  },
});
