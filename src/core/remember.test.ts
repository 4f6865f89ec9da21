import { expect, test } from "vitest";
import { memoryOf, onceEach } from "./remember.ts";

test("an answer is worked out once for each object, even one that is undefined", () => {
  const asked = [];
  const nameOf = onceEach((ship) => {
    asked.push(ship);
    return ship.name;
  });
  const wren = { name: "Wren" };
  const hulk = {};
  expect([wren, hulk, wren, hulk].map(nameOf)).toEqual(["Wren", undefined, "Wren", undefined]);
  expect(asked).toEqual([wren, hulk]);
});

test("a memory of two forgets its oldest when a third comes", () => {
  const made = [];
  const remembered = memoryOf(2);
  for (const key of "abacba") remembered(key, () => [made.push(key)]);
  expect(made.join("")).toBe("abca");
});
