import fc from "fast-check";
import { expect, test } from "vitest";
import { fight } from "../../../test/battle.ts";
import { BOW, creature, SABRE } from "../../../test/creatures.ts";
import { aboardOne, CABIN } from "../../../test/decks.ts";
import { example } from "../../../test/lab.ts";
import { doorCostOf, walkingReach } from "../../decks/overlays.ts";
import { chartOf } from "../../decks/ship-plan.ts";

const FAR_ORC = { at: [11, 0] };

test("a step is 5 feet, diagonals included, and a walk can be split", () => {
  const { play, refuse, square } = aboardOne({ ann: { at: [0, 0] }, orc: FAR_ORC });
  expect(refuse("walk 7 4")).toBe("That is 35 ft of walking, and it has 30 ft left.");
  play("walk 4 4; walk 6 4");
  expect(square("ann")).toEqual([6, 4]);
  refuse("walk 7 4");
  play("dash; walk 1 4");
});

test("a shut door costs 5 feet more, and is left open", () => {
  const { play, refuse, view } = aboardOne({ ann: { at: [4, 2] }, orc: FAR_ORC });
  refuse("walk 10 2");
  expect(play("walk 9 2")).toMatch("Ann opens a door and walks to square 9, 2.");
  expect(view().decks[0].ships[0].levels[0].doors).toEqual([{ line: [8, 2, 8, 3], open: true }]);
});

test("a creature passes friends, is blocked by enemies, and ends on an empty square", () => {
  const friend = aboardOne({ ann: { at: [6, 2] }, bo: { at: [7, 2] }, orc: FAR_ORC });
  expect(friend.refuse("walk 7 2")).toMatch(/Someone is standing there/);
  friend.play("walk 8 2");
  expect(aboardOne({ ann: { at: [5, 2] }, orc: { at: [7, 2] } }).refuse("walk 8 2")).toBe("There is no way there.");
});

test("leaving an enemy's reach draws one attack a round, and moving within it draws none", () => {
  const { play, hp } = aboardOne({ ann: { at: [2, 2] }, bo: { at: [3, 1] }, orc: { at: [3, 2] } });
  play("walk 2 3");
  play("walk 1 3", 9, 4);
  expect(hp("ann")).toBe(33);
  play("end; walk 3 0");
  play("end; end; end; walk 2 2; walk 0 2", 1);
});

test("no attack is drawn by one who disengages or is moved by the GM, or from one who has only a bow", () => {
  const beside = (orc) => aboardOne({ ann: { at: [2, 2] }, orc: { at: [3, 2], ...orc } });
  const { play, refuse } = beside();
  play("disengage; walk 0 2");
  refuse("attack orc");
  beside().play("gm place ann 0 0");
  beside({ actions: [BOW] }).play("walk 0 2");
});

test("a longer reach is left later, and one who is felled stops there", () => {
  const { play, square } = aboardOne({
    ann: { at: [4, 2], hitPoints: 5 },
    bo: { at: [0, 0] },
    orc: { at: [5, 2], actions: [{ ...SABRE, reach: 10 }] },
  });
  play("walk 0 2", 15, 8);
  expect(square("ann")[0]).toBe(3);
});

test("a Large creature fills four squares, and squeezes through a door", () => {
  const { play, refuse, unit } = aboardOne({ ann: { at: [5, 1], size: "large" }, bo: { at: [4, 1] }, orc: FAR_ORC });
  expect(unit("ann").span).toBe(2);
  play("end");
  expect(refuse("walk 6 2")).toMatch(/Someone is standing there/);
  play("gm turn ann; walk 9 2");
  expect(unit("ann")).toMatchObject({ square: [9, 2], span: 2 });
});

test("a Huge one needs a way two squares wide", () => {
  const huge = { ann: { at: [4, 1], size: "huge" }, orc: FAR_ORC };
  expect(aboardOne(huge).refuse("walk 8 1")).toBe("There is no way there.");
  aboardOne(huge, { decks: [{ ...CABIN, doors: [[8, 1, 8, 3]] }] }).play("walk 8 1");
});

test("stairs are one step, and their ends are within reach of each other", () => {
  const decks = [{ ...CABIN, stairs: [{ x: 2, y: 2 }] }, { chassis: CABIN.chassis }];
  const { play, refuse, unit } = aboardOne({ ann: { at: [1, 2] }, orc: { at: [4, 2] } }, { decks });
  refuse("walk 7 2 deck 2");
  play("walk 2 2 deck 2; end; walk 3 2");
  expect(unit("ann")).toMatchObject({ level: 1, deck: "below" });
  refuse("attack ann");
  play("walk 2 2; attack ann", 1);
});

test("a walk to another deck names it as the board does", () => {
  const decks = [
    { ...CABIN, stairs: [{ x: 2, y: 2 }] },
    { chassis: CABIN.chassis, deckName: "Lower deck" },
  ];
  const { play } = aboardOne({ ann: { at: [1, 2] }, orc: FAR_ORC }, { decks });
  expect(play("walk 3 2 deck 2")).toMatch("Ann walks to square 3, 2 (Lower deck).");
  expect(play("walk 1 2 deck 1")).toMatch("Ann walks to square 1, 2 (Deck 1).");
});

test("standing up takes half its speed", () => {
  const { play, refuse } = aboardOne({ orc: FAR_ORC, ann: { at: [0, 0] } });
  play("gm condition ann prone; end");
  expect(refuse("walk 4 0")).toMatch(/15 ft left/);
});

test("a door is opened from beside it, and shut again", () => {
  const { play, refuse } = aboardOne({ ann: { at: [7, 2] }, orc: { at: [8, 2] } });
  expect(refuse("attack orc")).toMatch(/shut door/);
  play("open 8 2; attack orc", 1);
  play("shut 8 2; walk 5 2");
});

test("whoever walks from their post no longer works it, until they are back", () => {
  const people = { ann: { at: [11, 2], post: "helm" }, orc: { at: [0, 0] } };
  const { play, table } = aboardOne(people, { crewActions: true });
  const canMove = () => table.rules.moves({ ...table.state, turn: 2 }).feet;
  expect(canMove()).toBe(40);
  play("walk 10 2");
  expect(canMove()).toBe(0);
  play("walk 11 2");
  expect(canMove()).toBe(40);
});

function onOwnPlan(ship, square, speedFeet) {
  return fight({
    system: "astral",
    battle: [{ id: "red", side: "party", ship: { ...ship, company: undefined }, crew: 0, initiative: 1 }],
    characters: [{ id: "ann", aboard: "red", square, creature: creature({ speedFeet }) }],
  });
}

test.each([
  ["starship/wren", "5-feet"],
  ["starship/wren", "action"],
  ["astral/heron", undefined],
])("aboard %s, with doors at %s, a creature reaches the squares that `decks walk` does", (path, cost) => {
  const ship = { ...example(path), ...(cost && { rulings: { "starship.door-cost": cost } }) };
  const { survey } = chartOf(ship);
  const squares = [...survey[0].floor.filled.keys()].filter(
    (cell) => survey[0].floor.filled[cell] && !survey[0].blocked[cell],
  );
  const property = fc.property(fc.constantFrom(...squares), fc.integer({ min: 5, max: 60 }), (cell, feet) => {
    const from = survey[0].floor.square(cell);
    const { play, snapshot } = onOwnPlan(ship, from, feet);
    play("gm turn ann");
    const wanted = walkingReach(survey, 0, from, feet, doorCostOf(ship)).flatMap((reached, level) =>
      [...reached.keys()]
        .filter((each) => reached[each])
        .map((each) => String([level, survey[level].floor.square(each)])),
    );
    expect(
      snapshot()
        .walks.map(({ level, x, y }) => String([level, x, y]))
        .sort(),
    ).toEqual(wanted.sort());
  });
  fc.assert(property, { numRuns: 8 });
});

test("a square that is off the deck, or taken, is refused with its place", () => {
  expect(() => aboardOne({ ann: { at: [12, 0] } })).toThrow(/characters.*square.*between 0, 0 and 11, 4/s);
  expect(() => aboardOne({ ann: { at: [1, 0] }, orc: { at: [1, 0] } })).toThrow(/"ann" stands here already/);
});

test("a fallen character is dragged out of a doorway, for 10 feet", () => {
  const { play, refuse, square } = aboardOne({ ann: { at: [6, 2] }, bo: { at: [7, 2], level: 3 }, orc: FAR_ORC });
  expect(refuse("drag bo")).toMatch(/Only a fallen/);
  play("gm damage bo 40; drag bo");
  expect(["ann", "bo"].map(square)).toEqual([
    [7, 2],
    [6, 2],
  ]);
  expect(refuse("walk 2 0")).toMatch(/it has 20 ft left/);
});
