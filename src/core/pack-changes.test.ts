import { expect, test } from "vitest";
import { RULEBOOK } from "../systems/arcane/data/rulebook.ts";
import { clashesOf, packDifferences } from "./pack-changes.ts";

const wood = (name, fields, rulings) => ({ name, rulings, tables: { materials: [{ id: "wood", ...fields }] } });
const messages = (...packs) => clashesOf(RULEBOOK, packs).map(({ message }) => message);

test("two packs that set one field differently clash, and the later wins", () => {
  const packs = [wood("Ann's", { price: 900 }), wood("Bo's", { price: 2000 })];
  expect(messages(...packs)).toEqual([
    `"Ann's" and "Bo's" clash over price of the material wood (900 or 2,000). "Bo's" comes later, so it wins.`,
  ]);
  expect(RULEBOOK.catalog({ packs }).materials.get("wood").price).toBe(2000);
});

test("packs that agree, or set different fields, do not clash", () => {
  expect(messages(wood("A", { price: 900 }), wood("B", { price: 900, hardness: 2 }), wood("C", { slots: 1 }))).toEqual(
    [],
  );
});

test("packs clash over a ruling", () => {
  const ruling = (name, choice) => wood(name, {}, { "arcane.size-in-ac": choice });
  expect(messages(ruling("A", true), ruling("B", false))).toEqual([expect.stringContaining("clash over the ruling")]);
});

test("two versions of a pack differ in what was changed, added and dropped", () => {
  expect(
    packDifferences(RULEBOOK, wood("A", { price: 900, slots: 1 }), wood("A", { price: 950, hardness: 6 })),
  ).toEqual([
    { label: "Price of the material wood", was: "900", now: "950" },
    { label: "Slots of the material wood", was: "1", now: "not set" },
    { label: "Hardness of the material wood", was: "not set", now: "6" },
  ]);
});
