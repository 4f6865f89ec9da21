import { expect, test } from "vitest";
import { BRIG, FRIGATE, seaChase } from "../../bench/sea-trials.ts";
import { example, unmanned } from "../../test/lab.ts";
import { LONG } from "../../test/long.ts";
import { loadReadyScenario } from "../cli/battle/scenario-files.ts";
import { parseBattle, writeBattle } from "../documents/battle-text.ts";
import { readBrief } from "../documents/brief-text.ts";
import { evaluateShip } from "../registry/ships.ts";
import { balance, shortfallOf } from "./balance.ts";
import { duel } from "./even-fight.ts";
import { arenaOf, diceOfRun, fight, replayRun } from "./fight.ts";
import { optimiseWinRate } from "./optimiser/win-rate.ts";
import { compare, simulate } from "./simulation.ts";
import { rateOf } from "./summary.ts";

const KESTREL = unmanned(example("wildspace/kestrel"));

test.each(["wildspace/kestrel", "astral/heron"])(
  "a mirror match of %s is even, and seldom drawn",
  LONG,
  async (path) => {
    const { wins, draws } = await simulate(duel(unmanned(example(path)), unmanned(example(path))), {
      runs: 10_000,
      seed: 1,
    });
    expect(Math.abs(wins.red - wins.blue)).toBeLessThanOrEqual(300);
    expect(draws).toBeLessThan(500);
    expect(wins.red + wins.blue + draws).toBe(10_000);
  },
);

test.each(["ambush-in-the-rocks", "the-lighthouse"])(
  "a run of %s replays as a battle that ends the same, whatever ran before",
  LONG,
  (id) => {
    const scenario = loadReadyScenario(id);
    const arena = arenaOf(scenario);
    const last = Array.from({ length: 30 }, (_, run) => fight(arena, diceOfRun(9, run))).at(-1);
    expect(parseBattle(writeBattle(replayRun(scenario, 9, 29).table.record)).state).toEqual(
      JSON.parse(JSON.stringify(last.battle)),
    );
  },
);

test("stopping early gives the result of the first runs", async () => {
  const [scenario, stopper] = [duel(KESTREL, KESTREL), new AbortController()];
  const stopped = await simulate(scenario, {
    runs: 1e7,
    seed: 2,
    signal: stopper.signal,
    onProgress: () => stopper.abort(),
  });
  expect({ ...stopped, seconds: 0 }).toEqual({
    ...(await simulate(scenario, { runs: stopped.runs, seed: 2 })),
    seconds: 0,
  });
});

test("Wilson's interval for 8 of 10 is 49.0% to 94.3%", () => {
  expect(rateOf(8, 10)).toEqual({ rate: 0.8, low: expect.closeTo(0.4902, 3), high: expect.closeTo(0.9433, 3) });
});

test("on the same seeds a design differs from itself by nothing, and clearly from a tougher one", async () => {
  const [even, options] = [duel(KESTREL, KESTREL), { runs: 300, seed: 3 }];
  expect((await compare(even, even, options)).difference).toEqual({ rate: 0, low: 0, high: 0 });
  expect((await compare(even, duel({ ...KESTREL, armorBonus: 4 }, KESTREL), options)).difference.low).toBeGreaterThan(
    0,
  );
});

test("a balanced fight has about the win rate asked for, on fresh seeds too", LONG, async () => {
  const [{ scenario }] = await balance(duel(KESTREL, KESTREL), {
    fleet: ["cutter", "patient-ox", "pale-lantern"].map((id) => unmanned(example(`wildspace/${id}`))),
    winRate: 0.7,
    seed: 4,
  });
  expect(Math.abs((await simulate(scenario, { runs: 500, seed: 5 })).winRates.red.rate - 0.7)).toBeLessThan(0.12);
});

test(
  "a proposal is named for its own ships, and a target that no line-up meets is said to be out of reach",
  LONG,
  async () => {
    const barge = { ...KESTREL, name: "Barge", weapons: [], tons: 1, crew: 1 };
    const proposals = await balance(duel(KESTREL, { ...KESTREL, name: "Old foe" }), {
      fleet: [barge],
      winRate: 0.05,
      seed: 1,
    });
    for (const { scenario, opponents } of proposals) expect(scenario.name).toBe(`Kestrel against ${opponents}`);
    const rate = proposals[0].simulation.winRates.red.rate;
    expect(shortfallOf(proposals, { winRate: 0.05 })).toMatch(/^A win rate of 5% is out of reach.*stronger/);
    expect(shortfallOf(proposals, { winRate: rate })).toBeUndefined();
    expect(shortfallOf(proposals, { winRate: rate, rounds: 900 })).toMatch(/^A fight of 900 rounds is out of reach/);
  },
);

test("a search for win rate arms a bare hull within its limits, and claims no proof", LONG, async () => {
  const slow = { ...KESTREL, helm: { id: "major", slot: 2 } };
  const optimize = { maximize: "winRate", rival: slow, free: ["weapons"], limits: { weaponCost: { max: 6000 } } };
  const brief = readBrief({ ...slow, weapons: [], optimize });
  const stopper = new AbortController();
  const onProgress = (tried) => tried === 20 && stopper.abort();
  const { ship, value, optimal } = await optimiseWinRate(brief, brief.rival, {
    seed: 1,
    signal: stopper.signal,
    onProgress,
  });
  expect([evaluateShip(ship).legal, optimal]).toEqual([true, false]);
  expect(evaluateShip(ship).stats.weaponCost.value).toBeLessThanOrEqual(6000);
  expect(value).toBeGreaterThan(0.6);
});

test("a party that always gets clear has a chase, and not a hopeless fight", async () => {
  const sides = [{ id: "red", players: true }];
  const chase = (speedKnots) => {
    const scenario = seaChase({ ...BRIG, speedKnots }, { ...FRIGATE, speedKnots: 6 }, { wind: 0, sides });
    return simulate(scenario, { runs: 20, seed: 1 });
  };
  const swift = await chase(24);
  expect(swift).toMatchObject({ wins: { red: 0, blue: 20 }, escapes: { red: 20, blue: 0 }, difficulty: null });
  expect(swift.hitPointsLeft.red[0]).toBe(0);
  expect(swift.verdict).toMatch(/^Chase: the party wins 0% and gets clear in 100%/);
  expect(await chase(1)).toMatchObject({ escapes: { red: 0 }, difficulty: "hopeless" });
});
