// Checks exports with the code that 5etools itself runs on homebrew.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { BraceCheck, BrewCleanerHtml, DataTester, EscapeCharacterCheck, Uf, Um } from "5etools-utils";
import { UtilAjv } from "5etools-utils/lib/UtilAjv.js";
import { decodeHTML } from "entities";
import { beforeEach, expect, test, vi } from "vitest";
import { workspace } from "../../../test/cli/keelson.ts";
import { astralShip, exportOf, HOSTILE_NAMES } from "../../../test/exports.ts";
import { exampleShips } from "../../cli/ships/examples.ts";
import { parseShip } from "../ship-text.ts";

const SCHEMAS = "node_modules/5etools-utils/schema/brew";

/** Its own tester would download this part, which describes maps. Here it admits nothing. */
const MAP_SCHEMA = {
  $id: "https://raw.githubusercontent.com/TheGiddyLimit/plutonium-scenes/main/test/schema/shared.json",
  $defs: { wallArray: false, lightArray: false },
};

const validator = UtilAjv.getValidator().addSchema(MAP_SCHEMA);
const idOf = (file) => pathToFileURL(file).href;
// The schemas refer to each other by relative paths.
for (const file of Uf.listJsonFiles(SCHEMAS)) validator.addSchema({ ...Uf.readJsonSync(file), $id: idOf(file) });

beforeEach(() => void vi.spyOn(Um, "info").mockReturnValue());

/** Its cleaner cuts out HTML, and tells of each text before and after. It also spells out entities, which loses nothing. */
function cutsIn(file) {
  const { messages } = BrewCleanerHtml.getFileMessages({ file });
  return messages.filter((message) => {
    const [, before, after] = message.split("\n");
    return decodeHTML(before) !== after;
  });
}

async function faultsIn(text) {
  const file = workspace({ "ship.json": text }).path("ship.json");
  const checks = [new BraceCheck(), new EscapeCharacterCheck()];
  DataTester.register({ dataTesters: checks });
  await DataTester.pRun(file, checks);
  validator.validate(idOf(`${SCHEMAS}/homebrew.json`), JSON.parse(text));
  return [
    ...(validator.errors ?? []).map(({ instancePath, message }) => `${instancePath} ${message}`),
    ...checks.map((check) => check.getMessage()).filter(Boolean),
    ...cutsIn(file),
  ];
}

test.each(exampleShips())("5etools accepts the example $system $id", async ({ file }) => {
  const ship = parseShip(readFileSync(file, "utf8"));
  expect(await faultsIn(await exportOf(ship, "5etools", { notes: true }))).toEqual([]);
});

const gun = { name: "Gun", bonus: 2, damage: "1d6", range: 50 };
const worded = (text) => ({
  name: text,
  notes: text,
  traits: [{ name: text, text }],
  weapons: [{ ...gun, name: text, text, damageType: text }],
});

test.each([
  ["no numbers", { armorClass: undefined, hitPoints: undefined, speedFeet: undefined, crew: undefined }],
  ["zeros", { damageThreshold: 0, speedFeet: 0, crew: 0, cargoTons: 0, cost: 0 }],
  ["fractions", { speedFeet: 4.5, cargoTons: 0.25, cost: 0.005, lengthFeet: 7.5, weapons: [{ ...gun, price: 0.005 }] }],
  ["two weapons alike", { weapons: [gun, gun] }],
  ["a weapon that is only a name", { weapons: [{ name: "Ram" }] }],
  ...[...HOSTILE_NAMES, "Ω", "a {", "a\tb\r\nc"].map((text) => [`the words ${JSON.stringify(text)}`, worded(text)]),
])("5etools accepts a ship with %s", async (_, fields) => {
  expect(await faultsIn(await exportOf(astralShip(fields), "5etools", { notes: true }))).toEqual([]);
});

test.each([
  ['"hp": 250', '"hp": 250.5', /hull\/hp must be integer/],
  ['"name": "Heron"', '"name": "{@b Heron"', /Mismatched braces/],
  ['"name": "Heron"', '"name": "<b>Heron"', /Sanitized/],
])("5etools refuses an export once %s becomes %s", async (sound, spoilt, fault) => {
  const text = await exportOf(astralShip(), "5etools");
  expect((await faultsIn(text.replace(sound, spoilt))).join("\n")).toMatch(fault);
});
