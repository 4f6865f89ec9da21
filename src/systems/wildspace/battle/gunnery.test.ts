import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";

test("each weapon fires once a round, numbered with counts expanded", () => {
  const { play, refuse } = duel({ red: { weapons: [{ id: "light-ballista", count: 2 }, "heavy-catapult"] } });
  expect(play("fire 3 at blue", 2)).toMatch(/heavy catapult/);
  play("fire 1 at blue; forward 1; fire 2 at blue", 2, 2);
  expect(refuse("fire 1 at blue")).toMatch(/this round/);
  expect(refuse("fire 4 at blue")).toMatch(/1 to 3/);
  play("end; end; fire 1 at blue", 2);
});

test("rotating a weapon uses up its shot", () => {
  const { play, refuse } = duel({ red: { weapons: ["light-catapult"] }, at: [0, 2] });
  play("rotate 1 to 3");
  expect(refuse("fire 1 at blue")).toMatch(/rotated/);
  play("end; end; fire 1 at blue", 2);
});

test("a mounted weapon rotates only on a turret, which swings one face for free", () => {
  expect(duel({ red: { weapons: ["greek-fire-projector"] } }).refuse("rotate 1 to 1")).toMatch(/mounted/);
  const turreted = () => duel({ red: { weapons: [{ id: "greek-fire-projector", turret: true }] }, at: [1, -1] });
  turreted().play("rotate 1 to 1; fire 1 at blue", 2);
  turreted().refuse("rotate 1 to 2; rotate 1 to 1");
});

test("siege weapons hit only Huge or larger creatures, and a critical doubles their dice", () => {
  const beast = (id, size) => ({
    id,
    size,
    side: "wild",
    at: [1, 0],
    armorClass: 12,
    hitPoints: 100,
    initiative: size.length,
  });
  const { play, refuse, unit } = duel({ characters: [beast("bat", "large"), beast("whale", "huge")] });
  expect(refuse("fire 1 at bat")).toMatch(/Huge/);
  play("fire 1 at whale", 19, 1, 2, 3, 4, 5, 6);
  expect(unit("whale").hitPoints).toBe(79);
});
