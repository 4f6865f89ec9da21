import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { SYSTEM_IDS } from "../registry/systems.ts";
import { shipJsonSchema } from "./json-schema.ts";
import { parseShip, writeShip } from "./ship-text.ts";

const validate = new Ajv({ strictTypes: false, strictTuples: false }).compile(shipJsonSchema());
const examples = SYSTEM_IDS.flatMap((system) =>
  readdirSync(`examples/${system}`).map((name) => `examples/${system}/${name}`),
);

test.each(examples)("%s passes the schema, as written and as saved", (file) => {
  const text = readFileSync(file, "utf8");
  for (const form of [text, writeShip(parseShip(text))]) {
    validate(parse(form));
    expect(validate.errors).toBeNull();
  }
});

test.each([
  { material: "wod" },
  { tonns: 3 },
  { modifications: ["sail"] },
  { rulings: { "arcane.hit-dice": "lucky" } },
])("the schema catches %j", (slip) => {
  expect(validate({ keelson: 1, system: "arcane", tons: 5, material: "wood", ...slip })).toBe(false);
});
