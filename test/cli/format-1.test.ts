// What format 1 stored must open, whole, for ever. If one of these fails, add a migration: never change the file.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { upgraded } from "../../src/core/migrations.ts";
import { parseShip, writeShip } from "../../src/documents/ship-text.ts";
import { ROOT, workspaceFrom } from "./keelson.ts";

const FROZEN = `${ROOT}/test/fixtures/format-1`;

test.each([
  ["arcane", { hullCost: 60 * 1350 }],
  ["wildspace", { hitPoints: 300 }],
  ["astral", { hitPoints: 250, armorClass: 15 }],
  ["starship", {}],
  ["sail", { speedKnots: 9 + 1, supplies: 50 - 3 - 5 }],
])("a ship of the %s rules opens, and saving it loses nothing", (system, numbers) => {
  const text = readFileSync(`${FROZEN}/${system}.yaml`, "utf8");
  expect(parse(writeShip(parseShip(text), "yaml"))).toMatchObject(upgraded(parse(text)));
  const { legal, stats } = workspaceFrom(FROZEN).json("check", `${system}.yaml`);
  expect(legal).toBe(true);
  for (const [id, value] of Object.entries(numbers)) expect(stats[id].value).toBe(value);
});

test("a scenario starts", () => {
  const { run, json } = workspaceFrom(FROZEN);
  run("battle", "new", "scenario.yaml", "-o", "fight.json");
  expect(Object.keys(json("battle", "show", "fight.json").ships)).toEqual(["kestrel", "revenue-cutter"]);
});

test("a battle stands where it was left, with its undo and redo, and plays on", () => {
  const { run, json } = workspaceFrom(FROZEN);
  const standing = () => json("battle", "show", "battle-wildspace.json");
  expect(standing().ships.cutter.hitPoints).toBe(180 - 4 - 9 - 6);
  run("battle", "redo", "battle-wildspace.json");
  expect(standing().active).toBe("cutter");
  for (const _ of ["end", "fire"]) run("battle", "undo", "battle-wildspace.json");
  expect(standing().ships.cutter.hitPoints).toBe(180);
  expect(run("battle", "do", "battle-astral.json", "end").status).toBe(0);
});

test("a campaign keeps its day, its purse and its voyage", () => {
  const { run, json } = workspaceFrom(FROZEN);
  expect(json("campaign", "show", "campaign.json")).toMatchObject({ day: 5, purse: { gp: 5000 } });
  run("campaign", "redo", "campaign.json");
  expect(run("campaign", "log", "campaign.json").stdout).toContain("Undone");
  expect(run("campaign", "advance", "campaign.json", "5").stdout).toContain("the Rock");
});

test("a backup unpacks into files that open", () => {
  const { run, json, path } = workspaceFrom(FROZEN);
  expect(run("unpack", "backup.zip", "-o", "out").stderr).toBe("");
  expect(readdirSync(path("out"))).toHaveLength(9);
  expect(json("check", "out/hammership.yaml").stats.hullCost.value).toBe(61 * 1350);
  expect(json("battle", "show", "out/first-blood.json").ships.cutter.hitPoints).toBe(161);
  expect(json("campaign", "show", "out/frozen-waters.json").day).toBe(5);
});

test("a battle that sail ships were converted for plays on under the rules that it began with", () => {
  const { run, json } = workspaceFrom(FROZEN);
  const file = "battle-sail-converted.json";
  // Her gun became a cannon of 8d10.
  expect(run("battle", "do", file, "fire 1 at blue; back 1", "--dice", "15,5,5,5,5,5,5,5,5").status).toBe(0);
  expect(json("battle", "show", file).ships).toMatchObject({ red: { at: [0, 0] }, blue: { hitPoints: 90 - 40 } });
});
