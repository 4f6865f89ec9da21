import { expect, test } from "vitest";
import { fight } from "../../test/battle.ts";
import { shipOf } from "../../test/campaign.ts";
import { readScenario } from "../documents/scenario-text.ts";
import { conditionOf } from "../registry/condition.ts";
import { homesOf } from "../web/table/play/homes.ts";
import { broughtHome, differenceInWords, hasKept, kept, reportsOf } from "./aftermath.ts";
import { Table } from "./table.ts";

const OTTER = shipOf("astral");

function scenario(...entries) {
  const battle = entries.map((entry, index) => ({ ship: OTTER, initiative: 20 - index, ...entry }));
  return { keelson: 1, system: "astral", sides: [{ id: "us", players: true }], battle };
}

test("a scenario that is played twice adds its damage twice, and each battle is kept once", () => {
  let ship = OTTER;
  for (const damage of [127, 16]) {
    const { table, play } = fight(scenario({ id: "otter", side: "us", mustered: "a" }, { id: "foe" }));
    play(`gm damage otter ${damage}`);
    expect(hasKept(ship, table.record)).toBe(false);
    ship = kept(broughtHome(ship, reportsOf(table)[0]), table.record);
    expect(hasKept(ship, table.record)).toBe(true);
  }
  expect(ship.damage).toBe(143);
});

test("only a ship that went in damaged comes out with more", () => {
  const hurt = (damage) => ({ ...conditionOf(OTTER), damage });
  expect(differenceInWords(hurt(0), hurt(14))).toBe("with 14 damage");
  expect(differenceInWords(hurt(6), hurt(20))).toBe("with 14 more damage");
});

test("of one ship on both sides, only the players' is her, and a namesake is nobody", () => {
  const { table } = fight(
    scenario(
      { id: "twin", mustered: "a" },
      { id: "otter", side: "us", mustered: "a" },
      { id: "other", mustered: "example" },
    ),
  );
  const fleet = [{ id: "a", name: "Otter", binned: false }];
  expect(reportsOf(table).map((report) => homesOf(table, report, fleet).length)).toEqual([0, 1, 0]);
});

test("a ship that joins late reports only what happened after she came", () => {
  const { table, play } = fight(scenario({ id: "otter", side: "us" }, { id: "foe" }));
  play(
    `gm add ${JSON.stringify({ id: "late", side: "us", at: [0, 90], mustered: "b", ship: { ...OTTER, damage: 30 } })}`,
  );
  play("gm damage late 25; gm set late crew 18");
  expect(conditionOf(broughtHome(OTTER, reportsOf(table)[2]))).toMatchObject({ damage: 25, crew: 18 });
});

test("a wreck that leaves no battle is refused at set-up, and one among others may lie on the map", () => {
  const wreck = { id: "hulk", side: "us", ship: { ...OTTER, damage: 250 } };
  expect(() => Table.setUp(readScenario(scenario(wreck, { id: "foe" })), 1)).toThrow("Hulk is a wreck");
  expect(fight(scenario(wreck, { id: "otter", side: "us" }, { id: "foe" })).table.state.over).toBe(false);
});
