import { expect, test } from "vitest";
import { duel } from "../../../test/battle.ts";
import { creature } from "../../../test/creatures.ts";
import { aboardOne, aboardTwo, CABIN, hull, OPEN_DECK } from "../../../test/decks.ts";

const FACING = { ann: { at: [3, 3] }, orc: { at: [0, 4], aboard: "blue" } };

test("ships that come alongside are laid together, with everyone at their posts", () => {
  const people = { ann: { post: "helm" }, bo: {}, orc: { aboard: "blue" } };
  const { play, view, square } = aboardTwo(people, { feet: 40 });
  expect([view().decks, square("ann")]).toEqual([[], null]);
  expect(play("alongside blue")).toMatch(/Red and Blue lie together/);
  expect(view().decks).toMatchObject([
    {
      fight: true,
      ships: [
        { id: "red", at: [0, 0] },
        { id: "blue", at: [0, 5] },
      ],
    },
  ]);
  expect(square("ann")).toEqual([11, 2]);
  expect([square("bo")[1], square("orc")[1]]).toEqual([4, 0]);
});

test("on hexes it takes a grapple", () => {
  const characters = [
    { id: "ann", aboard: "red", creature: creature(), initiative: 2 },
    { id: "orc", aboard: "blue", creature: creature(), initiative: 1 },
  ];
  const { play, view } = duel({ at: [0, 0], characters });
  expect(view().decks).toEqual([]);
  play("grapple blue", 20, 1);
  expect(view().decks[0].fight).toBe(true);
});

test("a creature crosses the rail in one step, and its squares are then the other ship's", () => {
  const { play, unit } = aboardTwo(FACING);
  expect(play("walk 3 6")).toBe("Ann crosses to Blue, at square 3, 1.");
  play("walk 3 3 aboard red");
  expect(unit("ann")).toMatchObject({ aboard: "red", feetLeft: 0 });
});

test("closed hulls are joined at one place only", () => {
  const decks = [
    {
      ...CABIN,
      entrances: [
        [2, 5, 3, 5],
        [2, 0, 3, 0],
      ],
    },
  ];
  const { play, refuse } = aboardTwo({ ann: { at: [7, 4] }, orc: { at: [7, 0], aboard: "blue" } }, { decks });
  expect(refuse("attack orc")).toMatch(/wall/);
  refuse("walk 3 0 aboard blue");
  play("walk 2 0 aboard blue");
});

test("a ship that pulls away strands her boarders, who fight on", () => {
  const { play, refuse, view } = aboardTwo({ ...FACING, bo: { at: [11, 2] } });
  play("walk 3 5; gm turn red; retreat blue 40; gm turn ann");
  expect(refuse("walk 3 4 aboard red")).toMatch(/not alongside/);
  expect(view().decks.map(({ fight }) => fight)).toEqual([false, true]);
  play("gm set red hit-points 0");
  expect(view().over).toBe(false);
});

test("a ship is captured when enemies stand on her and none of her own do", () => {
  const { play, unit, view } = aboardTwo(FACING);
  play("gm damage orc 40");
  expect(view().over).toBe(false);
  play("gm turn ann; walk 3 5");
  expect([unit("blue").status, view().winner]).toEqual(["captured", "party"]);
});

test("a mutiny needs only one ship", () => {
  const { play, view, unit } = aboardOne({ ann: {}, orc: {} });
  expect(view().decks[0].fight).toBe(true);
  play("attack orc", 2);
  play("gm damage ann 40");
  expect([unit("red").status, view().winner]).toEqual(["captured", "foe"]);
});

test("crews alone keep to their one roll a round, unless the GM asks for squads", () => {
  const { play, view } = aboardTwo({}, { red: { crew: 8 }, blue: { crew: 8 } });
  expect(view().decks).toEqual([]);
  play("gm crews squads");
  expect(view().characters.map(({ members }) => members)).toEqual([4, 4, 4, 4]);
});

test("when no ship is left, officers who hold a prize beat those who cling to a wreck", () => {
  const company = { members: [{ name: "Mate", creature: creature() }] };
  const spare = {
    id: "spare",
    side: "party",
    ship: hull([OPEN_DECK], { company, crew: 1 }),
    at: [0, 5],
    initiative: 0,
  };
  const battle = [
    { id: "red", side: "party", ship: hull([OPEN_DECK], { crew: 1 }), at: [0, 0], initiative: 2 },
    { id: "blue", side: "foe", ship: hull([OPEN_DECK], { company, crew: 1 }), at: [5, 0], initiative: 1 },
    spare,
  ];
  const { play, view } = aboardTwo({}, { battle });
  play("gm place blue-mate 1 1 aboard red; gm set red crew 0; gm move spare 500 0; gm set blue hit-points 0");
  play("gm set spare hit-points 0");
  expect(view().winner).toBe("foe");
});

test("boarders cut in on the near side of a hull whose only entrance is on the far one", () => {
  const decks = [{ chassis: [{ x: 0, y: 0, w: 9, h: 5 }], entrances: [[2, 5, 3, 5]] }];
  const { square } = aboardTwo({ ann: {}, orc: { aboard: "blue" } }, { decks });
  expect([square("ann"), square("orc")[1]]).toEqual([[2, 4], 0]);
});

test("a Large creature that is given no square starts where it need not squeeze", () => {
  const { unit } = aboardTwo({ ann: { size: "large" }, orc: { aboard: "blue" } });
  expect(unit("ann").span).toBe(2);
});

test("the toughest stands at the gangway", () => {
  const decks = [{ chassis: [{ x: 0, y: 0, w: 9, h: 5 }], entrances: [[2, 5, 3, 5]] }];
  const { square } = aboardTwo({ ann: { hitPoints: 20 }, bo: { hitPoints: 60 }, orc: { aboard: "blue" } }, { decks });
  expect(square("bo")).toEqual([2, 4]);
});
