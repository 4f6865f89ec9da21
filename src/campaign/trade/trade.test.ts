import fc from "fast-check";
import { expect, test } from "vitest";
import { charted, refusalOf, shipOf } from "../../../test/campaign.ts";
import { parseCampaign, writeCampaign } from "../../documents/campaign-text.ts";
import { Refused } from "../../upkeep/refusal.ts";
import { ledgerOf } from "../ledger.ts";
import { undo } from "../logbook.ts";
import { accountsOf, profitOf } from "./accounts.ts";
import { portOf, pricesAt } from "./market.ts";

const HOLD = { cargoTons: 40 };
const priceOf = (log, good) => pricesAt(log.book.state, portOf(log.her())).find(({ id }) => id === good);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test("she buys at the price shown, as far as her hold and the purse allow", () => {
  const log = charted("astral", HOLD);
  const { buy } = priceOf(log, "wine");
  log.do("buy", { good: "Wine", tons: "30" });
  expect(log.spent()).toBe(30 * buy);
  expect(refusalOf(() => log.do("buy", { good: "salt", tons: 11 }))).toBe("no-room");
  expect(refusalOf(() => log.do("sell", { good: "wine", tons: 31 }))).toBe("not-aboard");
  log.do("money", { amount: -log.book.state.purse.gp, currency: "gp" });
  expect(refusalOf(() => log.do("buy", { good: "salt", tons: 1 }))).toBe("cannot-pay");
  log.do("set", { file: shipOf("astral", { cargoTons: 20 }) });
  expect(refusalOf(() => log.do("voyage", { to: "far" }))).toBe("no-room");
});

test("a large sale lowers the price, however it is split, and the market recovers", () => {
  const sold = (...lots) => {
    const log = charted("astral", HOLD);
    log.do("stow", { good: "spices", tons: 40 });
    for (const tons of lots) log.do("sell", { good: "spices", tons });
    return log;
  };
  const { sell } = priceOf(sold(), "spices");
  expect(sold(10).spent()).toBe(-10 * sell);
  const log = sold(40);
  expect(log.spent()).toBe(sold(7, 1, 19, 13).spent());
  // Four lots, at 6% each.
  expect(priceOf(log, "spices").sell / sell).toBeCloseTo(0.94 ** 4, 2);
  const untouched = sold();
  for (const each of [log, untouched]) each.advance(80);
  expect(priceOf(log, "spices")).toEqual(priceOf(untouched, "spices"));
});

test("cargo that is set by hand is named, and not put down to the GM, since an adventure may stow it", () => {
  const log = charted("astral", HOLD);
  expect(log.do("stow", { good: "salt", tons: 6 })).toContain("She takes aboard 6 tons of salt, at no cost.");
});

test("only a ship with hidden holds can hide cargo, and what is in the open is sold first", () => {
  const log = charted("sail", {}, { sea: true });
  log.do("buy", { good: "salt", tons: 10 });
  expect(refusalOf(() => log.do("stow", { good: "salt", hidden: 1 }))).toBe("no-room");
  log.do("refit", { refit: "hidden-cargo-space", tons: 3 }, 1, 1, 1);
  log.do("set", { work: "finished" });
  log.do("stow", { good: "salt", hidden: 3 });
  log.do("sell", { good: "salt", tons: 6 });
  expect(log.card()).toContain("4 tons of salt (3 hidden)");
});

test("a voyage's profit is its sales, less what that cargo cost and the wages earned", () => {
  const log = charted("astral", HOLD);
  const { buy } = priceOf(log, "cloth");
  log.do("buy", { good: "cloth", tons: 20 });
  log.do("voyage", { to: "far" });
  log.advance(9);
  const { sell } = priceOf(log, "cloth");
  log.do("sell", { good: "cloth", tons: 8 });
  log.do("buy", { good: "salt", tons: 5 });
  log.do("voyage", { to: "home" });
  log.advance(2);
  expect(accountsOf(log.book).map(profitOf)).toEqual([8 * (sell - buy) - 9 * 50, -2 * 50]);
});

const good = fc.constantFrom("grain", "spices");
const deal = fc.tuple(
  fc.constantFrom("buy", "sell"),
  fc.record({ good, tons: fc.integer({ min: 1, max: 25 }) }, { noNullPrototype: true }),
);
const wait = fc.integer({ min: 1, max: 70 }).map((days) => ["advance", { days }]);

function play(log, steps) {
  for (const [deed, args] of steps) {
    try {
      log.do(deed, args);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }
}

test("no dealing in one port profits, however long she waits", () => {
  const property = fc.property(fc.nat(), fc.array(fc.oneof(deal, deal, wait), { minLength: 8 }), (seed, steps) => {
    const log = charted("astral", HOLD, { seed });
    play(log, [["buy", { good: "spices", tons: 5 }], ...steps]);
    for (const lot of log.record().cargo) log.do("sell", { good: lot.good, tons: lot.tons });
    expect(log.spent()).toBeGreaterThan(0);
  });
  fc.assert(property, { numRuns: 40 });
});

test("the ledger accounts for every ton and coin, the hold never overflows, and undo restores everything", () => {
  const moves = fc.constantFrom(
    ...["home", "far"].flatMap((to) => [
      ["voyage", { to }],
      ["divert", { to }],
    ]),
    ...["run", "reroll"].map((choice) => ["sighting", { choice }]),
    ["advance", { days: 9 }],
  );
  const property = fc.property(fc.array(fc.oneof(deal, moves, moves), { minLength: 30, maxLength: 50 }), (steps) => {
    const log = charted("astral", HOLD);
    log.do("keep", { book: "encounters", kept: "on" });
    log.do("set-encounter", { id: "hulk", weight: 30 });
    const start = parseCampaign(writeCampaign(log.book));
    play(log, steps);
    const lines = ledgerOf(log.book);
    const cargo = log.record().cargo ?? [];
    for (const id of new Set(lines.flatMap((line) => line.cargo?.good ?? [])))
      expect(sum(lines.map((line) => (line.cargo?.good === id ? line.cargo.tons : 0)))).toBe(
        cargo.find((lot) => lot.good === id)?.tons ?? 0,
      );
    expect(sum(cargo.map(({ tons }) => tons))).toBeLessThanOrEqual(40);
    expect(sum(lines.map(({ money }) => (money?.currency === "gp" ? money.amount : 0)))).toBe(log.book.state.purse.gp);
    let book = parseCampaign(writeCampaign(log.book));
    while (book.position > start.position) book = undo(book);
    expect(book.state).toEqual(start.state);
  });
  fc.assert(property, { numRuns: 15 });
});
