import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";

test("Greek fire starts a fire only when it passes the threshold", () => {
  const { play, unit } = duel({ red: { weapons: [{ id: "greek-fire-projector", count: 2 }] }, at: [0, -1] });
  play("fire 1 at blue", 15, 4, 5, 5);
  expect(unit("blue").fire).toBe(0);
  play("fire 2 at blue", 15, 5, 5, 5);
  expect(unit("blue")).toMatchObject({ fire: 2, hitPoints: 285 });
});

test("a fire burns past the threshold at the end of its ship's turn, and spreads unless it is beaten", () => {
  const { play, unit } = duel();
  play("gm effect red fire 2; end", 3, 4, 9);
  expect(unit("red")).toMatchObject({ hitPoints: 293, fire: 3 });
  play("end; end", 1, 1, 1, 10);
  expect(unit("red")).toMatchObject({ hitPoints: 290, fire: 1 });
});

test("a ship that burns to nothing loses", () => {
  const { play, view } = duel({ red: { damage: 298 } });
  play("gm effect red fire 1; end", 2);
  expect(view()).toMatchObject({ winner: "navy", round: 1 });
});

test("the log gives each fire its cause, marks Greek fire's as a fill-in, and keeps hidden stores secret", () => {
  const { play, table } = duel({
    red: { weapons: ["greek-fire-projector", "medium-ballista"] },
    blue: { stowed: ["cannon"] },
    blueEntry: { hidden: ["weapons"] },
    at: [0, -1],
  });
  play("fire 1 at blue", 17, 5, 5, 5, 2, 7);
  expect(table.log("gm").slice(-2)).toMatchObject([
    { text: "Its volatile stores go up. Blue is ablaze: the fire is at level 7." },
    { text: "The flames take hold. Blue is ablaze: the fire is at level 9.", fillIn: true },
  ]);
  play("fire 2 at blue", 15, 1, 1, 1);
  const read = table.log("players").map(({ text }) => text);
  expect(read.join()).not.toContain("volatile");
  expect(read.at(-1)).toBe("Blue shrugs it off.");
});
