import fc from "fast-check";
import { expect, test } from "vitest";
import { Floor } from "../geometry/floor.ts";
import { acrossKeel, edgeNear, runOf, spanOf, trailOf } from "./stroke.ts";

test("a click marks the nearest side of a square", () => {
  expect(edgeNear([3.9, 1.4])).toEqual({ x: 4, y: 1, w: 0, h: 1 });
  expect(edgeNear([-0.5, -0.1])).toEqual({ x: -1, y: 0, w: 1, h: 0 });
});

test("a wall follows the grid line that a shaky stroke runs most along", () => {
  expect(runOf({ from: [6.1, 1.9], to: [0.8, 3.2] })).toEqual({ x: 1, y: 2, w: 5, h: 0 });
});

test("a rectangle can be dragged from any corner", () => {
  expect(spanOf({ from: [2.5, 3.5], to: [-0.5, 1.5] })).toEqual({ x: -1, y: 1, w: 4, h: 3 });
});

test("a painted hull is one piece, however fast the pointer goes", () => {
  const along = fc.integer({ min: -200, max: 200 }).map((tenths) => tenths / 10);
  const point = fc.tuple(along, along);
  fc.assert(
    fc.property(point, fc.array(point), point, (from, via, to) => {
      const floor = new Floor(trailOf({ from, via, to }));
      expect(floor.rooms().all).toHaveLength(1);
      for (const [x, y] of [from, ...via, to]) expect(floor.has(Math.floor(x), Math.floor(y))).toBe(true);
    }),
  );
});

test("a mark's mirror image lies as far from the keel on the other side", () => {
  expect(acrossKeel({ x: 3, y: 0, w: 2, h: 1 }, 2.5)).toEqual({ x: 3, y: 4, w: 2, h: 1 });
});
