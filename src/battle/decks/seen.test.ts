import { expect, test } from "vitest";
import { aboardOne, aboardTwo, OPEN_DECK } from "../../../test/decks.ts";
import { WATCHER } from "../../table/seats.ts";

const sides = [{ id: "party", players: true }];

test("the players know nothing of a creature behind a shut door, until it is opened", () => {
  const { play, snapshot, unit } = aboardOne({ ann: { at: [7, 2] }, orc: { at: [10, 2] } }, { sides });
  play("end; walk 9 2; dodge");
  expect(JSON.stringify(snapshot(WATCHER))).not.toMatch(/\borc/i);
  expect(snapshot(WATCHER).view.decks[0].ships[0].levels[0].unlit).toEqual([{ x: 8, y: 0, w: 4, h: 5 }]);
  play("gm turn ann; open 8 2");
  expect(unit("orc", "players")).toMatchObject({ square: [9, 2], hitPoints: null });
});

test("two ships that differ only behind a shut door look the same", () => {
  const shown = (cabin, at) => {
    const blue = { plan: { decks: [{ ...OPEN_DECK, ...cabin }] } };
    const people = {
      ann: { at: [0, 0], player: "Ann" },
      orc: { at: [0, 4], aboard: "blue" },
      orc2: { at, aboard: "blue" },
    };
    return aboardTwo(people, { sides, blue }).snapshot({ kind: "player", name: "Ann" });
  };
  const other = {
    rooms: [{ name: "Vault", x: 9, y: 0 }],
    furniture: [{ id: "chest", x: 9, y: 0 }],
    walls: [
      [8, 0, 8, 5],
      [10, 0, 10, 2],
    ],
  };
  expect(shown(other, [9, 4])).toEqual(shown({}, [11, 0]));
});

test("a room that has been entered is remembered, but not who is in it", () => {
  const blue = { plan: { decks: [{ ...OPEN_DECK, rooms: [{ name: "Vault", x: 9, y: 0 }] }] } };
  const { play, snapshot } = aboardTwo(
    { ann: { at: [7, 2], aboard: "blue" }, orc: { at: [10, 2], aboard: "blue" } },
    { sides, blue },
  );
  expect(JSON.stringify(snapshot(WATCHER))).not.toMatch(/Vault/);
  play("open 8 2; shut 8 2");
  const { view } = snapshot(WATCHER);
  expect(view.decks[0].ships[1].plan.decks[0].rooms).toHaveLength(1);
  expect(view.characters.map(({ id }) => id)).toEqual(["ann"]);
});

test("after the ships part, the players see an enemy's open deck from their own, but not from a cabin", () => {
  const seenFrom = (at) => {
    const people = { ann: { at }, orc: { at: [0, 4], aboard: "blue" }, orc2: { at: [10, 0], aboard: "blue" } };
    const { play, snapshot } = aboardTwo(people, { sides });
    play("gm turn red; retreat blue 40");
    return snapshot(WATCHER).view.characters.map(({ id }) => id);
  };
  expect(seenFrom([0, 0])).toEqual(["ann", "orc"]);
  expect(seenFrom([10, 0])).toEqual(["ann"]);
});
