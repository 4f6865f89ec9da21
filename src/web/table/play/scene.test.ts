import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";
import { forumText } from "./forum-text.ts";
import { groupsOf, ordersAbout, targetsOf } from "./order-groups.ts";
import { latestIn, sceneOf } from "./scene.ts";
import { stripOf } from "./strip.ts";

test("a shot is drawn once, when it is fired or redone, and not when a battle is opened or undone", () => {
  const { play, snapshot, table } = duel();
  const before = snapshot();
  play("fire 1 at blue", 2);
  const after = snapshot();
  expect(sceneOf(after, before).shots).toMatchObject([{ from: [0, 0], to: [0, -3], hit: false }]);
  expect(sceneOf(after).shots).toEqual([]);
  play("end");
  const later = snapshot();
  table.undo();
  expect([sceneOf(later, after).shots, sceneOf(snapshot(), later).shots]).toEqual([[], []]);
});

test("a target is labelled with the odds of the weapon that is aimed", () => {
  const options = duel({ blue: { overrides: { damageThreshold: 0 } } })
    .snapshot()
    .duties.flatMap((duty) => duty.options);
  // +6 hits Armor Class 15 twelve times in twenty.
  expect(targetsOf(options, 1, () => "Blue").get("blue")).toMatch(/^Blue: 60% · /);
  expect(targetsOf(options, undefined, () => "Blue").size).toBe(0);
});

test("on a ship's card, a shot names its weapon", () => {
  const labels = ordersAbout(duel().snapshot().duties, "blue").map(({ label }) => label);
  expect(labels).toEqual(["1. Medium ballista: Fire at Blue"]);
});

test("an order with many forms is a menu, and one with few is buttons", () => {
  const form = (name, count) =>
    Array(count).fill({ hostile: name === "fire", odds: {}, command: { do: name }, name, about: "" });
  expect(groupsOf([...form("turn", 2), ...form("fire", 3)])).toMatchObject([
    { name: "turn", isMenu: false, isAttack: false },
    { name: "fire", isMenu: true, isAttack: true },
  ]);
});

test("a log for a forum marks Keelson's own rules, and says what the mark means", () => {
  const log = [
    { kind: "round", text: "Round 1" },
    { kind: "turn", text: "Red's turn." },
    { kind: "crew", text: "Red evades.", fillIn: true },
  ];
  expect(forumText(log)).toBe("== Round 1 ==\nRed's turn.\n- Red evades. †\n† Keelson's fill-in");
});

test("the latest news is a shot with what came of it, and it outlasts the turn", () => {
  const { play, snapshot } = duel();
  play("forward 1; fire 1 at blue", 15, 6, 6, 6);
  const news = latestIn(snapshot().log.lines);
  expect(news).toMatch(/^Red fires.*Blue takes 18 damage/);
  play("end");
  expect(latestIn(snapshot().log.lines)).toBe(news);
});

test("the strip keeps every ship, and folds a crowd into its ship or its group", () => {
  const characters = [
    { id: "reaver", aboard: "blue", count: 12, creature: "void-reaver", initiative: 30 },
    { id: "eel", at: [0, 2], count: 3, creature: "lantern-eel", initiative: 1 },
  ];
  const { view } = duel({ characters, at: [0, 0] });
  const places = stripOf({ ...view(), active: "reaver-1" }).map(({ unit, others }) => [unit.id, others]);
  expect(places).toEqual([
    ["reaver-1", 0],
    ["red", 0],
    ["blue", 11],
    ["eel-1", 2],
  ]);
});
