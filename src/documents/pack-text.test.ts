import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shipWithPack } from "../registry/house-rules.ts";
import { evaluateShip } from "../registry/ships.ts";
import { SYSTEMS } from "../registry/systems.ts";
import { packFields } from "./pack-fields.ts";
import { parsePack, readPack, writePack } from "./pack-text.ts";
import { revisePack } from "./revise.ts";
import { parseShip } from "./ship-text.ts";

const textsIn = (folder) =>
  readdirSync(`examples/${folder}`).map((name) => readFileSync(`examples/${folder}/${name}`, "utf8"));
const arcane = (tables) => () => parsePack(`keelson: 1\nsystem: arcane\nname: Ours\ntables:\n${tables}`, "ours.yaml");

test("an example pack is written and read back the same, and keeps its comments when changed", () => {
  for (const text of textsIn("packs")) {
    const { system, pack } = parsePack(text);
    expect(parsePack(writePack({ system, pack }))).toEqual({ system, pack });
    const renamed = { system, pack: { ...pack, name: "Renamed" } };
    expect(parsePack(revisePack(text, renamed))).toEqual(renamed);
    expect(revisePack(text, renamed).match(/# .*/g)).toEqual(text.match(/# .*/g));
  }
});

test.each([
  ["  materials:\n    - {id: wod, price: 5}", /ours.yaml:6:7: .*needs armorBonus and hardness. Or did you mean "wood"/],
  ["  materials:\n    - {id: wood, price: 5}\n    - {id: Wood, price: 6}", /ours.yaml:7:7: .*given twice/],
  ["  numbers:\n    - {id: base-armor-clas, value: 5}", /ours.yaml:6:7: .*Did you mean "base-armor-class"/],
  ["  modifications:\n    - {id: keel, summary: A keel., requires: [living-shp]}", /:6:.*requires: .*"living-ship"/],
  ["  materials:\n    - {id: wood, prise: 5}", /Did you mean "price"/],
])("a mistake in a pack is named with its line: %s", (tables, message) => {
  expect(arcane(tables)).toThrow(message);
});

test("a ship is not a pack, nor a pack a ship", () => {
  expect(() => parsePack(textsIn("arcane")[0])).toThrow("not a pack");
  expect(() => parseShip(textsIn("packs")[0])).toThrow("is a house-rule pack");
});

test.each(SYSTEMS)(
  "every open table of $id takes a new entry made of its listed fields",
  ({ id: system, rulebook }) => {
    const ships = textsIn(system).map((text) => parseShip(text));
    for (const [table, info] of Object.entries(rulebook.tables).filter(([, { closed }]) => !closed)) {
      const [model] = rulebook.catalog()[table].all;
      const needed = packFields(info).filter(({ required }) => required);
      const entry = { id: "constructor", ...Object.fromEntries(needed.map(({ name }) => [name, String(model[name])])) };
      const { pack } = readPack({ keelson: 1, system, name: "Ours", tables: { [table]: [entry] } });
      expect(rulebook.catalog({ packs: [pack] })[table].get("constructor").origins.id).toEqual({
        source: "pack",
        pack: "Ours",
      });
      for (const ship of ships)
        expect(evaluateShip(shipWithPack(ship, "Ours", pack)).legal).toBe(evaluateShip(ship).legal);
    }
  },
);
