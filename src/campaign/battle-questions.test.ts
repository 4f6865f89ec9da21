import { expect, test } from "vitest";
import { campaign } from "../../test/campaign.ts";
import { readyCharacter } from "../creature/ready/character.ts";
import { parseCampaign, writeCampaign } from "../documents/campaign-text.ts";
import { parseCommands } from "../documents/scenario-text.ts";
import { questionsOf } from "./ledger.ts";

const asked = (log) => questionsOf(parseCampaign(writeCampaign(log.book))).map(({ text }) => text);

test.each(["captured", "surrendered", "wrecked"])("the GM is asked all day about a ship that was %s", (status) => {
  const log = campaign("astral");
  log.suffer(`gm mark otter ${status}`, "astral");
  const question = [expect.stringContaining(`She ended the battle ${status}, and her side did not win.`)];
  expect(asked(log)).toEqual(question);
  log.do("note", { text: "The party swims for it." });
  expect(asked(log)).toEqual(question);
  log.advance(1);
  expect(asked(log)).toEqual([]);
});

test("the question goes when she leaves the fleet", () => {
  const log = campaign("astral");
  log.suffer("gm mark otter captured", "astral");
  log.do("remove");
  log.do("note", { text: "Gone." });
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
  expect(asked(log)).toEqual(isLeft ? [expect.stringContaining("The battle left Brann away from her")] : []);
});

test.each(["roll", "squads"])("hands who are left on the enemy's deck are counted, fighting by %s", (how) => {
  const log = campaign("astral", { crew: 40 });
  const { table, unit } = log.fight("astral");
  const [x, y] = unit("otter").at;
  const orders = `gm crews ${how}; gm move foe ${x + 5} ${y}; board foe with 20; gm mark otter gone`;
  expect(table.do(parseCommands(table.record.scenario, orders)).reason).toBeUndefined();
  const squads = table.view("gm").characters.filter(({ aboard, side }) => aboard === "foe" && side === "party");
  const left = (unit("foe").boarders[0]?.count ?? 0) + squads.reduce((sum, { members }) => sum + members, 0);
  log.enter({ table });
  expect(asked(log)).toEqual([expect.stringContaining(`The battle left ${left} hands away from her`)]);
});
