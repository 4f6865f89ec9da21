/** Reading a logbook back: its timeline and its ledger. */
import { exact } from "../core/trace.ts";
import { showSigned } from "../core/wording.ts";
import { type CampaignState, findInFleet, type Happening } from "../upkeep/state.ts";
import { showGood } from "../upkeep/voyage-tables.ts";
import type { Logbook } from "./logbook.ts";

export interface LedgerLine extends Happening {
  /** What the purse held afterwards, in this line's currency. */
  readonly balance?: number;
}

export function timelineOf({ journal, position }: Logbook): Happening[] {
  return journal.slice(0, position).flatMap(({ happenings }) => happenings);
}

/** Every line that moved money, supplies or cargo. A purse starts empty, so these add up to what it holds. */
export function ledgerOf(book: Logbook): LedgerLine[] {
  const purse = new Map<string, number>();
  return timelineOf(book).flatMap((line): LedgerLine[] => {
    if (!line.money) return line.supplies || line.cargo ? [line] : [];
    const { currency, amount } = line.money;
    const balance = exact((purse.get(currency) ?? 0) + amount);
    purse.set(currency, balance);
    return [{ ...line, balance }];
  });
}

function showSignedTons(tons: number): string {
  return `${showSigned(tons)} ${Math.abs(tons) === 1 ? "ton" : "tons"}`;
}

/** The supplies or the cargo that a line moved. Empty if neither. */
export function showTons({ supplies, cargo }: Happening, { tables }: CampaignState): string {
  if (cargo) return `${showSignedTons(cargo.tons)} of ${showGood(cargo.good, tables)}`;
  return supplies ? showSignedTons(supplies) : "";
}

/** What the purse held at the end of each day on which it changed, and today. */
export function closingBalances(book: Logbook, currency: string): { day: number; balance: number }[] {
  const byDay = new Map<number, number>();
  for (const { day, money, balance = 0 } of ledgerOf(book)) if (money?.currency === currency) byDay.set(day, balance);
  if (byDay.size > 0) byDay.set(book.state.day, book.state.purse[currency] ?? 0);
  return [...byDay].map(([day, balance]) => ({ day, balance }));
}

/** Saying whether one ship is lost leaves the other questions standing. */
const ANSWERS = ["remove", "regain"];

/** What the last entry put to the GM, about ships that are still in the fleet. */
export function questionsOf({ journal, position, state }: Logbook): Happening[] {
  const last = journal.findLast(({ deed }, index) => index < position && !ANSWERS.includes(deed));
  return last?.happenings.filter(({ asks, ship = "" }) => asks && findInFleet(state, ship)) ?? [];
}
