import { expect, test } from "vitest";
import { campaign, refusalOf } from "../../test/campaign.ts";
import { readyCharacter } from "../creature/ready/character.ts";
import { parseCampaign, writeCampaign } from "../documents/campaign-text.ts";
import { parseCommands } from "../documents/scenario-text.ts";
import { questionsOf } from "./ledger.ts";

const asked = (log) => questionsOf(parseCampaign(writeCampaign(log.book))).map(({ text }) => text);

test.each(["captured", "surrendered", "wrecked"])("a ship that ended %s is marked until the GM decides", (status) => {
  const log = campaign("astral");
  expect(refusalOf(() => log.do("regain"))).toBe("no-need");
  expect(log.suffer(`gm mark otter ${status}`, "astral")).toContain("Take her out of the fleet");
  log.advance(3);
  log.book = parseCampaign(writeCampaign(log.book));
  expect(log.card()).toContain(`She ended a battle ${status}`);
  log.do("regain");
  expect(log.card()).not.toContain("ended a battle");
});

test("saying that a ship is got back leaves the question about her people, which goes if she does", () => {
  const log = campaign("astral");
  log.do("join", { character: readyCharacter("fighter", 5, "Brann") });
  log.suffer("gm crews roll; gm put brann aboard foe; gm mark otter captured", "astral");
  log.do("regain");
  expect(asked(log)).toHaveLength(1);
  log.do("remove");
  expect(asked(log)).toEqual([]);
});

test.each([
  ["a defeat", "gm mark otter gone", true],
  ["a battle that is broken off", "end", true],
  ["the flight of the ship that he stands on", "gm mark foe gone", true],
  ["a victory", "gm mark foe captured", false],
  ["his death", "gm mark brann dead; gm mark otter gone", false],
])("a boarder is left behind after %s, or not", (_case, ending, isLeft) => {
  const log = campaign("astral");
  log.do("join", { character: readyCharacter("fighter", 5, "Brann") });
  log.do("join", { character: readyCharacter("wizard", 5, "Mara") });
  log.suffer(`gm crews roll; gm put brann aboard foe; ${ending}`, "astral");
  expect(asked(log)).toEqual(isLeft ? [expect.stringContaining("The battle left Brann aboard Foe.")] : []);
});

function alongside(log, orders) {
  const battle = log.fight("astral");
  const give = (typed) => expect(battle.table.do(parseCommands(battle.table.record.scenario, typed)).kind).toBe("done");
  const [x, y] = battle.unit("otter").at;
  give(`gm move foe ${x + 5} ${y}; ${orders}`);
  return { ...battle, give };
}

test("a boarding party that is left behind is counted", () => {
  const log = campaign("astral", { crew: 40 });
  const battle = alongside(log, "board foe with 20; gm mark otter gone");
  const [{ count }] = battle.unit("foe").boarders;
  log.enter(battle);
  expect(asked(log)).toEqual([expect.stringContaining(`The battle left ${count} hands on an enemy's deck.`)]);
});

test("so is a squad", () => {
  const log = campaign("astral");
  log.do("join", { character: readyCharacter("fighter", 5, "Brann") });
  const battle = alongside(log, "gm crews squads; gm put brann aboard foe");
  const { id, members } = battle.view().characters.find((unit) => unit.side === "party" && unit.members);
  battle.give(`gm put ${id} aboard foe; gm mark otter gone`);
  log.enter(battle);
  expect(asked(log)).toEqual([expect.stringContaining(`The battle left Brann and ${members} hands aboard Foe.`)]);
});
