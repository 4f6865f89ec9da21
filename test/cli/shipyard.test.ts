import { expect, onTestFinished, test } from "vitest";
import { example, serve, workspace } from "./keelson.ts";

const HAMMERSHIP = example("arcane/hammership.yaml");

test("new writes a legal ship, and replaces no file without --force", () => {
  const { run, json, read } = workspace({ "mine.yaml": "precious" });
  expect(run("new", "sea-otter.json").status).toBe(0);
  expect(json("check", "sea-otter.json")).toMatchObject({ name: "Sea otter", legal: true });
  expect(run("new", "mine.yaml").status).toBe(2);
  expect(read("mine.yaml")).toBe("precious");
  run("new", "-o", "mine.yaml", "--example", "Clipper", "--force");
  expect(json("check", "mine.yaml").stats.weaponCrew.value).toBe(78);
  expect(read("mine.yaml")).toContain("arcane.plating-bonus: 3");
});

test("explain shows each step with its source, by id or by name", () => {
  const { run } = workspace();
  const { stdout } = run("explain", HAMMERSHIP, "Armor Class");
  expect(stdout).toMatch(/Armor Class: 5\n.*10 +Base.*Ruling.*\n.*\+7 +17 +Wood hull.*Rule text.*\n.*−16 +1 +Titanic/);
  expect(run("explain", HAMMERSHIP, "weapons").stdout).toContain("Heavy catapult × 2: Crew: 10");
  expect(run("explain", HAMMERSHIP, "hitPonts")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "hitPoints"?'),
  });
});

test("list gives the tables and the rulings", () => {
  const { run, json } = workspace();
  expect(
    ["materials", "modifications", "cultures"].map((what) => json("list", what, "--system", "arcane").length),
  ).toEqual([26, 29, 19]);
  expect(run("list", "weapons").stdout).toMatch(/heavy-catapult +heavy +5† +1,000†/);
  expect(run("list", "rulings").stdout).toContain("arcane.hit-dice");
  expect(run("list", "materails").stderr).toContain('Did you mean "materials"?');
});

test("roll keeps the shakedown in the file, with its comments, and rolls again only when forced", () => {
  const { run, json, read } = workspace({ "a.yaml": "keelson: 1\nsystem: arcane\ntons: 20 # small\nmaterial: wood\n" });
  expect(run("roll", "a.yaml", "shakedown", "--dice", "3,3,7").status).toBe(2);
  expect(run("roll", "a.yaml", "plans").status).toBe(1);
  expect(run("roll", "a.yaml", "shakedown", "--dice", "3,3,6,1").stdout).toContain(
    "Armor Class: 6 − 1 = +5, superior.",
  );
  expect(read("a.yaml")).toContain("tons: 20 # small");
  expect(run("roll", "a.yaml", "shakedown").status).toBe(2);
  expect(json("check", "a.yaml").stats.armorClass.value).toBe(11);
});

test("fix lists what it can mend, and mends it", () => {
  const { run } = workspace({
    "a.yaml": "keelson: 1\nsystem: arcane\ntons: 20\nmaterial: wood\nhelm: minor\nmodifications: [ram]",
  });
  expect(run("fix", "a.yaml").stdout).toContain("1  Add Reinforced Frame.");
  run("fix", "a.yaml", "1");
  expect(run("check", "a.yaml").status).toBe(0);
});

test("compare stars the better number", () => {
  const { stdout } = workspace().run("compare", HAMMERSHIP, example("arcane/clipper.yaml"));
  expect(stdout).toMatch(/Hit points +410 +437 ★/);
  expect(stdout).toMatch(/Hull cost +81,000 gp ★ +87,750 gp/);
});

test("wrong usage exits 2, and help has examples", () => {
  const { run } = workspace();
  expect(run("chek")).toMatchObject({ status: 2, stderr: expect.stringContaining("Did you mean check?") });
  expect(
    [run("check"), run("check", "none.yaml"), run("check", "."), run("serve", "--port", "x")].map(
      ({ status }) => status,
    ),
  ).toEqual([2, 2, 2, 2]);
  expect(run("check", "--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("Examples:") });
});

test("serve gives the app, and refuses a taken port without picking another", async () => {
  const { address, stop } = await serve();
  onTestFinished(stop);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await (await fetch(address)).text()).toContain("<title>Keelson");
  const { port } = new URL(address);
  expect(workspace().run("serve", "--port", port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${port} is taken`),
  });
});
