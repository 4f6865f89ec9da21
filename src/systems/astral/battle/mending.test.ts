import { expect, test } from "vitest";
import { encounter } from "../../../../test/astral.ts";
import { readyCharacter } from "../../../creature/ready/character.ts";
import { suggest } from "../../../table/captains.ts";

const HURT = { damage: 30, weaponDamage: [{ weapon: 1, damage: 5 }] };
const QUICK = { ...HURT, rulings: { "astral.mending-time": "action" } };
const OSK = { id: "osk", side: "pirates", aboard: "red", creature: "deckhand", initiative: 15 };
const MARA = { ...OSK, id: "mara", name: "Mara", creature: readyCharacter("wizard", 5), initiative: 25 };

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
  play("mend red; gm wait 1", 2);
  expect(unit("red").hitPoints).toBe(225);
});

test("when the battle ends, what was begun works, and only once, and the rest works at once", () => {
  const { play, refuse, unit } = encounter({ red: HURT });
  play("mend red; gm mark blue surrendered", 2);
  expect(refuse("mend red")).toContain("this hour");
  play("mend red weapon 1", 8);
  expect(unit("red")).toMatchObject({ hitPoints: 225, weapons: [{ hitPoints: 50 }, {}] });
  play("gm mark blue fighting");
  play(rounds(12));
  expect(unit("red").hitPoints).toBe(225);
});

test("the caster must be aboard or alongside, from first to last", () => {
  expect(encounter({ blue: { damage: 9 } }).refuse("mend blue")).toContain("alongside");
  const { play, unit } = encounter({ blue: { damage: 9 }, feet: 5 });
  expect(play("mend blue; retreat blue 10")).toContain("The Mending of Blue's hull is broken off: its caster is no");
  play("alongside blue");
  play(rounds(11));
  expect(unit("blue").hitPoints).toBe(241);
});

test("a character spends an action on it, and loses the spell by taking another", () => {
  const { play, refuse } = encounter({ red: HURT, characters: [OSK] });
  play("gm turn osk; mend red");
  expect(refuse("dodge")).toContain("action");
  expect(play("end; end")).not.toContain("broken off");
  expect(play("gm turn osk; dodge")).toContain("broken off: Osk has taken another action.");
});

test("a character casts with her own modifier, and has her action back in the eleventh round", () => {
  const { play, unit, table } = encounter({ red: HURT, feet: 100, characters: [MARA] });
  expect(play("gm turn mara; mend red")).toContain("Mara begins Mending on Red's hull. It will work in round 11.");
  expect(unit("mara").notes).toContain("casting Mending until round 11, which another action breaks off");
  // She goes before her ship. 4 on the die, and 4 for Intelligence 18.
  play(rounds(10, 3), 4);
  expect(table.state.round).toBe(11);
  expect(table.view("gm").active).toBe("mara");
  expect(unit("red").hitPoints).toBe(228);
  expect(play("dodge")).not.toContain("broken off");
});

test("a computer captain does not break off a character's Mending to attack", () => {
  const { play, table } = encounter({ red: HURT, feet: 100, characters: [MARA] });
  play("gm turn mara; mend red");
  while (table.state.round < 2) play("end");
  expect(suggest(table).commands).toEqual([{ do: "end" }]);
});

test.each([
  ["gm damage mara 32; gm heal mara 5", "its caster is out of the fight"],
  ["gm heal red 30; gm damage red 30", "nothing is left to mend"],
])("a casting that is broken off stays so: %s", (mishap, cause) => {
  const { play, unit, table } = encounter({ red: HURT, feet: 100, characters: [MARA] });
  expect(play(`gm turn mara; mend red; ${mishap}`)).toContain(`broken off: ${cause}.`);
  while (table.state.round < 12) play("end");
  expect(unit("red")).toMatchObject({ hitPoints: 220, notes: [] });
});

test("a ship with nobody aboard has no caster", () => {
  const { play, refuse } = encounter({ red: HURT });
  expect(play("mend red; gm set red crew 0")).toContain("nobody is left to cast it");
  expect(refuse("mend red")).toContain("Nobody is left aboard");
});

test("a spellcaster is offered it, and after a victory so is whoever has the turn", () => {
  const { play, table } = encounter({
    red: HURT,
    characters: [MARA, { ...OSK, creature: readyCharacter("fighter", 1) }],
  });
  const offered = () => table.rules.options(table.state).filter((command) => command.do === "mend");
  const both = [
    { do: "mend", target: "red" },
    { do: "mend", target: "red", part: 1 },
  ];
  play("gm turn mara");
  expect(offered()).toEqual(both);
  play("gm turn osk");
  expect(offered()).toEqual([]);
  play("gm mark blue surrendered");
  expect(offered()).toEqual(both);
});

test("a roll below nothing restores nothing", () => {
  const { play, unit } = encounter({ red: QUICK });
  expect(play("mend red with -5", 1)).toContain("Mending restores nothing to Red's hull");
  expect(unit("red").hitPoints).toBe(220);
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
