import fc from "fast-check";
import { expect, test } from "vitest";
import { duel } from "../../test/battle.ts";
import { LONG } from "../../test/long.ts";
import { InputError } from "../core/input-error.ts";
import { Host } from "../table/host.ts";
import { parseBattle, writeBattle } from "./battle-text.ts";

const { table, play } = duel({ sides: [{ id: "navy", dice: "typed" }] });
play("forward 3; grapple blue; fire 1 at blue; end", 20, 1, 15, 6, 6, 6);
play("gm add {id: ann, aboard: red, armorClass: 12, hitPoints: 9}");
table.do([{ do: "fire", weapon: 1, target: "red" }]);
const TEXT = writeBattle(table.record);

function pathsIn(node, path = []) {
  const inner =
    node && typeof node === "object" ? Object.keys(node).flatMap((key) => pathsIn(node[key], [...path, key])) : [];
  return path.length > 0 ? [path, ...inner] : inner;
}

test("a file with any one value damaged is refused clearly, or can still be played", LONG, () => {
  const junk = fc.constantFrom(undefined, null, -1, 0.5, 99, "x", "", true, [], {}, "__proto__.x");
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(JSON.parse(TEXT))), junk, (path, value) => {
      const data = JSON.parse(TEXT);
      path.slice(0, -1).reduce((node, key) => node[key], data)[path.at(-1)] = value;
      try {
        const opened = parseBattle(JSON.stringify(data));
        opened.finish([]);
        do {
          opened.rules.picture(opened.view("players"));
          new Host(opened).gmSnapshot();
          opened.log("players");
        } while (opened.undo());
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).not.toMatch(/Invalid |Too (small|big):|Unrecognized/);
      }
    }),
    { numRuns: 400 },
  );
});

test("a step that does not follow from the last is named", () => {
  expect(() => parseBattle(TEXT.replace('"before":300,"after":282', '"before":299,"after":282'), "f.json")).toThrow(
    /f.json: journal\[2\].*hitPoints/,
  );
});

test("a newer version, a scenario and a cut-off file each say what they are", () => {
  expect(() => parseBattle(TEXT.replace(/"keelson": \d+/, '"keelson": 99'))).toThrow(/newer/);
  expect(() => parseBattle("keelson: 1\nbattle: []")).toThrow(/not a battle in progress/);
  expect(() => parseBattle(TEXT.slice(0, 500))).toThrow(/damaged/);
});

test("a saved creature that has lost what a typed one may leave out is named", () => {
  expect(() => parseBattle(TEXT.replace(',"actions":[]', ""))).toThrow(/creature\.actions.*missing/);
});
