import fc from "fast-check";
import { expect, test } from "vitest";
import { campaign, SHIPS, shipOf } from "../../test/campaign.ts";
import { parseCampaign, writeCampaign } from "../documents/campaign-text.ts";
import { ledgerCsv } from "../documents/ledger-csv.ts";
import { evaluateShip } from "../registry/ships.ts";
import { Refused } from "../upkeep/refusal.ts";
import { timelineOf } from "./ledger.ts";
import { enter, redo, undo } from "./logbook.ts";

const ORDERS = [
  ...[1, 6, 45].map((days) => ({ deed: "advance", args: { days } })),
  ...Object.keys(SHIPS).flatMap((ship) => [
    { deed: "voyage", ship, args: { days: 20, adrift: ship === "astral" || undefined } },
    { deed: "set", ship, args: { damage: 30 } },
    { deed: "repair", ship },
  ]),
  { deed: "money", args: { amount: -0.1, currency: "gp" } },
  { deed: "refit", ship: "sail", args: { refit: "lighten-hull" } },
  { deed: "refit", ship: "sail", args: { refit: "full-repairs", tons: 2 } },
  { deed: "supply", ship: "sail", args: { tons: 7.5 } },
  { deed: "mend", ship: "astral" },
  { deed: "hire", ship: "wildspace", args: { count: 4 } },
  { deed: "ruling", args: { ruling: "arcane.size-in-ac", choice: "no" } },
  { deed: "remove", ship: "otter", args: { price: 300 } },
];

/** Every logbook on the way through some orders, skipping those that are refused. */
const histories = fc.array(fc.constantFrom(...ORDERS), { minLength: 10, maxLength: 40 }).map((orders) => {
  const log = campaign("sail");
  const changes = { arcane: { culture: "elf" }, wildspace: { helm: { id: "lifejammer", level: 9 } } };
  for (const id of Object.keys(SHIPS)) log.do("add", { ship: shipOf(id, changes[id]), id });
  const books = [log.book];
  for (const order of orders) {
    if (order.ship && !books.at(-1).state.fleet[order.ship]) continue;
    try {
      books.push(enter(books.at(-1), order));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }
  return books;
});

const holds = (name, check) => test(name, () => fc.assert(fc.property(histories, check), { numRuns: 8 }));

holds("money and supplies always equal their start plus the ledger", (books) => {
  const book = books.at(-1);
  const lines = timelineOf(book);
  for (const [currency, held] of Object.entries(book.state.purse)) {
    expect(held).toBeCloseTo(
      lines.reduce((sum, { money }) => sum + (money?.currency === currency ? money.amount : 0), 0),
      4,
    );
  }
  for (const id of ["sail", "otter"]) {
    const ship = book.state.fleet[id]?.ship;
    expect(ship ? evaluateShip(ship).stats.supplies.value : 0).toBe(
      lines.reduce((sum, line) => sum + (line.ship === id ? (line.supplies ?? 0) : 0), 0),
    );
  }
});

holds("advancing 30 days at once equals 30 single days", (books) => {
  const goal = books.at(-1).state.day + 30;
  function advancedBy(most) {
    let book = books.at(-1);
    // The calendar may stop early for the GM, who tells it to go on.
    while (book.state.day < goal)
      book = enter(book, { deed: "advance", args: { days: Math.min(most, goal - book.state.day) } });
    return book;
  }
  const singly = advancedBy(1);
  const atOnce = advancedBy(30);
  const aboutShips = (book) => timelineOf(book).filter(({ ship }) => ship);
  expect([singly.state, aboutShips(singly)]).toEqual([atOnce.state, aboutShips(atOnce)]);
});

holds("undo restores exactly, even through a saved file, and redo returns", (books) => {
  let book = parseCampaign(writeCampaign(books.at(-1)));
  for (const earlier of books.toReversed()) {
    expect(book.state).toEqual(earlier.state);
    book = undo(book);
  }
  while (book.position < book.journal.length) book = redo(book);
  expect(book.state).toEqual(books.at(-1).state);
});

test("the ledger's CSV keeps the user's words as text, and sums as numbers", () => {
  const log = campaign("astral");
  log.do("add", { ship: shipOf("astral", { name: "=1+1" }), price: 5 });
  log.do("money", { amount: -2, currency: "gp", note: 'Ægir\'s "Ω", <b>' });
  expect(ledgerCsv(log.book).split("\r\n").slice(-3)).toEqual([
    `1,"1-1","'=1+1 is paid for.",-5,"gp",999995,`,
    `1,,"Ægir's ""Ω"", <b>",-2,"gp",999993,`,
    "",
  ]);
});

test("a ship may be called Constructor", () => {
  const log = campaign("astral", { name: "Constructor" });
  log.to("constructor", "set", { damage: 3 });
  expect(Object.keys(undo(undo(parseCampaign(writeCampaign(log.book)))).state.fleet)).toEqual([]);
});
