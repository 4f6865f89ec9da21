import fc from "fast-check";
import { expect, test } from "vitest";
import { Grid } from "./grid.ts";
import { outlines, smoothOutline, withProw } from "./outline.ts";
import { squaresOf } from "./squares.ts";

const [place, side] = [fc.integer({ min: 0, max: 9 }), fc.integer({ min: 1, max: 7 })];
const rects = fc.array(fc.record({ x: place, y: place, w: side, h: side }), { minLength: 1, maxLength: 6 });

/** Points along each of a path's curves. */
function pointsOn(path) {
  return path
    .split(/[ML]/)
    .slice(1)
    .flatMap((curve) => {
      const [x0, y0, x1, y1, x2, y2] = curve.match(/-?[\d.]+/g).map(Number);
      const along = (t, from, by, to) => (1 - t) ** 2 * from + 2 * t * (1 - t) * by + t ** 2 * to;
      return [0, 0.25, 0.5, 0.75, 1].map((t) => [along(t, x0, x1, x2), along(t, y0, y1, y2)]);
    });
}

function windingAround([x, y], points) {
  return points.reduce((sum, [x2, y2], at) => {
    const [x1, y1] = points.at(at - 1);
    const crosses = y1 <= y !== y2 <= y && x1 + ((y - y1) / (y2 - y1)) * (x2 - x1) > x;
    return crosses ? sum + Math.sign(y2 - y1) : sum;
  }, 0);
}

test("the smooth outline encloses every square, corners and all", () => {
  fc.assert(
    fc.property(rects, fc.constantFrom(0.24, 0.42), fc.boolean(), (list, margin, prow) => {
      const curves = outlines(new Grid(list)).map((loop) =>
        pointsOn(smoothOutline(prow ? withProw(loop) : loop, margin)),
      );
      const corners = list
        .flatMap(squaresOf)
        .flatMap(([x, y]) => [0.01, 0.99].flatMap((dx) => [0.01, 0.99].map((dy) => [x + dx, y + dy])));
      expect(corners.filter((at) => curves.reduce((sum, curve) => sum + windingAround(at, curve), 0) <= 0)).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test("a narrow bow is drawn out to a point on the keel, and a broad one is left blunt", () => {
  const [narrow, broad] = [2, 6].map((h) => withProw(outlines(new Grid([{ x: 0, y: 0, w: 5, h }]))[0]));
  expect(narrow.filter(([x]) => x > 5).map(([, y]) => y)).toEqual([1]);
  expect(broad).toHaveLength(4);
});
