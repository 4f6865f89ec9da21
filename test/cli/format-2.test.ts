// What format 2 stored must open, whole, for ever. If one of these fails, add a migration: never change the file.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { upgraded } from "../../src/core/migrations.ts";
import { readLink } from "../../src/documents/link.ts";
import { parseShip, writeShip } from "../../src/documents/ship-text.ts";
import { evaluateShip } from "../../src/registry/ships.ts";
import { ROOT, workspaceFrom } from "./keelson.ts";

const FROZEN = `${ROOT}/test/fixtures/format-2`;

test.each(["arcane", "wildspace", "astral", "starship", "sail"])(
  "a ship of the %s rules opens, and saving her loses nothing",
  (system) => {
    const text = readFileSync(`${FROZEN}/${system}.yaml`, "utf8");
    expect(parse(writeShip(parseShip(text), "yaml"))).toMatchObject(upgraded(parse(text)));
    expect(evaluateShip(parseShip(text)).legal).toBe(true);
  },
);

test("a character keeps her spells and traits, in her file and in a link", () => {
  const { run, json, read } = workspaceFrom(FROZEN);
  run("share", "open", read("link-creature.txt"), "-o", "linked.yaml");
  for (const file of ["creature.yaml", "linked.yaml"])
    expect(run("check", file).stdout).toMatch(/Ness.*Sea legs.*Sling.*Shatter.*Magic Missile/s);
  expect(json("picture", "creature.yaml").pictures).toMatchObject([{ missing: false, width: 32 }]);
});

test("a scenario starts on the decks, and its link holds everyone", () => {
  const { run, json, read } = workspaceFrom(FROZEN);
  run("battle", "new", "scenario.yaml", "-o", "fight.json");
  expect(json("battle", "show", "fight.json").characters.ness).toMatchObject({ aboard: "plover", hitPoints: 20 });
  expect(readLink(read("link-scenario.txt")).scenario).toMatchObject({
    battle: [{ ship: { name: "Plover", company: { members: [{ name: "Wick" }] } } }, { cargo: { wine: 2 } }],
    characters: [{ creature: { name: "Ness" }, player: "Bo" }, { creature: { name: "Brute" } }],
  });
});

test("a deck fight stands where it was left, with its undo and redo", () => {
  const { run, json } = workspaceFrom(FROZEN);
  const standing = () => json("battle", "show", "battle-decks.json");
  expect(standing()).toMatchObject({
    active: "ness",
    ships: { shrike: { hitPoints: 200 - 7 - 8 - 9 } },
    characters: { brute: { hitPoints: 30 - (2 + 3 + 4 + 3) }, ness: { square: [5, 3] } },
  });
  run("battle", "redo", "battle-decks.json");
  expect(standing().active).toBe("plover-wick");
  for (const _ of ["end", "use"]) run("battle", "undo", "battle-decks.json");
  expect(standing().characters.brute.hitPoints).toBe(30);
});

test("a battle at sea stands where it was left, and plays on", () => {
  const { run, json } = workspaceFrom(FROZEN);
  // Six 9-pounders each rolled 4 + 4 + 8 against Hull 9, and raked her.
  const fluyt = { hitPoints: 260 - 6 * Math.round((16 - 9) * 1.5) };
  expect(json("battle", "show", "battle-sea.json").ships).toMatchObject({ widow: { at: [3, 0] }, fluyt });
  expect(run("battle", "redo", "battle-sea.json").status).toBe(0);
  expect(run("battle", "auto", "battle-sea.json").status).toBe(0);
});

test("a campaign keeps its chart, tables, party, cargo, prize and the battle that lies in wait", () => {
  const { run, json } = workspaceFrom(FROZEN);
  const campaign = (verb, ...words) => run("campaign", verb, "campaign.json", ...words).stdout.replace(/\s+/g, " ");
  expect(json("campaign", "show", "campaign.json")).toMatchObject({ day: 3, purse: { gp: 1500 } });
  expect(campaign("show")).toMatch(
    /2 tons of glassware, 6 tons of lamp oil and 3 tons of spices.*snuffer.*7 of 20 hit/,
  );
  expect(campaign("chart")).toMatch(/Wreckers' Hollow.*The False Light/);
  campaign("redo");
  expect(campaign("market", "marigold")).toContain("pepper");
  expect(campaign("load-tables", "tables.yaml")).toContain("The Spice Coast");
});

test("a backup unpacks into files that open, with their picture", () => {
  const { run, json, path } = workspaceFrom(FROZEN);
  expect(run("unpack", "backup.zip", "-o", "out").stderr).toBe("");
  expect(readdirSync(path("out"))).toHaveLength(11);
  expect(json("picture", "out/ness.yaml").pictures).toMatchObject([{ missing: false }]);
  expect(json("campaign", "show", "out/the-dark-lamp.json").day).toBe(3);
});
