import { expect, test } from "vitest";
import { isMeantForKeelson, readUnknownFile } from "./unknown-file.ts";

const PDF = "%PDF-1.4\n1 0 obj\n";
const BROKEN = "keelson: 2\nweapons: [bombard\ncrew: 3";

function read(name, text) {
  return readUnknownFile(Buffer.from(text), name, "Not ours.");
}

test.each([[PDF], [[0xff, 0xfe, 0x80]]])("a file of another kind is refused without a parser's words", (held) => {
  expect(() => read("ship.pdf", held)).toThrow(/^ship\.pdf: Not ours\.$/);
});

test.each(["a.yaml", "a.YML", "a.json"])("%s keeps its line and cause when it is broken", (name) => {
  expect(() => read(name, BROKEN)).toThrow(/^a\.\w+:3:1: This is not valid YAML/);
});

test.each(["a.txt", "my.ships/a"])("%s may be notes or broken YAML, so both are said", (name) => {
  expect(() => read(name, BROKEN)).toThrow(/: Not ours\.\n.*:3:1: This is not valid YAML/);
});

test("sound data is read under any name", () => {
  expect(read("a.bak", "keelson: 2").data).toEqual({ keelson: 2 });
});

test("a ship that lacks its first line is still meant for Keelson, and notes are not", () => {
  expect([{ keelson: 2 }, { system: "astral" }, { kind: "creature" }].every(isMeantForKeelson)).toBe(true);
  expect(["Buy rope.", ["rope"], { Monday: "buy rope" }].some(isMeantForKeelson)).toBe(false);
});
