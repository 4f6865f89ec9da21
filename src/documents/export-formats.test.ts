import { readFileSync } from "node:fs";
import { decodeHTML } from "entities";
import { describe, expect, test } from "vitest";
import { CHECKS, importedName, PRINTED } from "../../test/export-checks.ts";
import { astralShip, exportOf, HOSTILE_NAMES, pagesOf, printedText } from "../../test/exports.ts";
import { LONG } from "../../test/long.ts";
import { exampleShips } from "../cli/ships/examples.ts";
import { readShip } from "../registry/ships.ts";
import { FORMATS } from "./export-formats.ts";
import { fileNameFor } from "./file-name.ts";
import { importVehicles } from "./foreign/import.ts";
import { parseShip } from "./ship-text.ts";

const WORDED = ["pdf", "5etools", "foundry", "homebrewery", "text"];

async function wordsOf(ship, format, options?) {
  const written = await exportOf(ship, format, options);
  return format === "pdf" ? printedText(written) : written;
}

test.each(exampleShips())("the example $system $id exports in every format that is text", async ({ file }) => {
  const ship = parseShip(readFileSync(file, "utf8"));
  for (const format of Object.keys(FORMATS).filter((id) => !PRINTED.includes(id)))
    CHECKS[format](await exportOf(ship, format), ship.name);
});

const MORE_HOSTILE = "[[/r 1d6]] @UUID[Actor.a]{b} &Reference[prone] @everyone *a* `b` [c](d) $[e] :: \\page";

describe.each([...HOSTILE_NAMES, MORE_HOSTILE])("the name %s", (name) => {
  const weapons = [{ name, bonus: 2, damage: "1d6", range: 50, damageType: name.slice(0, 39).trim(), text: name }];
  const ship = astralShip({ name, lengthFeet: 30, weapons, traits: [{ name, text: name }], notes: `a\n${name}` });
  const plain = astralShip({
    ...ship,
    name: "A",
    weapons: [{ ...weapons[0], name: "A", damageType: "a", text: "A" }],
    traits: [{ name: "A", text: "A" }],
    notes: "a\nA",
  });

  test("prints as it is", LONG, async () => {
    const { runs } = pagesOf(await exportOf(ship, "pdf", { notes: true }))[0];
    expect(
      runs
        .map(({ text }) => text)
        .join("")
        .replaceAll(" ", ""),
    ).toContain(name.replaceAll(" ", ""));
  });

  test("adds no tag and no HTML to 5etools, and comes back whole", async () => {
    const [text, tame] = [
      await exportOf(ship, "5etools", { notes: true }),
      await exportOf(plain, "5etools", { notes: true }),
    ];
    const shown = (json) => JSON.stringify(JSON.parse(json), (key, value) => (key === "foundryFlags" ? 0 : value));
    const markup = (json) => shown(json).match(/\{@\w+|[<>]|\{\{/g);
    expect(markup(text)).toEqual(markup(tame));
    expect(JSON.parse(text)._meta.sources[0].json).toMatch(/^[a-z0-9-]{6,}$/i);
    expect(importedName(text)).toBe(name);
  });

  test("adds no HTML and no enricher to Foundry, and comes back whole", async () => {
    const text = await exportOf(ship, "foundry", { notes: true });
    const { system, items } = JSON.parse(text);
    for (const html of [system.details.biography.value, ...items.map((item) => item.system.description.value)]) {
      expect(html.replace(/<\/?(p|h3)>/g, "")).not.toMatch(/[<>]/);
      expect(decodeHTML(html)).not.toMatch(/\[\[|[@&]\w+\[/);
      expect(decodeHTML(html).replaceAll("\u2060", "")).toContain(name);
    }
    for (const item of items) expect(item.name).not.toMatch(/<[a-z/]/i);
    expect(importVehicles(text).ships[0]).toMatchObject({ name, weapons: [{ name }] });
  });

  test("adds no block, HTML or Markdown to Homebrewery", async () => {
    const markup = async (each) =>
      (await exportOf(each, "homebrewery")).replace(/&#\d+;/g, "").match(/[\\`*_{}[\]<>#|$^\n]|::/g);
    expect(await markup(ship)).toEqual(await markup(plain));
    expect(decodeHTML(await exportOf(ship, "homebrewery", { notes: true }))).toContain(`## ${name}\n`);
  });

  test("is no command, mention, roll or formatting in a chat", async () => {
    const text = await exportOf(ship, "text", { notes: true });
    expect(text).not.toMatch(/^[/=]|<[a-z/@]|@\w|\[\[|\]\(|\{[{@]|[*_`]/im);
    if (name !== MORE_HOSTILE) expect(text.replaceAll("\u2060", "")).toContain(`Ship: ${name}\n`);
  });

  test("is text in a drawing, and a safe name for a file", async () => {
    expect(await exportOf(ship, "svg", { notes: true })).not.toContain("<b>");
    for (const { extension } of Object.values(FORMATS))
      expect(fileNameFor(name, extension)).toMatch(/^[\p{L}\p{N}][\p{L}\p{N}-]*(\.[a-z5]+)+$/u);
  });
});

const lance = { id: "storm-lance", name: "Storm lance" };
const ARMED_BY_A_PACK = {
  astral: [{ hitPoints: 90 }, { bonus: 7, damage: "7d8", range: 300 }],
  wildspace: [
    { tons: 10, material: "thick-wood", maneuverability: "C", helm: { id: "major", slot: 2 } },
    { size: "light", range: 3, arc: "full", toHit: 7, damage: "7d8" },
  ],
  arcane: [
    { tons: 10, material: "wood", helm: "minor" },
    { size: "light", crew: 1, price: 100 },
  ],
};

test.each(Object.keys(ARMED_BY_A_PACK))("a pack's new %s weapon is in every export", LONG, async (system) => {
  const [fields, numbers] = ARMED_BY_A_PACK[system];
  const packs = [{ name: "Our table", tables: { weapons: [{ ...lance, ...numbers }] } }];
  const ship = readShip({ keelson: 1, system, ...fields, packs, weapons: ["storm-lance"] });
  for (const format of WORDED) {
    const words = await wordsOf(ship, format);
    for (const shown of ["Storm lance", "Our table", numbers.damage ?? ""]) expect(words, format).toContain(shown);
  }
  for (const format of ["5etools", "foundry"])
    expect(importVehicles(await exportOf(ship, format)).ships[0].weapons).toMatchObject([{ name: "Storm lance" }]);
  const weaponsDrawn = async (each) => /class="weapons">(.*?)<g class="labels"/s.exec(await exportOf(each, "svg"))[1];
  expect(await weaponsDrawn(ship)).toContain("rotate");
  expect(await weaponsDrawn({ ...ship, weapons: [] })).not.toContain("rotate");
});

test("a pack's new starship weapon is in every export that has words", async () => {
  const ship = readShip({
    keelson: 1,
    system: "starship",
    packs: [{ name: "Our table", tables: { weapons: [{ ...lance, bay: "missile-bay", price: 50 }] } }],
    chassis: [{ x: 0, y: 0, w: 8, h: 4 }],
    stations: [{ id: "missile-bay", x: 0, y: 0, w: 2, h: 2, weapons: ["storm-lance"] }],
  });
  for (const format of WORDED) expect(await wordsOf(ship, format), format).toContain("Storm lance");
});

test.each(WORDED)("her notes go to %s only when asked for, and never go to a chat", async (format) => {
  const ship = astralShip({ lengthFeet: 30, notes: "The cook is a spy." });
  expect((await wordsOf(ship, format, { notes: true })).includes("is a spy")).toBe(format !== "text");
  expect(await wordsOf(ship, format)).not.toContain("is a spy");
});

test("a long ship takes several Homebrewery pages, each a closed block", async () => {
  const traits = Array.from({ length: 6 }, (_, index) => ({ name: `Saga ${index}`, text: "word ".repeat(600) }));
  const markdown = await exportOf(astralShip({ traits }), "homebrewery");
  const pages = markdown.split("\n\\page\n\n");
  expect(pages.length).toBeGreaterThan(3);
  for (const page of pages) expect(page).toMatch(/^\{\{monster,frame,wide\n[^{}]+\n\}\}\n$/);
  expect(markdown.match(/word/g)).toHaveLength(3600);
});
