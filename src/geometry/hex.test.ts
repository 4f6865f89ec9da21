import { expect, test } from "vitest";
import { inArc } from "./arcs.ts";
import { hexAt, hexCentre, hexDistance, hexesWithin, liesBetween, sameHex, stepped } from "./hex.ts";

test("facings run clockwise from north", () => {
  expect([0, 1, 2, 3, 4, 5].map((facing) => stepped([0, 0], facing).join())).toEqual([
    "0,-1",
    "1,-1",
    "1,0",
    "0,1",
    "-1,1",
    "-1,0",
  ]);
});

test("a ring of radius r holds 6r hexes", () => {
  const hexes = hexesWithin([2, -7], 4);
  expect([0, 1, 4].map((radius) => hexes.filter((hex) => hexDistance([2, -7], hex) === radius).length)).toEqual([
    1, 6, 24,
  ]);
});

test("arcs agree with angles measured on the page", () => {
  for (const hex of hexesWithin([0, 0], 7).filter((other) => !sameHex(other, [0, 0]))) {
    const { x, y } = hexCentre(hex);
    for (let facing = 0; facing < 6; facing++) {
      const off = Math.abs((((Math.atan2(x, -y) * 180) / Math.PI - 60 * facing + 900) % 360) - 180);
      expect([inArc("face", [0, 0], facing, hex), inArc("wide", [0, 0], facing, hex)]).toEqual([
        off < 30.001,
        off < 90.001,
      ]);
    }
  }
});

test("a hex lies between two others when lines just either side of theirs both cross it", () => {
  for (const to of hexesWithin([0, 0], 4)) {
    const { x, y } = hexCentre(to);
    const crossed = (nudge) =>
      new Set(
        Array.from(
          { length: 400 },
          (_, step) => `${hexAt((x * step) / 400 - y * nudge, (y * step) / 400 + x * nudge)}`,
        ),
      );
    const [left, right] = [crossed(1e-6), crossed(-1e-6)];
    const expected = [...left].filter((hex) => right.has(hex) && hex !== "0,0" && hex !== `${to}`);
    const found = hexesWithin([0, 0], 5).filter((hex) => liesBetween(hex, [0, 0], to));
    expect(found.map(String).sort()).toEqual(expected.sort());
  }
});
