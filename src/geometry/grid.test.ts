import fc from "fast-check";
import { expect, test } from "vitest";
import { Grid } from "./grid.ts";
import { outlines } from "./outline.ts";
import { edgesOf, joinedLines, squaresOf } from "./squares.ts";

const [place, side] = [fc.integer({ min: -6, max: 6 }), fc.integer({ min: 1, max: 5 })];
const rects = fc.array(fc.record({ x: place, y: place, w: side, h: side }), { maxLength: 10 });
const lines = fc.array(
  fc.tuple(place, place, place, fc.boolean()).map(([a, b, c, up]) => (up ? [a, b, a, c] : [b, a, c, a])),
);

test("a grid is the union of its rectangles, and its outlines enclose just that", () => {
  fc.assert(
    fc.property(rects, (list) => {
      const [grid, union] = [new Grid(list), new Set(list.flatMap(squaresOf).map(String))];
      expect(grid.rects().flatMap(squaresOf).map(String).sort()).toEqual([...union].sort());
      const shoelace = outlines(grid).flatMap((loop) =>
        loop.map(([x, y], at) => loop.at(at - 1)[0] * y - x * loop.at(at - 1)[1]),
      );
      expect([grid.count, shoelace.reduce((sum, part) => sum + part / 2, 0)]).toEqual([union.size, union.size]);
    }),
  );
});

test("joined lines cover every edge but the gaps, once", () => {
  fc.assert(
    fc.property(lines, lines, (walls, gaps) => {
      const edges = (list) => list.flatMap(edgesOf).map(String);
      const expected = new Set(edges(walls).filter((edge) => !edges(gaps).includes(edge)));
      expect(edges(joinedLines(walls, gaps)).sort()).toEqual([...expected].sort());
    }),
  );
});
