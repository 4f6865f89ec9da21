import { expect, test } from "vitest";
import { brawl, creature, ROUND_TO_ANN, SABRE } from "../../../test/creatures.ts";

const BLAST = {
  id: "blast",
  save: "dex",
  dc: 13,
  damage: "4d10",
  type: "fire",
  half: true,
  range: 60,
  area: { sphere: 10 },
};
const HOLD = {
  id: "hold",
  save: "wis",
  dc: 13,
  conditions: [{ id: "paralyzed", until: "saved" }],
  range: 60,
  spell: 2,
  concentration: true,
};
const CURE = { id: "cure", heal: "1d8+3", upcast: "1d8", spell: 1, reach: 5 };
const imp = (fields) => ({ id: "imp", aboard: "blue", initiative: 0, creature: creature(fields) });

test("an area has one roll of damage, then each creature's save in the scenario's order, and the hull's last", () => {
  const { play, hp } = brawl({
    ann: { actions: [BLAST] },
    others: [imp({ resistances: ["fire"], saves: { dex: 3 } })],
  });
  play("use blast on blue, imp and orc", 10, 10, 10, 1, 12, 10, 13);
  // Half of 31 is 15, which just meets her threshold, and half of that is 7.
  expect([hp("orc"), hp("imp"), hp("blue")]).toEqual([9, 33, 235]);
});

test("a hull passes a Constitution save, fails a Wisdom one, and is immune to poison", () => {
  const after = (action) => {
    const { play, hp } = brawl({ ann: { actions: [{ ...BLAST, damage: "40", ...action }] } });
    play("use blast on blue");
    return hp("blue");
  };
  expect([after({ save: "con" }), after({ save: "wis" }), after({ save: "wis", type: "poison" })]).toEqual([
    230, 210, 250,
  ]);
});

test("unnamed hands who are caught save after the named, and fall by their stat block", () => {
  const { play, unit } = brawl({
    ann: { actions: [{ ...BLAST, damage: "10" }] },
    blue: { company: { hands: creature({ hitPoints: 20 }) } },
  });
  play("use blast on orc hands 6", 20, 3);
  expect(unit("blue").crew).toBe(10 - 3);
});

test("a spell's damage is typed once by the GM, as dice or a number", () => {
  const { play, hp } = brawl();
  play("gm spell 2d6+1 cold save con 15 on orc ann", 5, 4, 15, 14);
  play("gm spell 3 on orc ann");
  expect([hp("ann"), hp("orc")]).toEqual([40 - 5 - 3, 40 - 10 - 3]);
});

test("a recharge is a d6 as the turn starts", () => {
  const { play, refuse } = brawl({ ann: { actions: [SABRE, { ...BLAST, damage: "2", recharge: 5 }] } });
  play("use blast on orc; end", 1);
  play(ROUND_TO_ANN, 4);
  expect(refuse("use blast on orc")).toMatch(/not recharged/);
  play(`end; ${ROUND_TO_ANN}; use blast on orc`, 5, 1);
});

test("limited uses run out, counting those that it came with spent", () => {
  const { play, refuse } = brawl({
    ann: { actions: [SABRE, { ...BLAST, damage: "2", uses: 2 }], spentUses: { blast: 1 } },
  });
  play(`use blast on orc; end; ${ROUND_TO_ANN}`, 1);
  expect(refuse("use blast on orc")).toMatch(/no uses left/);
});

test("a spell spends the lowest slot that will do, and a higher one adds its dice", () => {
  const { play, refuse, hp } = brawl({ ann: { actions: [SABRE, CURE], spellSlots: [1, 0, 1], damage: 35 } });
  play(`use cure; end; ${ROUND_TO_ANN}`, 4);
  refuse("use cure slot 2");
  play(`use cure on ann; end; ${ROUND_TO_ANN}`, 4, 5, 6);
  expect(hp("ann")).toBe(5 + 7 + 18);
  expect(refuse("use cure")).toMatch(/no spell slot/);
});

test("one who is its own only target is named once", () => {
  const { play } = brawl({ ann: { actions: [{ id: "second-wind", heal: "5", self: true }], damage: 9 } });
  expect(play("use second-wind")).toMatch("Ann uses Second wind.");
});

test("a bonus action is taken beside the action, once", () => {
  const { play, refuse } = brawl({ ann: { actions: [SABRE, { ...SABRE, id: "dirk", takes: "bonus" }] } });
  play("attack orc with dirk; attack orc", 2, 2);
  refuse("attack orc");
});

test("darts that never miss go round their targets", () => {
  const darts = { id: "darts", damage: "1d4+1", type: "force", range: 120, targets: 3 };
  const { play, hp } = brawl({ ann: { actions: [darts] }, others: [imp()] });
  play("use darts on orc imp", 1, 2, 3);
  expect([hp("orc"), hp("imp")]).toEqual([40 - 2 - 4, 40 - 3]);
});

test("concentration is lost on a failed Constitution save of 10 or half the damage, and its spell ends", () => {
  const { play, unit } = brawl({ ann: { actions: [HOLD], spellSlots: [0, 1] } });
  play("use hold on orc", 12);
  play("gm damage ann 4", 10);
  expect(unit("orc").conditions).toEqual(["paralyzed"]);
  play("gm damage ann 25", 11);
  expect(unit("orc").conditions).toEqual([]);
});

test("a second spell of concentration ends the first", () => {
  const { play, unit } = brawl({ ann: { actions: [HOLD], spellSlots: [0, 2] }, others: [imp()] });
  play("use hold on orc; gm turn ann; use hold on imp", 1, 1);
  expect([unit("orc").conditions, unit("imp").conditions]).toEqual([[], ["paralyzed"]]);
});

test("legendary resistance passes a failed save while it lasts, and magic resistance gives advantage", () => {
  const { play, unit } = brawl({
    ann: { actions: [HOLD], spellSlots: [0, 2] },
    orc: { legendaryResistance: 1, magicResistance: true },
  });
  play("use hold on orc", 1, 2);
  expect(unit("orc").conditions).toEqual([]);
  play("gm turn ann; use hold on orc", 1, 12);
  expect(unit("orc").conditions).toEqual(["paralyzed"]);
});

test("a legendary action is taken once on another's turn, and they all come back on its own", () => {
  const swipe = { id: "swipe", takes: "legendary", as: "sabre", legendaryCost: 2 };
  const { play, refuse, hp, snapshot } = brawl({ orc: { legendaryActions: 3, actions: [SABRE, swipe] } });
  const SWIPE = "legendary orc uses swipe on ann";
  expect(
    snapshot()
      .duties.at(-1)
      .options.map(({ typed }) => typed),
  ).toContain(SWIPE);
  play(SWIPE, 15, 2);
  expect(hp("ann")).toBe(35);
  expect(refuse(SWIPE)).toMatch(/too few/);
  play("end");
  refuse(SWIPE);
  refuse("use swipe on ann");
  play(`end; ${SWIPE}`, 2);
});

test("what is only text is refused, and said to be the GM's", () => {
  expect(brawl({ ann: { actions: [SABRE, { id: "vanish", text: "Gone." }] } }).refuse("use vanish on orc")).toMatch(
    /kept as text/,
  );
});
