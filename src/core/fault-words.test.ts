import { expect, test } from "vitest";
import * as z from "zod";
import { read } from "./fields.ts";

test.each([
  [z.enum(["port", "void"]), "sea", 'Expected "port" or "void", but found "sea".'],
  [z.literal(true), false, "Expected true, but found false."],
  [z.int().min(0), -3, "Must be at least 0, but is -3."],
  [z.number().positive(), 0, "Must be more than 0, but is 0."],
  [z.int().max(1000), 2000, "The limit is 1,000, but this is 2000."],
  [z.tuple([z.number(), z.number()]), [1], "Must have at least 2 items, but has 1."],
  [z.string().max(1), "abc", "Must have at most 1 character, but has 3."],
  [z.number(), "1,350", 'Expected a number, but found "1,350". Take off its quotes.'],
  [z.number(), "+3", 'Expected a number, but found "+3". Take off its quotes.'],
  [z.strictObject({ round: z.int().optional() }), { rond: 1 }, 'Unknown field "rond". Did you mean "round"?'],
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
