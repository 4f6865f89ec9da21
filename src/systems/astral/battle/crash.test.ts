import { expect, test } from "vitest";
import { all, encounter } from "../../../../test/astral.ts";

const RAM = { weapons: [{ name: "Beak", kind: "ram", bonus: 8, damage: "5d10" }] };
const beast = (size) => ({
  characters: [{ id: "beast", side: "navy", size, at: [10, 0], armorClass: 10, hitPoints: 100, initiative: 1 }],
});

test("a crash closes the distance, hurts both ships by one roll, and stops the ship", () => {
  const { play, refuse, unit } = encounter({ feet: 30 });
  play("crash blue", 12, ...all(16, 5));
  expect([unit("red"), unit("blue")]).toMatchObject([{ hitPoints: 170, at: [30, 0] }, { hitPoints: 170 }]);
  expect(refuse("retreat blue 5")).toContain("stopped");
});

test("each side applies its own threshold, and a 20 does not double", () => {
  const { play, unit } = encounter({ feet: 30, blue: { damageThreshold: 20, armorClass: 40 } });
  play("crash blue", 20, ...all(16, 1));
  expect([unit("red").hitPoints, unit("blue").hitPoints]).toEqual([234, 250]);
});

test("a miss leaves the rest of the move, but no second try", () => {
  const { play, refuse } = encounter({ feet: 30 });
  play("crash blue", 11);
  expect(refuse("crash blue")).toContain("this turn");
  play("retreat blue 10");
});

test("a target beyond the ship's speed cannot be crashed into", () => {
  expect(encounter({ feet: 41 }).refuse("crash blue")).toContain("That takes 41 ft");
});

test.each([
  ["large", 4],
  ["huge", 8],
])("a %s creature takes %dd10 and is swept aside, and the ship pushes on", (size, count) => {
  const { play, unit } = encounter(beast(size));
  play("crash beast", 7, ...all(count, 5));
  expect([unit("beast"), unit("red")]).toMatchObject([
    { hitPoints: 100 - 5 * count, at: [10, 5] },
    { hitPoints: 250 - 5 * count, speedLeft: 30 },
  ]);
});

test("anything smaller than Large leaves the ship unhurt, even when it rams", () => {
  encounter(beast("medium")).play("crash beast", 7);
  const { play, unit } = encounter({ ...beast("medium"), red: RAM });
  play("crash beast", 2, ...all(5, 10));
  expect([unit("beast").hitPoints, unit("red").hitPoints]).toEqual([50, 250]);
});

test("a ram replaces the attack and the damage, and its ship takes half", () => {
  const { play, refuse, unit } = encounter({ feet: 30, red: RAM });
  expect(refuse("fire 1 at blue")).toContain("crash");
  play("crash blue", 7, ...all(5, 9));
  expect([unit("red").hitPoints, unit("blue").hitPoints]).toEqual([228, 205]);
});

test("a moon cannot dodge, and only the ship is hurt", () => {
  const { play, unit } = encounter({ red: RAM, obstacles: [{ id: "moon", at: [0, 40] }] });
  play("crash moon", ...all(16, 2));
  expect(unit("red")).toMatchObject({ hitPoints: 218, speedLeft: 0 });
});

test("a crash that the GM rules unavoidable takes no attack roll, and can wreck both", () => {
  const { play, view } = encounter({ red: { hitPoints: 100 }, blue: { hitPoints: 100 } });
  play("gm crash red into blue", ...all(16, 10));
  expect(view()).toMatchObject({ over: true, winner: null });
});
