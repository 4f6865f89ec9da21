import { expect, test } from "vitest";
import * as z from "zod";
import { amount, entry, fields, flag, listOf, money, oneOf, parseNumber, read, text, whole } from "./fields.ts";

test.each([
  ["30", 30],
  [" +3 ", 3],
  ["−2", -2],
  ["1,350", 1350],
  [".5", 0.5],
  ["1/4", 0.25],
  ["¼", 0.25],
  ["2½", 2.5],
  ["2 1/2", 2.5],
])("%j is the number %d", (typed, value) => {
  expect(parseNumber(typed)).toBe(value);
});

test.each(["", "1,5", "0,250", "1/0", "12 tons", "0x10", "1e3", "-", "1 2"])("%j is not a number", (typed) => {
  expect(parseNumber(typed)).toBeUndefined();
});

const ship = fields({
  name: text().optional(),
  crewMin: whole().optional(),
  tons: amount({ max: 100 }).optional(),
  gutted: flag().optional(),
  parts: listOf(entry({ id: oneOf("part", ["landing-water", "landing-land", "sails"]) })).optional(),
});

test("names and values are read however they are typed", () => {
  const typed = { NAME: 1942, "Crew Min": "24", Gutted: "Yes", tons: null, parts: " Landing (Water) " };
  expect(read(ship, typed)).toEqual({ name: "1942", crewMin: 24, gutted: true, parts: [{ id: "landing-water" }] });
});

test("control codes are dropped from text", () => {
  expect(read(text(), "\u001b[2JA\r\nB\u0007")).toBe("[2JA\nB");
});

test.each([
  [{ tonns: 3 }, 'tonns: Unknown field "tonns". Did you mean "tons"?'],
  [{ tonns: null }, 'Unknown field "tonns"'],
  [JSON.parse('{"__proto__": 1}'), 'Unknown field "__proto__"'],
  [{ tons: 1, Tons: 2 }, 'Tons: "tons" is given twice'],
  [{ tons: 101 }, "tons: The limit is 100, but this is 101."],
  [{ tons: "many" }, 'tons: Expected a number, but found "many".'],
  [{ crewMin: 2.5 }, "crewMin: Expected a whole number, but found 2.5."],
  [
    { parts: ["sails", "landing"] },
    'parts[2].id: Unknown part "landing". Did you mean "landing-water" or "landing-land"?',
  ],
  [{ parts: ["oars"] }, "Choose from landing-water, landing-land, sails."],
])("%j is refused", (data, message) => {
  expect(() => read(ship, data)).toThrow(message);
});

test("an amount may be written with its currency or a dash, but not in another currency", () => {
  const gold = money("gp", { min: -1000 });
  expect(["2,750 gp", "12GP", " 3 gold pieces", "–40"].map((typed) => read(gold, typed))).toEqual([2750, 12, 3, -40]);
  expect(() => read(gold, "5 silver")).toThrow("Give this in gp, not in silver.");
});

test.each([
  [z.enum(["port", "void"]), "sea", 'Expected "port" or "void", but found "sea".'],
  [z.literal(true), false, "Expected true, but found false."],
  [z.int().min(0), -3, "Must be at least 0, but is -3."],
  [z.number().positive(), 0, "Must be more than 0, but is 0."],
  [z.int().max(1000), 2000, "Must be at most 1,000, but is 2000."],
  [z.tuple([z.number(), z.number()]), [1], "Must have at least 2 items, but has 1."],
  [z.string().max(1), "abc", "Must have at most 1 character, but has 3."],
  [z.strictObject({}), { colour: 1 }, 'Unknown field "colour".'],
  [
    z.discriminatedUnion("by", [z.object({ by: z.literal("gm") })]),
    { by: "cat" },
    'by: Expected "gm", but found "cat".',
  ],
  [z.union([z.string(), z.int()]), [], "This cannot be a list."],
  [z.union([z.string(), z.int()]), undefined, "This is missing."],
])("a saved field that is damaged is refused in plain words: %#", (saved, data, message) => {
  expect(() => read(saved, data)).toThrow(message);
});

test("a saved field of the wrong kind is refused in plain words", () => {
  const saved = z.object({ round: z.int(), order: z.array(z.number()) });
  expect(() => read(saved, { round: "3", order: [] })).toThrow(
    'round: Expected a number, but found "3". Take off its quotes.',
  );
  expect(() => read(saved, { round: 2.5, order: [] })).toThrow("round: Expected a whole number, but found 2.5.");
  expect(() => read(saved, { round: 3 })).toThrow("order: This is missing. Give a list.");
});
