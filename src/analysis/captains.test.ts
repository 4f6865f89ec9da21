import { expect, test } from "vitest";
import { brawl } from "../../bench/brawler.ts";
import { encounter } from "../../test/astral.ts";
import { duel as hexDuel } from "../../test/battle.ts";
import { against, example, examples, pair, unmanned } from "../../test/lab.ts";
import { LONG } from "../../test/long.ts";
import { TEMPERAMENT_IDS } from "../battle/captain/temperament.ts";
import { loadReadyScenario, scenarioIds } from "../cli/battle/scenario-files.ts";
import { systemOf } from "../registry/systems.ts";
import { handOver, suggest } from "../table/captains.ts";
import { Table } from "../table/table.ts";
import { duel } from "./even-fight.ts";
import { arenaOf, diceOfRun, fight } from "./fight.ts";
import { simulate } from "./simulation.ts";

const armed = (system) => examples(system).filter(({ weapons }) => weapons.length > 0);
const [KESTREL, HERON] = [example("wildspace/kestrel"), example("astral/heron")];

function shareWon(system, rival, runs) {
  const wins = armed(system)
    .map(unmanned)
    .map((ship) => against(duel(ship, ship), rival, runs).red);
  return wins.reduce((sum, each) => sum + each) / (runs * wins.length);
}

/** A volley is shorthand for the best that several commands could do, so it is not among those picked. */
function atRandom(battle, rules, dice) {
  const options = rules.options(battle).filter((option) => option.do !== "volley");
  return options[dice.roll(1, options.length) - 1];
}

test.each([
  ["wildspace", 30],
  ["astral", 300],
])("in %s it beats random commands 95 times in 100", LONG, (system, runs) => {
  expect(shareWon(system, atRandom, runs)).toBeGreaterThanOrEqual(0.95);
});

test("it beats a captain who just closes and fires 60 times in 100", () => {
  expect(shareWon("wildspace", brawl, 100)).toBeGreaterThanOrEqual(0.6);
});

/** Plays a battle in which each command is checked, and none carries on the straight move before it. */
function expectFairPlay(scenario, run) {
  const arena = arenaOf(scenario);
  let last = "";
  function play(battle, command, dice) {
    const refusal = arena.rules.check(battle, command);
    if (refusal) throw new Error(`${scenario.name}: ${JSON.stringify(command)}: ${refusal}`);
    if (command.do === last && /^(forward|back|approach|retreat)$/.test(last))
      throw new Error(`${scenario.name} splits a move.`);
    last = command.do;
    arena.rules.play(battle, command, dice);
  }
  return fight({ ...arena, rules: { ...arena.rules, play } }, diceOfRun(3, run));
}

test.each(["wildspace", "astral"])(
  "in %s every temperament gives only legal commands, and few fights are drawn",
  LONG,
  (system) => {
    let [run, draws] = [0, 0];
    for (const red of armed(system)) {
      for (const blue of examples(system)) {
        for (const id of TEMPERAMENT_IDS) {
          const more = {
            crewActions: run % 3 === 0,
            morale: run % 5 === 0,
            ...(system === "wildspace" &&
              run % 7 < 3 && {
                asteroids: [
                  [0, 0],
                  [1, 0],
                  [-1, 1],
                  [0, 2],
                ],
              }),
          };
          const scenario = pair(
            system,
            { ship: red, captain: { id } },
            { ship: blue, captain: { flee: run % 11 === 0 } },
            more,
          );
          draws += Number(expectFairPlay(scenario, run++).draw !== undefined);
        }
      }
    }
    expect(draws / run).toBeLessThan(0.1);
  },
);

// The way to win Over the Bar is to get clear, which the tests of its own captains count.
const FIGHTS = scenarioIds().filter((id) => id !== "over-the-bar");

test.each(FIGHTS)("%s is a real fight of about six rounds, or fifteen at sea", LONG, async (id) => {
  const scenario = loadReadyScenario(id);
  for (let run = 0; run < 20; run++) expectFairPlay(scenario, run);
  const { medianRounds, winRates, draws } = await simulate(scenario, { runs: 200, seed: 1 });
  expect(scenario.morale).toBe(true);
  expect(medianRounds).toBeLessThanOrEqual(scenario.system === "sail" ? 15 : id === "the-lighthouse" ? 7 : 6);
  expect(draws).toBeLessThan(10);
  expect(winRates.party.rate).toBeGreaterThan(0.35);
  expect(winRates.party.rate).toBeLessThan(0.95);
});

test.each([
  ["no-harm", "wildspace", { ship: { ...KESTREL, overrides: { damageThreshold: 500 } } }, 3],
  ["no-harm", "astral", { ship: { ...HERON, damageThreshold: 900 } }, 3],
  ["no-closing", "wildspace", { ship: { ...KESTREL, helm: "none" } }, 12],
  ["unseen", "astral", { ship: HERON, hidden: true }, 1],
])("a fight that cannot end is soon a draw: %s in %s", (cause, system, entry, most) => {
  const { draw, rounds } = expectFairPlay(pair(system, entry, entry), 0);
  expect(draw).toBe(cause);
  expect(rounds).toBeLessThanOrEqual(most);
});

test.each([
  ["class F", { maneuverability: "F", helm: { id: "minor", slot: 1 } }],
  ["class G", { maneuverability: "F", crew: 1 }],
  ["very fast", { overrides: { speed: 40 } }],
])("a %s ship turns about and closes from far off", (_name, changes) => {
  const far = { ship: { ...KESTREL, weapons: [], helm: "none" }, at: [150, 200] };
  expect(expectFairPlay(pair("wildspace", { ship: { ...KESTREL, ...changes } }, far), 0).battle.winner).toBe("red");
});

test("a ship that is told to flee gets away from a slower one", () => {
  const prey = { ship: { ...KESTREL, weapons: [], helm: { id: "major", slot: 9 } }, captain: { flee: true } };
  expect(expectFairPlay(pair("wildspace", { ship: KESTREL }, prey), 0).battle.units[1].status).toBe("gone");
});

test.each([
  ["wildspace", KESTREL, [0, -1]],
  ["astral", HERON, [150, 0]],
])("in %s what is hidden changes no choice", (system, ship, at) => {
  const firstTurn = (secrets, lurkers) => {
    const blue = { ship: { ...ship, ...secrets }, at, initiative: 1, hidden: ["hit-points", "weapons"] };
    const scenario = pair(system, { ship, initiative: 20 }, blue);
    const battle = [
      ...scenario.battle,
      ...lurkers.map((place) => ({ ...scenario.battle[1], id: "lurker", side: "blue", at: place, hidden: ["ship"] })),
    ];
    const table = Table.setUp({ ...scenario, battle }, 1);
    table.begin([10, 5]);
    return handOver(table).entries.map(({ commands }) => commands);
  };
  expect(
    firstTurn({ weapons: [], overrides: { damageThreshold: 400, hitPoints: 9000 }, damage: 8000 }, [[0, 2]]),
  ).toEqual(firstTurn({}, []));
});

test("it holds a shot that cannot pass the threshold, and says why it takes another", () => {
  const ship = { ...KESTREL, weapons: ["light-ballista", "medium-catapult"] };
  const table = Table.setUp(
    pair(
      "wildspace",
      { ship, initiative: 20 },
      { ship: { ...KESTREL, overrides: { damageThreshold: 21 } }, at: [0, 1], initiative: 1 },
    ),
    1,
  );
  table.begin();
  expect(suggest(table)).toEqual({
    commands: [{ do: "fire", weapon: 2, target: "blue" }],
    reason: expect.stringContaining("medium catapult"),
  });
  expect(
    handOver(table)
      .entries.flatMap(({ commands }) => commands)
      .filter((it) => it.do === "fire"),
  ).toHaveLength(1);
});

test.each([
  ["a speed that is not whole", { ship: { ...HERON, speedFeet: 2.5, weapons: [], hitPoints: 2000 }, at: [0, 0] }, {}],
  [
    "no rule for escaping",
    { ship: { ...HERON, speedFeet: 90, weapons: [] }, at: [0, 0], captain: { flee: true } },
    { fillIns: false },
  ],
])("an astral ship with %s still ends its turns", (_name, red, more) => {
  const scenario = pair("astral", red, { ship: { ...HERON, speedFeet: 0, weapons: [] }, at: [9, 0] }, more);
  expect(expectFairPlay(scenario, 0).commands).toBeLessThan(500);
});

/** The orders that red's captain gives in its first turn. */
function firstTurn({ table }) {
  const given = [];
  while (table.view("gm").active === "red") {
    const { commands } = suggest(table);
    given.push(...commands);
    table.do(commands);
  }
  return given;
}

test("a captain bursts to bring a weapon into range, and saves the burst when it has no need of it", () => {
  // Speed 4 and a range of 2 reach 6 hexes, and 8 with the burst.
  const red = { weapons: ["heavy-ballista"], features: ["burst-of-speed"] };
  const verbs = (at) => firstTurn(hexDuel({ red, blue: { weapons: [] }, at })).map((command) => command.do);
  expect(verbs([0, -8]).slice(0, 3)).toEqual(["burst", "forward", "fire"]);
  expect(verbs([0, -5])).not.toContain("burst");
});

test("a captain without a map bursts to close a long gap", () => {
  const orders = firstTurn(encounter({ red: { features: ["burst-of-speed"] }, blue: { weapons: [] }, feet: 1000 }));
  expect(orders.slice(0, 2)).toEqual([{ do: "burst" }, { do: "approach", target: "blue", feet: 60 }]);
});

test("a captain swings a turret onto the enemy, and fires it in the same turn", () => {
  const red = { helm: "none", weapons: [{ id: "cannon", facing: 1, turret: true }] };
  expect(firstTurn(hexDuel({ red, at: [0, -2] })).slice(0, 2)).toEqual([
    { do: "rotate", weapon: 1, facing: 0 },
    { do: "fire", weapon: 1, target: "blue" },
  ]);
});

test.each([
  ["wildspace", KESTREL],
  ["astral", HERON],
])("in %s, a ship with every feature is played fairly", LONG, (_system, ship) => {
  const features = systemOf(ship.system)
    .rulebook.catalog()
    .features.all.map(({ id }) => id);
  for (let run = 0; run < 40; run++) expectFairPlay(duel({ ...ship, features }, { ...ship, features }), run);
});
