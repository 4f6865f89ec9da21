import { expect, test } from "vitest";
import { SABRE } from "../../../test/creatures.ts";
import { aboardTwo } from "../../../test/decks.ts";
import { cloneBattle } from "../clone.ts";

/** Armor Class 12, 10 hit points, and +5 for 1d8+3. */
const HAND = { armorClass: 12, hitPoints: 10, actions: [SABRE] };
const BOMB = {
  id: "bomb",
  save: "con",
  dc: 13,
  damage: "2d6",
  type: "poison",
  half: true,
  range: 60,
  area: { sphere: 5 },
};

function against(crew, ann = {}) {
  const game = aboardTwo({ ann: { at: [3, 4], hitPoints: 900, ...ann } }, { blue: { crew, company: { hands: HAND } } });
  game.play("gm place blue-squad-1 3 0");
  return game;
}

test("60 hands and 240 each make six squads", () => {
  const { view } = aboardTwo({ ann: {} }, { red: { crew: 60 }, blue: { crew: 240 } });
  expect(view().characters.map(({ members }) => members)).toEqual([null, ...Array(6).fill(10), ...Array(6).fill(40)]);
});

test("one blow fells one hand at most, and the ship's crew is the less for it", () => {
  const { play, unit } = against(5, { actions: [{ ...SABRE, damage: "30" }] });
  expect(play("attack blue-squad-1", 15)).toMatch("One blow fells only one hand, so 20 of its 30 damage is wasted.");
  expect([unit("blue-squad-1").members, unit("blue").crew]).toEqual([4, 4]);
});

test("a blow that a hand can take wastes nothing", () => {
  const { play } = against(5, { actions: [{ ...SABRE, damage: "10" }] });
  expect(play("attack blue-squad-1", 15)).not.toMatch("wasted");
});

test("an area wears down every member, who all stand until it has felled them", () => {
  const { play, unit } = against(5, { at: [0, 0], actions: [BOMB] });
  play("use bomb at 3 5", 3, 3, 2);
  expect(unit("blue-squad-1")).toMatchObject({ members: 5, hitPoints: 20 });
  play("gm turn ann; use bomb at 3 5", 4, 4, 19);
  expect(unit("blue").crew).toBe(0);
});

test("an area fells no more hands than it has squares", () => {
  const { play, unit } = against(240, { at: [0, 0], actions: [{ ...BOMB, damage: "30" }] });
  play("gm place blue-squad-1 1 2; use bomb at 1 7", 2);
  // A radius of 5 feet holds five centres.
  expect(unit("blue").crew).toBe(235);
});

test("of a squad of 40, only the eight who could stand around a creature strike at it", () => {
  const { play, hp } = against(240, { armorClass: 1 });
  // They take the faces 2 to 5, and so all hit, for 1 + 3 each.
  expect(play("gm turn blue-squad-1; attack ann", 2, 1)).toMatch(
    "with Sabre, against AC 1: 8 hits. The squad's d20s are spaced evenly round the die, starting from 2.",
  );
  expect(hp("ann")).toBe(900 - 8 * 4);
});

test("characters with no creature left to fight join the crews' roll", () => {
  const people = { ann: { at: [0, 0], aboard: "blue" }, orc: { at: [5, 0], aboard: "blue" } };
  const { play, hp } = aboardTwo(people, { red: { crew: 12 }, blue: { crew: 10 }, crews: "roll" });
  play("gm damage orc 40; gm turn red");
  // The boarders miss. The defenders hit, fell one hand, and wound the one character among them for 2d6.
  play("board blue with 5", 2, 19, 1, 1, 3, 3);
  expect(hp("ann")).toBe(34);
});

test.each([
  [3, 0],
  [5, 0],
  [4, 1],
])("over every roll, a squad of %i does what its members would do singly, at an edge of %i", (members, edge) => {
  const { play, table } = against(members);
  play(`${edge ? "gm condition ann restrained; " : ""}gm turn blue-squad-1`);
  let total = 0;
  for (let roll = 0; roll < 400; roll++) {
    const faces = [1 + (roll % 20), 1 + Math.floor(roll / 20)];
    const battle = cloneBattle(table.state);
    const mean = { roll: (count, sides) => (sides === 20 ? faces.shift() : (count * (sides + 1)) / 2) };
    table.rules.play(battle, { do: "attack", target: "ann" }, mean);
    total += 900 - battle.units.find(({ id }) => id === "ann").hitPoints;
  }
  // +5 misses Armor Class 14 on 8 faces. A hit averages 7.5, and a 20 adds 4.5.
  const each = edge ? (1 - 0.4 ** 2) * 7.5 + (1 - 0.95 ** 2) * 4.5 : 0.6 * 7.5 + 0.05 * 4.5;
  expect(total / 400).toBeCloseTo(members * each, 9);
});

test("hands that are lost another way come out of the squads", () => {
  const { play, view } = against(10);
  play("gm set blue crew 3");
  expect(view().characters.flatMap(({ members }) => members ?? [])).toEqual([3]);
});

test("hands who have crossed do not work their ship, or keep her from being taken", () => {
  const { play, unit } = against(5);
  play("gm place blue-squad-1 0 0 aboard red; gm place ann 0 0 aboard blue");
  expect(unit("blue")).toMatchObject({ status: "captured", crew: 5 });
});

test("the order to board settles the crews' fight by a roll, and the squads stand down", () => {
  const { play, view, unit, hp } = aboardTwo({ ann: { at: [0, 0] } }, { red: { crew: 12 }, blue: { crew: 10 } });
  play("gm turn red; board blue with 5", 2, 2);
  expect(view().characters.map(({ id }) => id)).toEqual(["ann"]);
  expect([unit("red").crew, unit("blue").crew, hp("ann")]).toEqual([7, 10, 40]);
});
