import { expect, test } from "vitest";
import { duel } from "../../../test/battle.ts";
import { creature } from "../../../test/creatures.ts";
import { aboardOne, aboardTwo, CABIN } from "../../../test/decks.ts";

const APART = { ann: { at: [7, 2] }, orc: { at: [0, 0] } };

/** The squares of a ship's top deck on which something lies, as "x y". */
function marked({ view }, kind, id = "red", viewer = "gm") {
  const [level] = view(viewer).decks.flatMap(({ ships }) => ships.find((ship) => ship.id === id)?.levels ?? []);
  return (level.hazards.find((hazard) => hazard.kind === kind)?.squares ?? []).flatMap(({ x, y, w, h }) =>
    Array.from({ length: w * h }, (_, index) => `${x + (index % w)} ${y + Math.floor(index / w)}`),
  );
}

test("a fire spreads a square a round, and a wall and a shut door stop it", () => {
  const game = aboardOne(APART);
  game.play("gm hazard red 10 2 fire");
  expect(marked(game, "fire")).toHaveLength(9);
  game.play("end; end; end");
  expect(marked(game, "fire")).toHaveLength(20);
  game.play("end; end; end");
  expect(marked(game, "fire")).toHaveLength(20);
  game.play("open 8 2");
  expect(marked(game, "fire")).toContain("7 2");
});

test("a breach takes its whole room at once, and the next when the door is opened", () => {
  const game = aboardOne(APART);
  game.play("gm hazard red 11 0 breach");
  expect(marked(game, "breach")).toHaveLength(20);
  game.play("open 8 2");
  expect(marked(game, "breach")).toHaveLength(60);
  game.play("end", 4);
  expect(game.hp("orc")).toBe(36);
});

test("flames burn whoever starts a turn in them or walks into them, and resistance counts", () => {
  const { play, hp } = aboardOne({ ann: { at: [3, 2] }, orc: { at: [6, 2], resistances: ["fire"] } });
  play("gm hazard red 6 2 fire");
  play("walk 5 1", 6);
  play("end", 5);
  expect([hp("ann"), hp("orc")]).toEqual([34, 38]);
});

test("a creature beside a fire can put it out with an action, at DC 11", () => {
  const game = aboardOne({ ann: { at: [4, 2] }, bo: { at: [4, 3] }, cy: { at: [0, 4] }, orc: { at: [0, 0] } });
  game.play("gm hazard red 6 2 fire; quench", 10);
  expect(marked(game, "fire")).toHaveLength(9);
  game.refuse("quench");
  game.play("gm turn cy");
  expect(game.refuse("quench")).toMatch(/No fire/);
  game.play("gm turn bo; quench", 11);
  expect(marked(game, "fire")).toEqual([]);
});

test("the players are not told of a fire that they cannot see, and the GM can clear it", () => {
  const game = aboardOne(APART, { sides: [{ id: "party", players: true }] });
  game.play("gm hazard red 10 2 fire");
  expect(marked(game, "fire", "red", "players")).toEqual([]);
  expect(JSON.stringify(game.table.log("players"))).not.toMatch(/fire/);
  game.play("gm hazard red 11 3 sound");
  expect(marked(game, "fire")).toEqual([]);
});

test("a critical hit lands on the plan: indoors it opens a breach, and those beside it take 2d6", () => {
  const decks = [
    {
      chassis: [{ x: 0, y: 0, w: 2, h: 2 }],
      entrances: [
        [0, 0, 1, 0],
        [0, 2, 1, 2],
      ],
    },
  ];
  const red = { crew: 5, weapons: ["ballista"] };
  const people = { ann: { at: [0, 0] }, orc: { at: [0, 0], aboard: "blue" } };
  const game = aboardTwo(people, { decks, red, loaded: true, crews: "roll" });
  game.play("gm turn red; fire 1 at blue", 20, 5, 5, 5, 5, 5, 5, 3, 4);
  expect([game.unit("blue").hitPoints, game.hp("orc"), game.hp("ann")]).toEqual([170, 33, 40]);
  expect([marked(game, "breach", "blue").length, marked(game, "breach").length]).toEqual([4, 0]);
});

test("on hexes, a ship's own fire has a place on her plan for as long as it burns", () => {
  const characters = [
    { id: "ann", aboard: "red", creature: creature(), initiative: 2 },
    { id: "orc", aboard: "blue", creature: creature(), initiative: 1 },
  ];
  const game = duel({ at: [0, 0], characters, blue: { plan: { decks: [{ ...CABIN, deckName: "Gun deck" }] } } });
  game.play("grapple blue", 20, 1);
  expect(game.play("gm effect blue fire 3")).toMatch(/The fire is at square \d+, \d+ aboard Blue \(Gun deck\)\./);
  expect(marked(game, "fire", "blue").length).toBeGreaterThan(0);
  game.play("gm effect blue fire 0");
  expect(marked(game, "fire", "blue")).toEqual([]);
});

test("one at an open rail can be shoved overboard, and leaves the deck", () => {
  const people = { ann: { at: [3, 1] }, orc: { at: [3, 0] }, orc2: { at: [3, 2] } };
  const { play, refuse, unit } = aboardTwo(people);
  expect(refuse("overboard orc2")).toMatch(/not at an open rail/);
  play("overboard orc", 15, 5);
  expect(unit("orc")).toMatchObject({ aboard: null, square: null, hitPoints: 40 });
});
