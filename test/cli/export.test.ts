import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHECKS, PRINTED } from "../export-checks.ts";
import { HOSTILE_NAMES, pagesOf } from "../exports.ts";
import { example, workspace } from "./keelson.ts";

const HERON = example("astral/heron.yaml");
const valuesOf = ({ stats }) => Object.fromEntries(Object.entries(stats).map(([id, { value }]) => [id, value]));

test.each(["5etools", "foundry"])("a ship exported to %s and imported again has the same numbers", (format) => {
  const { run, json } = workspace();
  expect(run("export", HERON, "--to", format, "-o", "out.json")).toMatchObject({
    status: 0,
    stdout: "Wrote out.json.\n",
  });
  run("import", "out.json", "-o", "back");
  expect(valuesOf(json("check", "back/heron.yaml"))).toEqual(valuesOf(json("check", HERON)));
});

test("an export that converts the ship says what it assumed", () => {
  const { run, json } = workspace();
  const words = ["export", example("starship/harrier.yaml"), "--to", "foundry", "--force", "-o", "out.json"];
  expect(run(...words).stdout).toMatch(/Assumed:\n.*Armor Class 19/s);
  expect(json(...words).lost).toContain("Her rooms, doors and stations.");
});

test("the record sheet is on the paper asked for, in three faces", () => {
  const { run, path } = workspace();
  run("export", example("astral/midge.yaml"), "--to", "PDF", "--paper", "Letter", "-o", "midge.pdf");
  const bytes = readFileSync(path("midge.pdf"));
  expect(pagesOf(bytes)[0]).toMatchObject({ width: 612, height: 792 });
  expect(new Set(bytes.toString("latin1").match(/Alegreya-\w+/g)).size).toBe(3);
});

test("--deck is refused for a format that shows no single deck", () => {
  const { run, folder } = workspace();
  expect(run("export", HERON, "--to", "foundry", "--deck", "2", "-o", "out.json").status).toBe(2);
  expect(readdirSync(folder)).toEqual([]);
});

test("a hostile name leads no file out of its folder", () => {
  const { run, write, folder, path } = workspace();
  for (const name of HOSTILE_NAMES) {
    write("ship.json", JSON.stringify({ keelson: 1, system: "astral", name }));
    run("export", "ship.json", "--to", "5etools", "--force", "-o", "out.json");
    run("import", "out.json", "-o", "back");
  }
  expect(readdirSync(folder).sort()).toEqual(["back", "out.json", "ship.json"]);
  expect(readdirSync(path("back")).sort()).toEqual(["1-1.yaml", "x.yaml", "ægirs-b-ω-b-x-hit-9.yaml"]);
});

test.each(PRINTED)("a ship is written as %s, with no warning", (format) => {
  const { run, read, path } = workspace();
  const options = format === "pdf" ? [] : ["--deck", "1", "--ink"];
  expect(run("export", HERON, "--to", format, "-o", format, ...options)).toMatchObject({ status: 0, stderr: "" });
  CHECKS[format](format === "uvtt" ? read(format) : readFileSync(path(format)), "Heron");
});
