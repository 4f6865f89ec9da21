import fc from "fast-check";
import { expect, test } from "vitest";
import { fight } from "../../test/battle.ts";
import { charted, refusalOf, shipOf } from "../../test/campaign.ts";
import { readyCharacter } from "../creature/ready/character.ts";
import { parseCampaign, writeCampaign } from "../documents/campaign-text.ts";
import { Refused } from "../upkeep/refusal.ts";
import { storiesFor } from "./chart/story.ts";
import { draftOf, undo } from "./logbook.ts";
import { muster } from "./muster.ts";
import { accountsOf } from "./trade/accounts.ts";
import { portOf, pricesAt } from "./trade/market.ts";

const STRUCK = "gm damage foe 50; gm mark foe surrendered";

/** Two days out from Home, with 20 aboard and room for 5 tons, she meets a ship with 8 tons of wine. */
function afterBattle(commands) {
  const log = charted("astral", { cargoTons: 5 });
  log.do("voyage", { to: "far" });
  log.advance(2);
  const { scenario } = muster(
    draftOf(log.book),
    "astral",
    [log.her()],
    [shipOf("astral", { name: "Foe", cargoTons: 10 })],
  );
  const [ours, theirs] = scenario.battle;
  const battle = fight({
    ...scenario,
    battle: [
      { ...ours, initiative: 20 },
      { ...theirs, initiative: 10, cargo: { Wine: "8" } },
    ],
  });
  battle.play(commands);
  log.enter(battle);
  return log;
}

const tonsOf = (loads = []) => loads.reduce((sum, { tons }) => sum + tons, 0);

test("a prize is plundered, manned, sailed in with her damage and sold, and her crew come home", () => {
  const log = afterBattle(STRUCK);
  expect(log.do("plunder", { prize: "Foe" })).toContain("no room for 3 tons of wine");
  expect(refusalOf(() => log.do("prize", { prize: "foe", crew: 20 }))).toBe("past-limit");
  log.do("prize", { prize: "foe", crew: 6 });
  expect(log.her().condition.crew).toBe(14);
  expect(log.her("foe").condition).toMatchObject({ crew: 6, damage: 50 });
  expect(refusalOf(() => log.to("foe", "sell-prize"))).toBe("not-in-port");
  log.advance(7);
  expect(log.record("foe")).toMatchObject({ at: "far", cargo: [{ good: "wine", tons: 3 }] });
  log.to("foe", "sell-prize");
  // A tenth of 20,000, for four fifths of a ship.
  expect(log.book.journal.at(-1).happenings.find(({ text }) => text === "Foe is sold.").money.amount).toBe(1600);
  expect(log.her().condition.crew).toBe(20);
  expect(refusalOf(() => log.do("sell-prize"))).toBe("no-prize");
});

test("a prize's cargo is sold with her, and both count in her voyage's profit", () => {
  const log = afterBattle(STRUCK);
  log.do("prize", { prize: "foe", crew: 6 });
  log.advance(7);
  const { state } = log.book;
  const wine = pricesAt(state, portOf(log.her("foe"))).find(({ id }) => id === "wine");
  log.to("foe", "sell-prize");
  const sales = 1600 + 8 * wine.sell;
  expect(log.book.state.purse.gp - state.purse.gp).toBe(sales);
  expect(accountsOf(log.book).at(-1)).toMatchObject({ ship: "foe", sales, cargo: 0 });
});

test("a wreck gives only her cargo, a defeat nothing, and the next day it is too late", () => {
  const wreck = afterBattle("gm damage foe 999");
  expect(refusalOf(() => wreck.do("prize", { prize: "foe" }))).toBe("wrecked");
  expect(wreck.advance(1)).toContain("Foe is left behind.");
  expect(refusalOf(() => wreck.do("plunder", { prize: "foe" }))).toBe("no-prize");
  expect(afterBattle("gm mark otter surrendered").book.state.prizes).toBeUndefined();
});

test("taking a prize makes no ton, hand or hit point out of nothing, and can be undone", () => {
  const step = fc.oneof(
    fc.constant(["plunder", { prize: "foe" }]),
    fc.integer({ min: 1, max: 25 }).map((crew) => ["prize", { prize: "foe", crew }]),
  );
  const property = fc.property(fc.array(step, { minLength: 1, maxLength: 4 }), (steps) => {
    const log = afterBattle(STRUCK);
    const start = parseCampaign(writeCampaign(log.book));
    for (const [deed, args] of steps) {
      try {
        log.do(deed, args);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
      }
      const { ships, state } = draftOf(log.book);
      const holders = [...ships.map(({ record }) => record), ...state.prizes];
      expect(tonsOf(holders.flatMap(({ cargo = [] }) => cargo))).toBe(8);
      expect(holders.map(({ ship }) => ship.damage ?? 0)).toEqual([0, 50]);
      expect(ships.reduce((sum, her) => sum + her.condition.crew, 0)).toBe(20);
    }
    let book = parseCampaign(writeCampaign(log.book));
    while (book.position > start.position) book = undo(book);
    expect(book.state).toEqual(start.state);
  });
  fc.assert(property, { numRuns: 15 });
});

test("a place's story is her captor's: a prize sails on with her, and does not hold it open if left behind", () => {
  const log = afterBattle(STRUCK);
  log.do("place", { place: "Far", story: "A lamp.", leadsTo: "Rock" });
  log.do("prize", { prize: "foe" });
  log.advance(7);
  const stories = () => storiesFor(draftOf(log.book).ships);
  expect(stories()).toMatchObject([{ her: { name: log.her().name }, prizes: [{ name: "Foe" }] }]);
  log.do("voyage", { to: "rock" });
  expect(stories()).toEqual([]);
  log.do("join", { character: readyCharacter("fighter", 1, "Ann"), aboard: "foe" });
  expect(stories()).toMatchObject([{ her: { name: "Foe" }, prizes: [] }]);
});
