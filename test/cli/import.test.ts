import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { example, ROOT, workspace } from "./keelson.ts";

const VEHICLES = join(ROOT, "test/fixtures/import/vehicles.json");

test("import writes a file for each ship and nothing else, and names what it skips", () => {
  const { run, json, path } = workspace();
  const { status, stdout } = run("import", VEHICLES, "-o", "new/fleet");
  expect(status).toBe(0);
  expect(readdirSync(path("new/fleet"))).toEqual([
    "dream-ferry.2.yaml",
    "dream-ferry.yaml",
    "pike-courier.yaml",
    "reed-barge.yaml",
  ]);
  expect(stdout).toContain("Skipped Mud Hog.");
  expect(stdout).toContain("Type in before a battle: armorClass, hitPoints, damageThreshold and speedFeet.");
  expect(json("check", "new/fleet/pike-courier.yaml").stats.cost.value).toBe(22_500);
});

test("import replaces no file without --force", () => {
  const { run, read, folder } = workspace({ "reed-barge.yaml": "precious" });
  expect(run("import", VEHICLES, "-o", ".").status).toBe(2);
  expect([readdirSync(folder), read("reed-barge.yaml")]).toEqual([["reed-barge.yaml"], "precious"]);
});

test("a ship's name cannot lead out of the folder", () => {
  const { run, path } = workspace({ "a.json": '{"vehicle": [{"name": "../x", "vehicleType": "SHIP"}]}' });
  run("import", "a.json", "-o", "out");
  expect(readdirSync(path("out"))).toEqual(["x.yaml"]);
});

test.each([
  ['{"vehicle": [', /a\.json:1:\d+: /],
  ['{"spell": []}', /cannot import this\. It imports JSON: 5etools/],
  ['{"monster": []}', /no ship or creature/],
  ['{"vehicle": [{"name": "Cart"}]}', /Skipped Cart/],
])("%s exits 2", (text, message) => {
  expect(workspace({ "a.json": text }).run("import", "a.json", "-o", "out")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test("a PDF is told what can be imported", () => {
  const { status, stderr } = workspace({ "ship.pdf": "%PDF-1.4\n1 0 obj\n" }).run("import", "ship.pdf", "--list");
  expect(status).toBe(2);
  expect(stderr).toMatch(/^ship\.pdf: Keelson cannot import this/);
});

test("repair quotes 103 hull points at 103 days and 2,060 gp, beside Mending", () => {
  const { json } = workspace();
  expect(json("repair", example("astral/heron.yaml"), "--damage", "103")).toEqual({
    days: 103,
    cost: 2060,
    mendingHours: 14,
  });
  expect(json("repair", example("astral/heron.yaml"), "--damage", "0", "--weapon", "1=20")).toMatchObject({
    days: 20,
    cost: 200,
  });
  expect(json("repair", example("astral/heron.yaml"))).toEqual({ days: 0, cost: 0 });
});

const BESTIARY = join(ROOT, "test/fixtures/import/bestiary.json");
const SHORE = JSON.stringify({ monster: [{ name: "Lamp Keeper", source: "Shore", ac: [11], hp: { average: 9 } }] });

test("import writes a file for each creature, and names the original that a copy lacks", () => {
  const { run, json, path } = workspace();
  expect(run("import", BESTIARY, "-o", "crew").stdout).toMatch(/Skipped Old Marl.*"Lamp Keeper" from Shore/);
  expect(readdirSync(path("crew"))).toEqual(["reef-raider.yaml", "tide-witch.yaml"]);
  expect(json("check", "crew/reef-raider.yaml")).toMatchObject({
    stats: { armorClass: { value: 14 }, challenge: { value: 0.5 }, attacksPerTurn: { value: 2 } },
    actions: [{ name: "Gaff", toHit: 5, meanDamage: 7.5 }],
  });
});

test("the GM lists a file and picks from it, and an original in another file is not imported", () => {
  const { run, json, path } = workspace({ "shore.json": SHORE });
  expect(json("import", BESTIARY, "--list").entries).toMatchObject([{ challenge: 0.5 }, { name: "Tide Witch" }]);
  run("import", BESTIARY, "-o", "crew", "--originals", "shore.json", "--only", "old marl", "tide-witch");
  expect(readdirSync(path("crew"))).toEqual(["old-marl.yaml", "tide-witch.yaml"]);
  expect(run("import", BESTIARY, "-o", "more", "--only", "Tide Wich")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "Tide Witch"?'),
  });
});

test("a spell that was only a name is added with its caster's numbers", () => {
  const { run, json } = workspace();
  run("import", BESTIARY, "-o", ".");
  expect(json("spells", "tide-witch.yaml").spells.filter(({ known }) => known)).toMatchObject([
    { id: "lightning-bolt" },
  ]);
  run("spells", "tide-witch.yaml", "fire bolt", "--known", "-o", "armed.yaml");
  expect(json("check", "armed.yaml").actions).toMatchObject([
    { name: "Fire Bolt", toHit: 6, meanDamage: 11 },
    { name: "Lightning Bolt", dc: 14, meanDamage: 28 },
  ]);
});
