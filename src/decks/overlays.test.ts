import { expect, test } from "vitest";
import { wren } from "../../test/wren.ts";
import { doorCostOf, spread, walkingReach } from "./overlays.ts";
import { chartOf } from "./ship-plan.ts";

const counts = (reach) => reach.map((cells) => cells.filter(Boolean).length);
const bare = { stations: [], entrances: [] };
const corridor = {
  ...bare,
  chassis: [{ x: 0, y: 0, w: 20, h: 1 }],
  walls: [],
  doors: [
    [2, 0, 2, 1],
    [4, 0, 4, 1],
  ],
};
const walk = (ship, from, feet) => counts(walkingReach(chartOf(ship).survey, 0, from, feet, doorCostOf(ship)));

test.each([
  ["free", 7],
  ["5-feet", 5],
  ["action", 4],
  ["bonus-action", 4],
])("30 feet down a passage with two doors that cost %s reaches %i squares", (cost, squares) =>
  expect(walk(wren({ ...corridor, rulings: { "starship.door-cost": cost } }), [0, 0], 30)).toEqual([squares]),
);

test("an open door costs nothing", () => {
  expect(walk(wren({ ...corridor, openDoors: corridor.doors }), [0, 0], 30)).toEqual([7]);
});

test("a diagonal is one step, and nobody stands on equipment", () => {
  expect(walk(wren(bare), [1, 1], 5)).toEqual([9]);
  expect(walk(wren(), [1, 1], 1000)).toEqual([31]);
});

test("fire stops at a shut door or hatch, and passes open doors and stairs", () => {
  const fire = (changes) => counts(spread(chartOf(wren(changes)).survey, 0, [2, 2]));
  const lowerDecks = [{ chassis: [{ x: 0, y: 0, w: 3, h: 3 }] }];
  expect(fire({})).toEqual([16]);
  expect(fire({ openDoors: [[4, 1, 4, 2]] })).toEqual([32]);
  expect(fire({ lowerDecks, stairs: [{ id: "hatch", x: 1, y: 2 }] })).toEqual([16, 0]);
  expect(fire({ lowerDecks, stairs: [{ x: 1, y: 2 }] })).toEqual([16, 9]);
});
