import { expect, test } from "vitest";
import { workspace } from "./keelson.ts";

const BRIEF =
  "keelson: 1\nsystem: arcane\ntons: 40\nhelm: major\noptimize:\n  maximize: hardness\n  free: [material]\n";

test("odds gives an entry for each weapon, and says when it converts a ship", () => {
  const { json, run } = workspace();
  expect(json("odds", "kestrel", "cutter").weapons.map(({ id }) => id)).toEqual([
    "medium-ballista",
    "medium-ballista",
    "heavy-catapult",
    "heavy-catapult",
    "medium-catapult",
  ]);
  expect(run("odds", "heron", "hammership", "--json").stderr).toMatch(/converted from arcane to astral/);
  expect(json("odds", "2d6", "--at-least", "10").atLeast).toBeCloseTo(6 / 36);
});

test("odds takes all the dice that a weapon may have", () => {
  const { json, run } = workspace();
  expect(json("odds", "d%").mean).toBeCloseTo(50.5);
  expect(json("odds", "2d20kh1", "--at-least", "11").atLeast).toBeCloseTo(0.75);
  expect(run("odds", "(2d6)x10").stdout).toMatch(/ 60 +13.9%.*\n +70 +16.7%/);
  expect(run("odds", "2d6y10")).toMatchObject({ status: 2, stderr: expect.stringContaining("is not dice") });
});

test("odds refuses an option that does not fit the question", () => {
  const { run } = workspace();
  expect(run("odds", "1d20", "--advantage")).toMatchObject({ status: 2, stderr: expect.stringContaining("two ships") });
  expect(run("odds", "kestrel", "cutter", "--at-least", "20").status).toBe(2);
});

test.each(["line-of-battle", "grain-convoy"])("%s comes out the same on one worker and on two", (id) => {
  const { json } = workspace();
  const [one, two] = ["1", "2"].map((workers) => ({
    ...json("simulate", id, "--runs", "60", "--seed", "4", "--workers", workers),
    seconds: 0,
  }));
  expect(one).toEqual(two);
  expect(one.runs).toBe(60);
});

test("more than ten million runs are refused", () => {
  expect(workspace().run("simulate", "first-blood", "--runs", "10000001")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("10,000,000 runs"),
  });
});

test("optimize writes the ship, and never over a file", () => {
  const { json, run } = workspace({ "brief.yaml": `${BRIEF}  limits: {hullCost: {max: 90000}}\n` });
  expect(json("optimize", "brief.yaml", "-o", "best.yaml")).toEqual({ value: 9, optimal: true }); // bronze, at 2,250 gp a ton
  expect(json("check", "best.yaml").stats.hullCost.value).toBe(90_000);
  expect(run("optimize", "brief.yaml", "-o", "best.yaml").status).toBe(2);
});

test("an impossible brief exits 1, and a misspelt one 2", () => {
  const { run } = workspace({
    "poor.yaml": `${BRIEF}  limits: {hullCost: {max: 9}}\n`,
    "typo.yaml": `${BRIEF}  limits: {hulCost: {max: 9}}\n`,
  });
  expect(run("optimize", "poor.yaml")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/hullCost at most 9 gp.*12,000 gp/),
  });
  expect(run("optimize", "typo.yaml")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/typo.yaml:8:.*hullCost/),
  });
});

test("a suggestion can be played, and captains can finish the battle", () => {
  const { json, run } = workspace();
  run("battle", "new", "first-blood", "-o", "b.json", "--seed", "1");
  expect(run("battle", "do", "b.json", json("battle", "suggest", "b.json").command).status).toBe(0);
  expect(json("battle", "auto", "b.json", "--for", "party", "navy").winner).toMatch(/party|navy/);
});

test("--alongside starts two ships touching, so that their companies fight on deck", () => {
  const { json } = workspace();
  const { boarding, neverActed } = json(
    "simulate",
    "heron",
    "cutlass-grin",
    "--alongside",
    "--runs",
    "20",
    "--seed",
    "1",
  );
  expect(boarding.runs).toBe(20);
  expect(boarding.wins.blue).toBeGreaterThan(boarding.wins.red);
  expect(neverActed).not.toContain("blue-jessamy-grin");
});
