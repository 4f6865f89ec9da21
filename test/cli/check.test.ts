import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { example, KEELSON, workspace } from "./keelson.ts";

const SHIP = "keelson: 1\nsystem: arcane\nname: Otter\ntons: 30\nmaterial: wood\nhelm: minor\n";

test("check --json prints the Hammership's stats, each with its steps", () => {
  const { status, stdout } = workspace().run("check", example("arcane/hammership.yaml"), "--json");
  expect(status).toBe(0);
  const sheet = JSON.parse(stdout);
  expect(sheet).toMatchObject({ name: "Hammership", system: "arcane", legal: true, findings: [] });
  expect(sheet.stats).toMatchObject({ crewMin: { value: 24 }, weaponCrew: { value: 14 }, crewReserve: { value: 22 } });
  expect(sheet.stats.armorClass.steps[0]).toMatchObject({ label: "Base", source: "ruling" });
});

test("every arcane example is legal, and only the Clipper has a warning", () => {
  const { json } = workspace();
  const sheets = readdirSync(example("arcane")).map((name) => json("check", example(`arcane/${name}`)));
  expect(
    sheets
      .filter(({ findings }) => findings.some(({ severity }) => severity !== "note"))
      .map(({ name, legal }) => [name, legal]),
  ).toEqual([["Clipper", true]]);
});

test("an illegal ship exits 1 and still prints its sheet, with a fix", () => {
  const { status, stdout } = workspace({ "a.yaml": `${SHIP}modifications: [thicken-hull]` }).run("check", "a.yaml");
  expect(status).toBe(1);
  expect(stdout).toMatch(/Hit points +390/);
  expect(stdout).toContain("Fix: Fit a major helm.");
});

test.each([
  ["broken YAML", `${SHIP}weapons: [bombard\ncrew: 3`, /^a\.yaml:\d+:\d+: This is not valid YAML/],
  ["an empty file", "", /^a\.yaml:1:1: The file is empty/],
  ["negative tons", SHIP.replace("30", "-5"), /^a\.yaml:4:1: tons: Must be at least 0\.25, but is -5/],
  ["tons not in quarters", SHIP.replace("30", "1.1"), /tons: Tonnage goes in quarter tons/],
  ["too many tons", SHIP.replace("30", "100001"), /tons: The limit is 100,000/],
  ["a misspelt field", `${SHIP}wepons: []`, /^a\.yaml:7:1: wepons: Unknown field "wepons"\. Did you mean "weapons"\?/],
  ["a misspelt id", `${SHIP}modifications:\n  - sails\n  - nimbel`, /^a\.yaml:9:5: .*Did you mean "nimble"\?/],
  ["a misspelt ruling", `${SHIP}rulings: {arcane.size-in-ca: false}`, /Did you mean "arcane\.size-in-ac"/],
  ["a newer version", "keelson: 3\nsystem: submarine", /^a\.yaml:1:1: keelson: Format version 3 is newer/],
  ["a field given twice", `${SHIP}tons: 40`, /^a\.yaml:7:1: This field is given twice/],
  ["UTF-16", Buffer.from(`\ufeff${SHIP}`, "utf16le"), /not UTF-8/],
  [
    "too many stations",
    `keelson: 1\nsystem: starship\nchassis: [{x: 0, y: 0, w: 9, h: 9}]\nstations:\n${"  - {id: comms, x: 0, y: 0, w: 1, h: 1}\n".repeat(1001)}`,
    /4:1: stations: The limit is 1,000/,
  ],
  ["deep nesting", `${SHIP}notes: ${"[".repeat(70)}${"]".repeat(70)}`, /The limit is 64 levels/],
  ["very deep nesting", "[".repeat(50_000), /a\.yaml/],
  ["a file past 20 MB", `${SHIP}#${"x".repeat(20_000_000)}`, /The limit is 20 MB/],
  [
    "an alias bomb",
    `a0: &a0 [x, x]\n${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n")}`,
    /aliases/,
  ],
])("%s exits 2 with the place and the cause", (_, contents, message) => {
  const { status, stdout, stderr } = workspace({ "a.yaml": contents }).run("check", "a.yaml", "--json");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("a file as Windows saves it and a person types it reads the same", () => {
  const typed =
    '\ufeffKeelson: "1"\r\nSYSTEM: Arcane \r\nname: Otter\r\nTons: "30"\r\nmaterial: Wood\r\nhelm: Minor Helm\r\n';
  const { json } = workspace({ "clean.yaml": SHIP, "typed.yaml": typed });
  expect(json("check", "typed.yaml")).toEqual(json("check", "clean.yaml"));
});

test("--ruling tries another reading", () => {
  const { json } = workspace({ "a.yaml": SHIP });
  expect(json("check", "a.yaml", "--ruling", "arcane.size-in-ac=no").stats.armorClass.value).toBe(17);
});

test("the sheet has colour only on a terminal, and not with NO_COLOR", () => {
  const { path, run } = workspace({
    "a.yaml": SHIP,
    "tty.cjs":
      'Object.assign(process.stdout, { isTTY: true, ...(({ hasColors, getColorDepth }) => ({ hasColors, getColorDepth }))(require("node:tty").WriteStream.prototype) });',
  });
  const onTerminal = (env) =>
    spawnSync(process.execPath, ["-r", path("tty.cjs"), KEELSON, "check", path("a.yaml")], {
      encoding: "utf8",
      env: { TERM: "xterm-256color", ...env },
    }).stdout;
  expect(onTerminal({})).toContain("\u001b[");
  expect(onTerminal({ NO_COLOR: "1" })).toBe(run("check", "a.yaml").stdout);
  expect(run("check", "a.yaml").stdout).not.toContain("\u001b[");
});

test("checking a ship loads no battle, campaign or conversion code, and fighting her does", () => {
  const { folder, write, read } = workspace({
    "hooks.mjs": `import { appendFileSync } from "node:fs";
      export async function load(url, context, next) {
        const module = await next(url, context);
        appendFileSync("loaded.txt", String(module.source ?? ""));
        return module;
      }`,
    "watch.mjs": 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
  });
  function heavyCodeOf(...words) {
    write("loaded.txt", "");
    expect(spawnSync(process.execPath, ["--import", "./watch.mjs", KEELSON, ...words], { cwd: folder }).status).toBe(0);
    const declared = /\b(?:const|var) (\w+Battle|appoint\w+Captains|\w+Converter|campaignRules)(?:\$\d+)?=/g;
    return [...read("loaded.txt").matchAll(declared)].map(([, name]) => name);
  }
  const kestrel = example("wildspace/kestrel.yaml");
  expect(heavyCodeOf("check", kestrel)).toEqual([]);
  expect(heavyCodeOf("odds", kestrel, kestrel)).toEqual(
    expect.arrayContaining(["wildspaceBattle", "appointHexCaptains", "arcaneConverter", "campaignRules"]),
  );
});
