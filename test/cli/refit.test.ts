import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { example, workspace } from "./keelson.ts";

const dock = () => workspace({ "widow.yaml": `# ours\n${readFileSync(example("sail/merry-widow.yaml"), "utf8")}` });

test("a refit writes a ship that keeps its starting values, its dice and its comments", () => {
  const { json, read } = dock();
  const result = json(
    "refit",
    "widow.yaml",
    "More Cannon",
    "--at",
    "sea",
    "--set",
    "pounds=12",
    "--set",
    "count=2",
    "--dice",
    "3,2",
    "-o",
    "armed.yaml",
  );
  expect(result).toMatchObject({ success: true, target: 3, days: 2, supplies: 1, injured: 0 });
  expect(read("armed.yaml")).toMatch(/^# ours[\s\S]*supplies: 50[\s\S]*dice:\W+3\W+2/);
  expect(json("check", "armed.yaml").stats).toMatchObject({ gunCount: { value: 14 }, supplies: { value: 49 } });
  expect(json("sail", "fire", "armed.yaml", "--dice", "20,3,4")).toMatchObject({ success: false, damage: 7 });
});

test("a failed test exits 0, a refusal 1 and a wrong setting 2, and only the first writes", () => {
  const { run, path } = dock();
  expect(run("refit", "widow.yaml", "copper-bottom", "-o", "out.yaml").status).toBe(1);
  expect(run("refit", "widow.yaml", "more-sail", "--set", "by=oars", "-o", "out.yaml").status).toBe(2);
  expect(existsSync(path("out.yaml"))).toBe(false);
  expect(run("refit", "widow.yaml", "bulwarks", "--dice", "20,1,1", "-o", "out.yaml").status).toBe(0);
  expect(run("refit", "widow.yaml", "bulwarks", "-o", "out.yaml").status).toBe(2);
});

test("a preview and a plan roll nothing", () => {
  const { run, json, read } = dock();
  const before = read("widow.yaml");
  expect(run("refit", "widow.yaml", "more-sail", "--preview").stdout).toMatch(
    /60%[\s\S]*2 to 12 tons[\s\S]*9 knots → 10 knots/,
  );
  expect(
    json("sail", "plan", "widow.yaml", "bulwarks", "Reinforced Hull", "more-sail by=handling at=sea"),
  ).toMatchObject({ supplies: [50, 60], toLoad: 10 });
  expect(read("widow.yaml")).toBe(before);
});
