import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";

test("a ship without its operator is dead in space until a spellcaster takes the helm", () => {
  const { play, refuse, unit } = duel({
    characters: [{ id: "ann", aboard: "red", armorClass: 12, hitPoints: 9, slot: 2 }],
  });
  play("gm helm red 0; end; end");
  expect(refuse("forward 1")).toMatch(/unpowered/);
  play("relieve with ann");
  refuse("forward 1");
  play("end; end; forward 2; gm damage ann 9");
  expect(unit("red").speed).toBe(0);
});

test("a series helm that loses an operator loses one turn, then has the speed of the rest", () => {
  const { play, unit } = duel({ blue: { helm: { id: "series", operators: 4 } } });
  play("gm helm blue 3; end");
  expect(unit("blue").speedLeft).toBe(0);
  play("end; end");
  expect(unit("blue").speedLeft).toBe(3);
});

test("a spare helm takes over, and switching back does not bring a lost operator back", () => {
  const { play, unit } = duel({ red: { spareHelm: { id: "minor", slot: 3 } } });
  play("gm helm red 0; end; end; switch helm");
  expect(unit("red").speed).toBe(2);
  play("end; end; switch helm");
  expect(unit("red").speed).toBe(0);
});

test("a scenario can seat a character at the helm, whose fall stops the ship", () => {
  const characters = [{ id: "ann", aboard: "red", armorClass: 12, hitPoints: 9 }];
  const { play, refuse } = duel({ redEntry: { operator: "ann" }, characters });
  play("forward 1; gm damage ann 9");
  expect(refuse("forward 1")).toMatch(/unpowered/);
  expect(() => duel({ blueEntry: { operator: "ann" }, characters })).toThrow(/battle\[2\].operator/);
});
