/** A ship's manifest. Cargo comes and goes only through `stow` and `unload`, which write the ledger's line. */
import { exact } from "../../core/trace.ts";
import { counted, listed, showNumber } from "../../core/wording.ts";
import { numberOn } from "../../ship/summary.ts";
import type { ShipDraft } from "../../upkeep/draft.ts";
import { type Refusal, refusal } from "../../upkeep/refusal.ts";
import type { CampaignState, Lot } from "../../upkeep/state.ts";
import { showGood } from "../../upkeep/voyage-tables.ts";
import { rulesOf } from "../lookup.ts";

export type Load = Pick<Lot, "good" | "tons">;

export function showLoad(state: CampaignState, { good, tons }: Load): string {
  return `${counted(tons, "ton")} of ${showGood(good, state.tables)}`;
}

/** In whole tons, or null if unknown. A ship whose system has no such figure has that of the rules that she borrows. */
function capacityOf(her: ShipDraft): number | null {
  const stat = rulesOf(her.ship).hold?.capacity ?? "cargoTons";
  const tons = her.sheet.stats[stat] ? her.stat(stat) : numberOn(her.draft.lookup.sheetOf(her.lent.ship), stat);
  return tons === null ? null : Math.max(0, Math.floor(tons));
}

export function hiddenCapacityOf(her: ShipDraft): number {
  const stat = rulesOf(her.ship).hold?.hidden;
  return stat === undefined ? 0 : Math.floor(her.stat(stat) ?? 0);
}

export function lotsOf({ record }: ShipDraft): readonly Lot[] {
  return record.cargo ?? [];
}

function tonsIn(loads: readonly Load[]): number {
  return loads.reduce((sum, { tons }) => sum + tons, 0);
}

export function lotOf(her: ShipDraft, good: string): Lot {
  return lotsOf(her).find((lot) => lot.good === good) ?? { good, tons: 0, cost: 0, hidden: 0 };
}

export function roomIn(her: ShipDraft): number {
  return Math.max(0, (capacityOf(her) ?? 0) - tonsIn(lotsOf(her)));
}

export function whyNoRoom(her: ShipDraft, tons: number): Refusal | undefined {
  if (capacityOf(her) === null)
    return refusal("unknown-number", `${her.name}'s file does not say what her hold takes.`);
  const room = roomIn(her);
  return tons > room ? refusal("no-room", `${her.name} has room for ${counted(room, "more ton")}.`) : undefined;
}

/** A change of design can leave her with less hold than cargo. */
export function whyOverloaded(her: ShipDraft): Refusal | undefined {
  const aboard = tonsIn(lotsOf(her));
  const over = aboard > 0 ? aboard - (capacityOf(her) ?? 0) : 0;
  return over > 0
    ? refusal("no-room", `${her.name} carries ${counted(over, "ton")} more than her hold takes.`)
    : undefined;
}

export function setLot(her: ShipDraft, lot: Lot): void {
  const others = lotsOf(her).filter(({ good }) => good !== lot.good);
  her.record.cargo = (lot.tons > 0 ? [...others, lot] : others).sort((one, other) => (one.good < other.good ? -1 : 1));
}

export function stow(her: ShipDraft, { good, tons }: Load, text: string, paid = 0): void {
  const lot = lotOf(her, good);
  setLot(her, { ...lot, tons: lot.tons + tons, cost: lot.cost + paid });
  her.pay(text, paid, { cargo: { good, tons, cost: paid } });
}

/** What is in the open goes first. Each ton takes its share of what the lot cost. */
export function unload(her: ShipDraft, { good, tons }: Load, text: string, fetched = 0): void {
  const lot = lotOf(her, good);
  const cost = Math.round((lot.cost * tons) / lot.tons);
  const left = lot.tons - tons;
  setLot(her, { good, tons: left, cost: exact(lot.cost - cost), hidden: Math.min(lot.hidden, left) });
  her.pay(text, 0 - fetched, { cargo: { good, tons: -tons, cost: 0 - cost } });
}

export function manifestInWords(her: ShipDraft): string[] {
  const lots = lotsOf(her).map(
    (lot) => showLoad(her.draft.state, lot) + (lot.hidden > 0 ? ` (${showNumber(lot.hidden)} hidden)` : ""),
  );
  return lots.length > 0 ? [`Carrying ${listed(lots)}`] : [];
}
