import { expect, test } from "vitest";
import { fight } from "../../test/battle.ts";
import { campaign, shipOf } from "../../test/campaign.ts";
import { muster } from "./muster.ts";

function battleOf(log, system) {
  const { scenario } = muster(log.book.state, system, [log.berth()], [shipOf(system)]);
  return fight({ ...scenario, battle: scenario.battle.map((entry, index) => ({ ...entry, initiative: 20 - index })) });
}

test("a battle starts from the ship as she is, and a converted ship brings back the same fraction", () => {
  // 170 hit points as an arcane ship, and 200 in wildspace. Her crew of 20 fights as 6.
  const log = campaign("arcane", { damage: 17 });
  const battle = battleOf(log, "wildspace");
  expect(battle.unit("otter").hitPoints).toBe(180);
  battle.play("gm damage otter 80; gm set otter crew 3");
  log.do("aftermath", { battle: battle.table });
  expect(log.berth().ship).toMatchObject({ damage: 85, crew: 10 });
  expect(() => log.do("aftermath", { battle: battle.table })).toThrow("entered already");
});

test("an astral ship brings back her weapons' damage", () => {
  const log = campaign("astral");
  const battle = battleOf(log, "astral");
  battle.play("gm hit otter weapon 1 for 12; gm damage otter 40");
  log.do("aftermath", { battle: battle.table });
  expect(log.stat("repairCost")).toBe(800 + 120);
});

test("a wrecked weapon stays out of the next battle until a spare replaces it", () => {
  const log = campaign("wildspace");
  const { table } = battleOf(log, "wildspace");
  table.state.units[0].weapons[0].wrecked = true;
  log.do("aftermath", { battle: table });
  expect(
    battleOf(log, "wildspace")
      .unit("otter")
      .weapons.map(({ name }) => name),
  ).toEqual(["Light catapult"]);
  log.do("swap", { weapon: "1", spare: "light-ballista" });
  expect([log.berth().broken, log.berth().ship.criticals, log.berth().ship.stowed]).toEqual([[], undefined, []]);
});

test("critical harm hampers her next battle, is never counted twice, and goes with repairs", () => {
  const log = campaign("wildspace");
  const first = battleOf(log, "wildspace");
  Object.assign(first.table.state.units[0], { armorLost: 2, speedLost: 1 });
  log.do("aftermath", { battle: first.table });
  const bill = log.stat("repairCost");
  expect(bill).toBeGreaterThan(0);
  const second = battleOf(log, "wildspace");
  expect(second.table.state.units[0]).toMatchObject({ armorLost: 2, speedLost: 1, classesLost: 0 });
  second.table.record.seed++;
  log.do("aftermath", { battle: second.table });
  expect(log.stat("repairCost")).toBe(bill);
  log.do("repair", { cost: 0, days: 1 });
  log.do("advance", { days: 1 });
  expect(battleOf(log, "wildspace").table.state.units[0]).toMatchObject({ armorLost: 0, speedLost: 0 });
});

test("two battles with one seed are each entered", () => {
  const log = campaign("astral");
  for (const damage of [20, 40]) {
    const battle = battleOf(log, "astral");
    battle.table.record.seed = 1;
    battle.play("gm damage otter 20");
    log.do("aftermath", { battle: battle.table });
    expect(log.berth().ship.damage).toBe(damage);
  }
});

test("Minimize Crew halves the hands that an arcane ship needs in battle", () => {
  // 80 tons hold 18, of whom a quarter is 4.5.
  const needed = (modifications) =>
    battleOf(campaign("arcane", { tons: 80, helm: "major", modifications }), "wildspace").table.state.units[0].spec
      .crewMin;
  expect([needed(["sails"]), needed(["sails", "minimize-crew"])]).toEqual([5, 3]);
});
