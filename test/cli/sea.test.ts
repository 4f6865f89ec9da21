import { expect, test } from "vitest";
import { workspace } from "./keelson.ts";

const BRIG = `keelson: 1
system: sail
name: Brig
hull: 10
structure: 200
speedKnots: 9
crew: 60
shipwright: 14
supplies: 50
guns: [{pounds: 9, count: 13}, {pounds: 6, position: chase}]
`;

const FILES = {
  "brig.yaml": BRIG,
  "sea.yaml": `keelson: 1
system: sail
wind: "0"
battle:
  - {id: red, side: pirates, ship: brig.yaml, at: [0, 0], facing: 2, initiative: 20}
  - {id: blue, side: navy, ship: brig.yaml, at: [2, 2], facing: 2, initiative: 10}
`,
};

test("a battle at sea is fought on the command line", () => {
  const { run, json } = workspace(FILES);
  run("battle", "new", "sea.yaml", "-o", "b.json");
  expect(run("battle", "do", "b.json", "forward 5").status).toBe(1);
  expect(run("battle", "do", "b.json", "forward 2; Broadside Starboard at blue round", "--dice", "14,4,4").status).toBe(
    0,
  );
  const { ships, wind } = json("battle", "show", "b.json");
  expect(wind).toBe(0);
  expect(ships.blue).toMatchObject({
    hitPoints: 200 - 7 * 6,
    crew: 60,
    guns: { port: 6, starboard: 7, chase: 1, aft: 0 },
  });
  expect(run("battle", "show", "b.json").stdout).toMatch(
    /wind blows from the north[\s\S]*Starboard battery +reloading/,
  );
});

test("sail ships muster into a battle at sea, and bring its damage home", () => {
  const { run, json, read } = workspace(FILES);
  run("campaign", "new", "log.json");
  run("campaign", "add", "log.json", "brig.yaml");
  run("campaign", "muster", "log.json", "brig", "--enemy", "penny-whistle", "-o", "fight.yaml");
  expect(read("fight.yaml")).toMatch(/^system: sail$/m);
  run("battle", "new", "fight.yaml", "-o", "b.json");
  run("battle", "do", "b.json", "gm set brig hit-points 150; gm effect brig rigging 2");
  expect(run("campaign", "aftermath", "log.json", "b.json").stdout).toMatch(
    /with 50 damage and 2\s+critical\s+effects/,
  );
  expect(json("odds", "brig.yaml", "--refit", "reinforced-hull").duel.low).toBeGreaterThan(0.5);
});

test("a ship mustered against her namesake is told apart from her", () => {
  const { run, json } = workspace(FILES);
  run("campaign", "new", "log.json");
  run("campaign", "add", "log.json", "brig.yaml");
  run("campaign", "muster", "log.json", "brig", "--enemy", "brig.yaml", "-o", "fight.yaml");
  run("battle", "new", "fight.yaml", "-o", "b.json");
  const { ships } = json("battle", "show", "b.json");
  expect([ships.brig.name, ships["brig-2"].name]).toEqual(["Brig", "Brig 2"]);
});
