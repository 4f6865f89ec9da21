/** A wildspace crew is paid every three months, an astral spelljammer by the day, and any other as the GM says. */
import { exact } from "../core/trace.ts";
import { type Page, statOf } from "./page.ts";
import type { Berth } from "./state.ts";

export const WAGE_DAYS = { week: 7, month: 30, quarter: 90 } as const;

export function payWages(page: Page, berth: Berth, underWay: boolean): void {
  const { ship, monthlyWages } = berth;
  const { day, keeps } = page.state;
  const byTheDay = ship.system === "astral" && monthlyWages === null;
  if (keeps.wages && byTheDay && underWay) berth.wagesOwed = exact(berth.wagesOwed + (statOf(ship, "wage") ?? 0));
  // Paid by the week and at the voyage's end, to keep the ledger short.
  if (berth.wagesOwed > 0 && (day % WAGE_DAYS.week === 0 || !berth.voyage)) {
    page.pay(berth, "The spelljammer's wage.", berth.wagesOwed);
    berth.wagesOwed = 0;
  }

  if (day < berth.wagesDue) return;
  berth.wagesDue = day + (monthlyWages === null ? WAGE_DAYS.quarter : WAGE_DAYS.month);
  if (!keeps.wages) return;
  const due = monthlyWages ?? (ship.system === "wildspace" ? statOf(ship, "wages") : 0);
  if (due === null) page.warn(berth, "Wages fall due, and the GM decides how much.");
  else if (due > 0) page.pay(berth, "The crew's wages.", due);
}
