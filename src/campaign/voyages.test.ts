import { expect, test } from "vitest";
import { campaign } from "../../test/campaign.ts";
import { concernsOf, doingsOf } from "./standing.ts";

const values = ({ figures }) => figures.map(({ value }) => value);

test("take-off from a size F planet in a storm takes 4 hours", () => {
  expect(campaign("wildspace").quote("voyage", { from: "F", fromWeather: "Storm" }).figures[0]).toMatchObject({
    label: "Take-off",
    value: 4,
  });
});

test("a landing of less than an hour is told in minutes", () => {
  const [landing] = campaign("wildspace").quote("voyage", { onto: "a" }).figures;
  expect(landing).toMatchObject({ label: "Landing", value: 10, unit: ["minute", "minutes"] });
});

test("the table's ruling on take-off times beats the ship's", () => {
  const log = campaign("arcane");
  log.do("ruling", { ruling: "wildspace.takeoff-table", choice: "ten-row" });
  expect(values(log.quote("voyage", { from: "g" }))[0]).toBe(1);
});

test("a ship makes 100 million miles a day in wildspace, and 400 miles a point in air", () => {
  const log = campaign("wildspace");
  expect(
    [{ millionMiles: 900 }, { miles: 4800 }, { millionMiles: 900, from: "h" }].map((route) =>
      values(log.quote("voyage", route)).at(-1),
    ),
  ).toEqual([9, 3, 10]);
  expect(values(campaign("sail").quote("voyage", { miles: 432 }))).toEqual([2]);
});

test("a cold helm warms up in 1d8 minutes, and a ready one in the lower of two", () => {
  expect(campaign("wildspace").do("voyage", { from: "a" }, 7)).toContain("7 minutes");
  expect(campaign("wildspace").do("voyage", { from: "a", helm: "ready" }, 7, 3)).toContain("3 minutes");
});

test("a space engine neither lifts off nor spelljams", () => {
  const log = campaign("wildspace", { helm: "space-engine" });
  expect(() => log.do("voyage", { from: "a" })).toThrow("lift");
  expect(() => log.do("voyage", { millionMiles: 1 })).toThrow("cannot travel");
});

test("a ship with no gear for the surface crashes, and is warned beforehand", () => {
  const log = campaign("arcane", { modifications: ["landing-water"] });
  expect(log.quote("voyage", { onto: "d", surface: "water" }).warnings).toEqual([]);
  expect(log.quote("voyage", { onto: "d" }).warnings[0]).toContain("crashes for 42 damage");
  log.do("voyage", { onto: "d" });
  expect(log.record().ship.damage).toBe(42);
});

test("30 breathers in air for 20 have 80 fresh days, then 80 foul, and a port changes the air", () => {
  const log = campaign("astral", { passengers: 10 });
  expect(log.quote("voyage", { millionMiles: 8000 }).warnings).toEqual([]);
  expect(log.quote("voyage", { millionMiles: 17_000 }).warnings).toEqual([
    "On day 82, 81 days out: Her air turns foul.",
    expect.stringContaining("On day 162, 161 days out: Her air turns deadly."),
    "On day 163, 162 days out: All who breathe her deadly air die.",
    expect.stringContaining("adrift"),
  ]);
  log.do("voyage", { millionMiles: 16_000 });
  expect(log.advance(80)).not.toContain("air");
  expect(log.advance(1)).toContain("Her air turns foul.");
  log.advance(79);
  expect(log.record()).toMatchObject({ voyage: null, airUsed: 0 });
});

test.each([
  [7000, doingsOf],
  [7500, concernsOf],
])("80 days of air on a voyage of %d million miles need watching only with under a week to spare", (miles, listOf) => {
  const log = campaign("astral", { passengers: 10 });
  log.do("voyage", { millionMiles: miles });
  expect(listOf(log.her())).toContain("Fresh air for 80 days");
  expect(log.card().match(/Fresh air/g)).toHaveLength(1);
});

test("Freshen Air keeps it fresh, and a living hull heals", () => {
  const log = campaign("arcane", { culture: "elf", modifications: ["sails"], damage: 25 });
  log.do("voyage", { millionMiles: 50_000 });
  log.advance(2);
  expect(log.record().ship.damage).toBe(5);
  expect(log.advance(400)).toBe("4: The living hull has healed.");
});

test("a lifejammer exhausts its captive each day, and kills on the sixth", () => {
  const log = campaign("wildspace", { helm: { id: "lifejammer", level: 6 } });
  expect(log.do("voyage", { millionMiles: 700 })).toContain("6 days out: The captive in the lifejammer dies");
  log.advance(3);
  expect(log.record().exhaustion).toBe(3);
});

test("a spelljammer has 50 gp a day under way, and a wildspace crew is paid every 90 days", () => {
  const astral = campaign("astral");
  astral.do("voyage", { millionMiles: 1000 });
  astral.advance(30);
  expect(astral.spent()).toBe(500);
  const wildspace = campaign("wildspace");
  wildspace.advance(180);
  expect(wildspace.spent()).toBe(2 * 8 * 18);
});

test("the planner warns when money will run out", () => {
  const log = campaign("astral");
  log.do("money", { amount: -999_700, currency: "gp" });
  expect(log.quote("voyage", { millionMiles: 1000 }).warnings[0]).toContain("The purse is empty");
});

test("a sail ship fouls until she is careened, unless that book is not kept", () => {
  const log = campaign("sail");
  expect(log.advance(60)).toBe("61: Weed on her bottom slows her to 8.5 knots.");
  log.do("careen");
  log.advance(7);
  log.do("keep", { book: "fouling", kept: "off" });
  log.advance(100);
  expect(log.stat("speedKnots")).toBe(9);
});

test("the planner warns a ship that leaves already in debt and in foul air", () => {
  const log = campaign("wildspace");
  log.do("money", { amount: -1_000_050, currency: "gp" });
  // A crew of 8 has 960 person-days of fresh air.
  log.do("set", { where: "void", air: 1000, wages: 100 });
  expect(log.quote("voyage", { millionMiles: 6000 }).warnings).toEqual([
    "Her air is foul already.",
    "By the time she arrives, 250 gp will be owed.",
  ]);
});

test.each(["arcane", "wildspace", "astral", "sail", "starship"])("a wrecked %s ship cannot set out", (system) => {
  const log = campaign(system, { damage: 1000 });
  expect(() => log.do("voyage", { days: 1 })).toThrow("is a wreck");
});

test("weather with no planet to blow on is refused, never ignored", () => {
  expect(() => campaign("wildspace").do("voyage", { millionMiles: 100, fromWeather: "storm" })).toThrow("planet");
});

test("a fresh captive in the lifejammer starts the toll again", () => {
  const log = campaign("arcane", { helm: "lifejammer" });
  log.do("voyage", { days: 10 });
  log.advance(5);
  log.do("set", { exhaustion: 0 });
  expect(log.advance(5)).not.toContain("dies");
});

test("supplies come aboard at sea only on the GM's terms", () => {
  const log = campaign("sail");
  log.do("voyage", { days: 10 });
  expect(() => log.do("supply", { tons: 5 })).toThrow("at sea");
  log.do("supply", { tons: 5, cost: 30 });
  expect([log.stat("supplies"), log.spent("silver"), log.stat("silverSpent")]).toEqual([55, 30, 30]);
});

test.each(["arcane", "wildspace", "astral", "sail"])("a deserted %s ship cannot set out", (system) => {
  const log = campaign(system);
  log.do("set", { crew: 0 });
  expect(() => log.do("voyage", { days: 1 })).toThrow("nobody aboard");
});
