import { expect, test } from "vitest";
import { amount, entry, fields, flag, listOf, money, oneOf, read, text, whole } from "./fields.ts";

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
