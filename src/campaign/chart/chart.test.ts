import { expect, test } from "vitest";
import { campaign, charted, refusalOf, SHIPS } from "../../../test/campaign.ts";
import { parseCampaign, writeCampaign } from "../../documents/campaign-text.ts";
import { findPlace, positionOf } from "../../upkeep/chart.ts";
import { undo } from "../logbook.ts";
import { generateChart } from "./generate.ts";
import { placeInWords } from "./place-words.ts";

const figures = (quote) => Object.fromEntries(quote.figures.map(({ label, value }) => [label, value]));
const position = (log) => positionOf(log.book.state, log.record());

test("a generated chart comes from its seed, and no two places share an id", () => {
  for (let seed = 0; seed < 200; seed++) {
    const { places } = generateChart(seed % 2 ? "sea" : "space", seed);
    expect(new Set(places.map(({ id }) => id)).size).toBe(places.length);
    expect(places.filter(({ port, hidden }) => port && !hidden).length).toBeGreaterThan(1);
  }
  expect(generateChart("space", 3)).toEqual(generateChart("space", 3));
  expect(generateChart("space", 3).places).not.toEqual(generateChart("space", 4).places);
});

test.each(Object.keys(SHIPS))("a %s ship docks unharmed at each generated port, within 60 days", (system) => {
  for (const sea of system === "sail" ? [true] : [true, false]) {
    const log = campaign(system);
    log.do("new-chart", { sea, seed: 11 });
    log.do("keep", { book: "encounters", kept: "off" });
    for (const { id } of log.book.state.chart.places.filter(({ port }) => port).toReversed()) {
      log.do("voyage", { to: id });
      log.advance(60);
      expect(log.record()).toMatchObject({ at: id, where: "port", voyage: null });
    }
    expect(log.her().condition.damage).toBe(0);
  }
});

test("she moves a hundred million miles a day, and turns aside from where she is", () => {
  const log = charted("astral");
  // Nine days of a spelljammer at 50 gp.
  expect(figures(log.quote("voyage", { to: "far" }))).toEqual({ Voyage: 9, Wages: 450 });
  log.do("voyage", { to: "Far" });
  log.advance(3);
  expect(position(log)).toEqual({ x: 400, y: 100 });
  expect(log.record().at).toBeUndefined();
  // A triangle of 300, 400 and 500.
  expect(log.do("divert", { to: "rock" })).toContain("to arrive on day 9");
  log.advance(5);
  expect(log.record()).toMatchObject({ at: "rock", where: "void" });
  expect(refusalOf(() => log.do("hire", { count: 1, cost: 1 }))).toBe("not-in-port");
});

test("take-off and landing come from the planets, and only a port spares her the crash", () => {
  const log = charted("wildspace");
  log.do("place", { place: "home", size: "F", weather: "storm" });
  log.do("place", { place: "rock", size: "F" });
  // An hour for size F, and four times that in a storm.
  const quote = log.quote("voyage", { to: "rock" });
  expect(figures(quote)).toMatchObject({ "Take-off": 4, Landing: 1, Voyage: 5 });
  expect(quote.warnings.join()).toContain("crashes");
  log.do("place", { place: "rock", port: "yes" });
  expect(log.quote("voyage", { to: "rock" }).warnings).toEqual([]);
});

test("a sail ship makes her knots at sea, and cannot sail a star system", () => {
  // 900 miles at 216 a day.
  expect(figures(charted("sail", {}, { sea: true }).quote("voyage", { to: "far" })).Voyage).toBe(5);
  expect(refusalOf(() => charted("sail").do("voyage", { to: "far" }))).toBe("no-speed");
});

test("nor can an astral sea ship, which at sea makes a mile an hour for each ten feet", () => {
  // 900 miles at 96 a day.
  expect(figures(charted("astral", { seaShip: true }, { sea: true }).quote("voyage", { to: "far" })).Voyage).toBe(10);
  expect(refusalOf(() => charted("astral", { seaShip: true }).do("voyage", { to: "far" }))).toBe("no-speed");
});

test("she cannot sail to where she is, or to a misspelt place, but can sail off the chart", () => {
  const log = charted("wildspace");
  expect(refusalOf(() => log.do("voyage", { to: "Home" }))).toBe("already-there");
  expect(() => log.do("voyage", { to: "Rok" })).toThrow(/rock/);
  log.do("voyage", { to: "the next sphere", days: 2 });
  log.advance(2);
  expect(refusalOf(() => log.do("voyage", { to: "far" }))).toBe("off-chart");
  log.do("set", { at: "far" });
  expect(log.card()).toContain("In port at Far");
  expect(refusalOf(() => log.do("erase", { place: "far" }))).toBe("busy");
});

test("a port without a yard mends nothing", () => {
  const log = charted("wildspace", { damage: 10 });
  log.do("place", { place: "home", yard: "no" });
  expect(refusalOf(() => log.do("repair"))).toBe("no-yard");
});

/** Each day brings this, and nothing else. */
function beset(row) {
  const log = charted("astral");
  log.do("keep", { book: "encounters", kept: "on" });
  log.do("set-region", { id: "reach", chance: 100 });
  log.do("set-encounter", { id: "it", regions: "reach", weight: 1, text: "There it is.", ...row });
  for (const place of ["home", "far", "rock"]) log.do("place", { place, region: "reach" });
  log.do("voyage", { to: "far" });
  expect(log.advance(9)).toContain("2: There it is.");
  expect(log.book.state.day).toBe(2);
  return log;
}

test("a hazard harms her, weather delays her and a derelict fills her hold, if the GM runs them", () => {
  const hazard = beset({ kind: "hazard", roll: "2d4" });
  hazard.do("sighting", { choice: "run" }, 3, 3);
  expect(hazard.her().condition.damage).toBe(15);
  const weather = beset({ kind: "weather", roll: "1d4" });
  weather.do("sighting", { choice: "run" }, 2);
  expect(weather.record().voyage.ends).toBe(12);
  const derelict = beset({ kind: "derelict", roll: "1d4" });
  expect(derelict.do("sighting", { choice: "run" }, 2)).toContain("no room for 2 tons");
  const waved = beset({ kind: "hazard", roll: "2d4" });
  waved.do("sighting", { choice: "wave" });
  expect(waved.her().condition.damage).toBe(0);
  expect(refusalOf(() => waved.do("sighting", { choice: "run" }))).toBe("no-need");
});

test("what the GM has not settled by the next day is left astern, by name", () => {
  expect(String(beset({ kind: "derelict", roll: "1d4" }).advance(1))).toContain("She leaves the derelict astern.");
});

test("the preview gives the risk and not the dice, and an undone day brings the same encounter", () => {
  const log = charted("wildspace");
  log.do("keep", { book: "encounters", kept: "on" });
  log.do("set-region", { id: "trade-lanes", chance: 30 });
  const quote = log.quote("voyage", { to: "far" });
  // 1 − 0.7⁸.
  expect(figures(quote)["Risk of an encounter"]).toBe(94);
  expect(quote.warnings).toEqual([]);
  log.do("voyage", { to: "far" });
  log.advance(9);
  const first = log.book.state;
  expect(first.fleet.otter.sighting).toBeDefined();
  log.book = undo(parseCampaign(writeCampaign(log.book)));
  log.do("note", { text: "Another entry, so other dice." });
  while (log.book.state.day < first.day) log.advance(1);
  expect(log.record().sighting).toEqual(first.fleet.otter.sighting);
  log.do("sighting", { choice: "reroll" });
  expect(log.record().sighting.id).not.toBe(first.fleet.otter.sighting.id);
});

test("a new encounter must be whole, and name regions that exist", () => {
  const log = charted("wildspace");
  expect(() => log.do("set-encounter", { id: "whale", kind: "creature" })).toThrow(/needs regions, weight and text/);
  expect(() => log.do("set-encounter", { id: "raider", regions: "deep-voyd" })).toThrow(/deep-void/);
});

test("an encounter's regions are given by name or by id", () => {
  const log = charted("wildspace");
  log.do("set-region", { id: "maw", name: "The Great Throat", chance: 30 });
  log.do("set-encounter", { id: "raider", regions: "the great throat, deep-void" });
  expect(log.book.state.tables.tables.encounters).toEqual([{ id: "raider", regions: ["maw", "deep-void"] }]);
  log.do("set-encounter", { id: "raider", regions: "" });
  expect(log.book.state.tables.tables.encounters).toEqual([{ id: "raider", regions: [] }]);
});

test("a planet's weather is given by its name, not its id", () => {
  const log = charted("astral");
  log.do("place", { place: "home", size: "F", weather: "rain-snow" });
  const { state } = log.book;
  expect(placeInWords(state, findPlace(state, "home"))).toContain("A planet of size F · Rain or snow");
});
