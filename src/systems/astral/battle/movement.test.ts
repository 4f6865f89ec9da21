import { expect, test } from "vitest";
import { encounter, HERON } from "../../../../test/astral.ts";
import { roundsToMeet } from "./view.ts";

test("a ship splits its speed among approaches and retreats, and can go no further", () => {
  const { play, refuse, unit } = encounter();
  play("approach blue 30; retreat blue 5");
  expect(unit("red").at).toEqual([25, 0]);
  expect(refuse("approach blue 6")).toContain("5 ft of its move left");
  play("end; end; approach blue");
  expect(unit("red").at).toEqual([65, 0]);
});

test("among three ships, a move runs straight at the one it names", () => {
  const { play, unit } = encounter({ others: [{ id: "green", side: "navy", ship: HERON, at: [300, 400] }] });
  play("approach green 40");
  expect(unit("red").at).toEqual([24, 32]);
});

test("an approach stops at its target, and a ship can pull away again the way it came", () => {
  const { play, unit } = encounter({ feet: 20 });
  play("approach blue 40");
  expect(unit("red")).toMatchObject({ at: [20, 0], speedLeft: 20 });
  play("retreat blue 20");
  expect(unit("red").at).toEqual([0, 0]);
});

test("a ship pulls alongside from as far as its speed and 5 feet", () => {
  expect(encounter({ feet: 45 }).play("alongside blue")).toContain("is alongside");
  expect(encounter({ feet: 46 }).refuse("alongside blue")).toContain("That takes 41 ft");
});

test("two ships of speed 40 meet from 500 feet in 7 rounds", () => {
  const { view, unit } = encounter({ feet: 500 });
  expect(roundsToMeet(view(), unit("red"), unit("blue"))).toBe(7);
});

test("a ship escapes only from beyond 1,000 feet, and from nothing faster", () => {
  expect(encounter({ feet: 1000 }).refuse("escape")).toContain("within 1,000 ft");
  expect(encounter({ feet: 1001, blue: { speedFeet: 45 } }).refuse("escape")).toContain("faster");
  const { play, view } = encounter({ feet: 1001 });
  play("escape");
  expect(view().winner).toBe("navy");
});
