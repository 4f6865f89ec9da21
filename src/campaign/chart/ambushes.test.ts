import { expect, test } from "vitest";
import { charted, SHIPS } from "../../../test/campaign.ts";
import { parseCampaign, writeCampaign } from "../../documents/campaign-text.ts";
import { readScenario } from "../../documents/scenario-text.ts";
import { Table } from "../../table/table.ts";
import { ambushOf } from "../encounter.ts";
import { draftOf } from "../logbook.ts";
import { playersLogbook } from "../players-logbook.ts";
import { storiesFor } from "./story.ts";

const TRAP = {
  keelson: 1,
  system: "astral",
  name: "Trap",
  notes: "A sail!",
  sides: [{ id: "heroes", players: true }],
  battle: [
    { id: "stand-in", side: "heroes", at: [30, 40], ship: { ...SHIPS.astral, name: "Stand-in" } },
    { id: "otter", side: "foes", at: [0, 0], ship: { ...SHIPS.astral, name: "Foe" } },
  ],
  characters: [
    { id: "hero", creature: "bosun", aboard: "stand-in" },
    { id: "stowaway", creature: "bosun", aboard: "stand-in", side: "foes" },
  ],
};

/** Far is nine days from Home, and Rock four. */
function laid(terms, to = "far") {
  const log = charted("astral");
  log.do("keep", { book: "encounters", kept: "on" });
  log.do("set-region", { id: "trade-lanes", chance: 0 });
  log.do("ambush", { scenario: readScenario(TRAP), ...terms });
  log.book = parseCampaign(writeCampaign(log.book));
  log.do("voyage", { to });
  return log;
}

test("a battle in wait stops the calendar on its day out, and comes only once", () => {
  const log = laid({ day: 3 });
  expect(log.advance(30)).toContain("4: A sail!");
  expect(log.advance(30)).not.toContain("A sail!");
  log.do("voyage", { to: "home" });
  expect(log.advance(30)).not.toContain("A sail!");
});

test("one that is laid for a place leaves other courses alone, and a short voyage meets it on the last day out", () => {
  expect(laid({ to: "far" }, "rock").advance(30)).not.toContain("A sail!");
  expect(laid({ to: "rock", day: 20 }, "rock").advance(30)).toContain("4: A sail!");
});

test("the fleet takes the stand-in's place, keeps its stowaway, and goes home though an enemy has her id", () => {
  const log = laid({});
  log.advance(1);
  const scenario = readScenario(ambushOf(log.her()).scenario);
  const [ours, theirs] = scenario.battle;
  expect(ours).toMatchObject({ side: "party", at: [30, 40], ship: { name: "Otter" } });
  expect(theirs).toMatchObject({ id: "otter", ship: { name: "Foe" } });
  expect(scenario.characters).toMatchObject([{ id: "stowaway", aboard: ours.id }]);
  const table = Table.setUp(scenario, 1);
  table.begin();
  expect(log.do("aftermath", { battle: table })).toContain("Otter comes out of the battle");
  expect(log.record().sighting).toBeUndefined();
});

test("one that is called off never comes, and until then its place cannot be erased", () => {
  const log = laid({ to: "rock" });
  expect(() => log.do("erase", { place: "rock" })).toThrow("Call it off first");
  log.do("call-off", { battle: " TRAP" });
  log.do("divert", { to: "rock" });
  expect(log.advance(30)).not.toContain("A sail!");
});

test("a place's story is for a ship that lies there, and reaches no player", () => {
  const log = charted("astral");
  log.do("place", { place: "Home", story: "A secret.", leadsTo: "Rock" });
  log.do("ambush", { scenario: readScenario(TRAP) });
  const stories = () => storiesFor(draftOf(log.book).ships).map(({ place, next }) => [place.story, next?.name]);
  expect(stories()).toEqual([["A secret.", "Rock"]]);
  expect(JSON.stringify(playersLogbook(log.book.state))).not.toMatch(/secret|Trap/);
  log.do("erase", { place: "rock" });
  expect(stories()).toEqual([["A secret.", undefined]]);
  log.do("voyage", { to: "far" });
  expect(stories()).toEqual([]);
});
