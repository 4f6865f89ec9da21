/** A campaign's ledger, for a spreadsheet. */

import { ledgerOf } from "../campaign/ledger.ts";
import type { Logbook } from "../campaign/logbook.ts";

/** An apostrophe keeps a spreadsheet from running the user's words as a formula. */
function cell(value: string | number | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  return `"${(/^[\s=+\-@]/.test(value) ? `'${value}` : value).replaceAll('"', '""')}"`;
}

/** With a byte-order mark, without which spreadsheets misread accented names. */
export function ledgerCsv(book: Logbook): string {
  const lines = ledgerOf(book);
  const hasCargo = lines.some(({ cargo }) => cargo);
  const rows = lines.map(({ day, ship, text, money, balance, supplies, cargo }) => [
    day,
    ship,
    text,
    money?.amount,
    money?.currency,
    balance,
    supplies,
    ...(hasCargo ? [cargo?.good, cargo?.tons] : []),
  ]);
  const headings = ["Day", "Ship", "Entry", "Amount", "Currency", "Balance", "Supplies (tons)"];
  const all = [hasCargo ? [...headings, "Good", "Cargo (tons)"] : headings, ...rows];
  return `\ufeff${all.map((row) => row.map(cell).join(",")).join("\r\n")}\r\n`;
}
