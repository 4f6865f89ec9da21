import { expect, test } from "vitest";
import { shipOf } from "../../../test/campaign.ts";
import { LONG } from "../../../test/long.ts";
import { readScenario } from "../../documents/scenario-text.ts";
import { simulate } from "../simulation.ts";
import { fitEncounter } from "./encounter.ts";

const partyOf = (...entries) =>
  readScenario({
    keelson: 1,
    system: "astral",
    crews: "roll",
    battle: entries.map((entry, index) => ({
      id: `ours-${index}`,
      ship: shipOf("astral"),
      at: [0, 100 * index],
      ...entry,
    })),
  });
const FLEET = [shipOf("astral", { name: "Sloop", hitPoints: 150, cargoTons: 4 })];
const wanted = (winRate, more) => ({ winRate, foe: "merchants", fleet: FLEET, seed: 1, ...more });

test(
  "on fresh seeds the party wins about as often as was asked, against named ships with cargo and a motive",
  LONG,
  async () => {
    // With merchants in this one design, the odds jump past 70%.
    const { scenario, shortfall } = await fitEncounter(partyOf({}), wanted(0.7, { foe: "pirates" }));
    const { wins } = await simulate(readScenario(scenario), { runs: 400, seed: 99 });
    expect(Math.abs(wins.party / 400 - 0.7)).toBeLessThan(0.1);
    expect(shortfall).toBeUndefined();
    const [, foe] = scenario.battle;
    expect(foe.name).not.toBe("Sloop");
    expect(foe.ship.company.members[0]).toMatchObject({ post: "captain", creature: "corsair-captain" });
    expect(Object.values(foe.cargo)[0]).toBeLessThanOrEqual(4);
    expect(scenario.notes).toBeTruthy();
  },
);

test("a monster is made to the party's measure, and needs no ship", LONG, async () => {
  const { scenario } = await fitEncounter(partyOf({}), wanted(0.5, { foe: "creatures", fleet: [] }));
  const { wins } = await simulate(readScenario(scenario), { runs: 400, seed: 99 });
  expect(Math.abs(wins.party / 400 - 0.5)).toBeLessThan(0.1);
  expect(scenario.battle).toHaveLength(1);
});

test("it says so when no such foe could give those odds", async () => {
  const ship = shipOf("astral", {
    damageThreshold: 500,
    weapons: [{ name: "Doom", count: 8, bonus: 30, damage: "1d4+900", range: 2000, crew: 1 }],
  });
  const { shortfall } = await fitEncounter(partyOf({ ship, initiative: 40 }), wanted(0.1));
  expect(shortfall).toContain("out of reach");
});

test("a stopped search gives what it has, and ships that name no side are all the party's", async () => {
  const { scenario, shortfall } = await fitEncounter(partyOf({}, {}), wanted(0.5, { signal: AbortSignal.abort() }));
  expect(shortfall).toContain("stopped");
  expect(scenario.battle.map(({ side }) => side)).toEqual(["party", "party", "armed-merchants"]);
});

test("a scenario that has an enemy already is refused", async () => {
  await expect(fitEncounter(partyOf({ side: "us" }, { side: "them" }), wanted(0.5))).rejects.toThrow(
    /only the players' side/,
  );
});
