import { expect, test } from "vitest";
import { encounter } from "../../../../test/astral.ts";

const HURT = { damage: 30, weaponDamage: [{ weapon: 1, damage: 5 }] };
const QUICK = { ...HURT, rulings: { "astral.mending-time": "action" } };
const OSK = { id: "osk", side: "pirates", aboard: "red", creature: "deckhand", initiative: 15 };

function rounds(count, turns = 2) {
  return Array(count * turns)
    .fill("end")
    .join("; ");
}

test("Mending takes ten rounds, in which its caster casts no other, and then restores 1d8 and the modifier", () => {
  const { play, refuse, unit, table } = encounter({ red: HURT });
  expect(play("mend red with +4")).toContain("Mending is begun on Red's hull. It will work in round 11.");
  play(rounds(9));
  expect(table.state.round).toBe(10);
  expect(unit("red")).toMatchObject({ hitPoints: 220, notes: ["Mending works in round 11"] });
  expect(refuse("mend red")).toContain("already being cast");
  expect(refuse("mend red weapon 1")).toContain("ten rounds");
  play(rounds(1), 6);
  expect(unit("red")).toMatchObject({ hitPoints: 230, notes: [] });
  expect(refuse("mend red")).toContain("this hour");
  expect(play("mend red weapon 1")).toContain("round 21");
});

test("as an action it works at once, once a round, and once an hour for each target", () => {
  const { play, refuse, unit } = encounter({ red: QUICK });
  play("mend red with +4", 6);
  expect(refuse("mend red weapon 1")).toContain("this round");
  play("end; end; mend red weapon 1", 8);
  expect(unit("red")).toMatchObject({ hitPoints: 230, weapons: [{ hitPoints: 50 }, {}] });
  play("end; end");
  expect(refuse("mend red")).toContain("this hour");
  play("gm wait 1; mend red", 1);
  expect(unit("red").hitPoints).toBe(234);
});

test("an hour's wait is time enough", () => {
  const { play, unit } = encounter({ red: HURT });
  play("mend red; gm wait 1; end; end", 2);
  expect(unit("red").hitPoints).toBe(225);
});

test("after the battle it works at once, on each target, and what was begun does not work a second time", () => {
  const { play, unit } = encounter({ red: HURT });
  play("mend red; gm mark blue surrendered");
  play("mend red; mend red weapon 1", 2, 8);
  expect(unit("red")).toMatchObject({ hitPoints: 225, weapons: [{ hitPoints: 50 }, {}] });
  play("gm mark blue fighting");
  play(rounds(12));
  expect(unit("red").hitPoints).toBe(225);
});

test("the caster must be aboard or alongside, from first to last", () => {
  expect(encounter({ blue: { damage: 9 } }).refuse("mend blue")).toContain("alongside");
  const { play, unit } = encounter({ blue: { damage: 9 }, feet: 5 });
  expect(play("mend blue; retreat blue 30; end")).toContain("The Mending of Blue's hull is broken off.");
  play(rounds(11));
  expect(unit("blue").hitPoints).toBe(241);
});

test("a character spends an action on it, and loses the spell by taking another", () => {
  const { play, refuse } = encounter({ red: HURT, characters: [OSK] });
  play("gm turn osk; mend red");
  expect(refuse("dodge")).toContain("action");
  expect(play("end; end")).not.toContain("broken off");
  expect(play("gm turn osk; dodge; gm turn red")).toContain("broken off");
});

test("the players learn neither a hidden caster nor a hidden weapon from it", () => {
  const { play, table } = encounter({
    red: HURT,
    redEntry: { hidden: ["weapons"] },
    characters: [{ ...OSK, hidden: true }],
    sides: [{ id: "navy", players: true }],
  });
  play("mend red weapon 1; gm turn osk; mend red with +7");
  expect(table.state.units[0].castings).toHaveLength(2);
  expect(JSON.stringify([table.rules.knownToPlayers(table.state), table.log("players")])).not.toMatch(/osk|"part"/i);
  expect(JSON.stringify(table.log("players"))).not.toMatch(/ballista/i);
});
