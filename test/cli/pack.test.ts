import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { example, workspace } from "./keelson.ts";

const GUNS = `keelson: 1
system: wildspace
name: Guns
tables:
  weapons:
    - {id: long-tom, size: medium, range: 5, arc: full, toHit: 6, damage: 2d6+20, critical: 20, price: 900, look: cannon}
`;
const BOLTS = `keelson: 1
system: astral
name: Bolts
tables:
  weapons:
    - {id: long-tom, bonus: 6, damage: 2d6+20, range: 300, longRange: 600, load: 0, aim: 0, fire: 1, crew: 1, look: cannon}
`;
const HULLS = {
  wildspace: "tons: 30\nmaterial: thick-wood\nmaneuverability: C\nhelm: {id: major, slot: 4}",
  astral: "armorClass: 15\nhitPoints: 300\ndamageThreshold: 15\nspeedFeet: 40\ncrew: 8\nlengthFeet: 90\nbeamFeet: 25",
};
const duel = (system, red = "", blue = "") => `# Tonight's game.
keelson: 1
system: ${system}
battle:
  - {id: red, ship: red.yaml, initiative: 20${red}}
  - {id: blue, ship: blue.yaml, initiative: 10${blue}}
`;
const HEX_DUEL = duel("wildspace", ", at: [0, 0], facing: 0", ", at: [0, -3], facing: 3");

/** Red carries the pack and one of its guns. Blue has AC 15, 300 hit points and a threshold of 15. */
function armed(system = "wildspace") {
  const ship = (name) => `# Mine.\nkeelson: 1\nsystem: ${system}\nname: ${name}\n${HULLS[system]}\n`;
  const space = workspace({
    "pack.yaml": system === "astral" ? BOLTS : GUNS,
    "red.yaml": ship("Red"),
    "blue.yaml": ship("Blue"),
    "duel.yaml": system === "astral" ? `${duel(system)}distance: close\n` : HEX_DUEL,
  });
  expect(space.run("pack", "apply", "pack.yaml", "red.yaml").status).toBe(0);
  space.write("red.yaml", `${space.read("red.yaml")}weapons: [long-tom]\n`);
  return space;
}

test.each([
  // Only the astral rules double a critical's dice.
  ["wildspace", "Guns", 27],
  ["astral", "Bolts", 34],
])("a pack's new %s weapon is on the sheet and the plan, counted in the odds and fired", (system, pack, critical) => {
  const { run, json, read, write } = armed(system);
  const [row] = json("check", "red.yaml").tables.find(({ id }) => id === "weapons").rows;
  expect(row[0]).toContain("Long tom");
  expect(row.flatMap((cell) => cell.steps ?? [])).toContainEqual(
    expect.objectContaining({ source: "pack", pack, amount: 6 }),
  );

  // +6 hits AC 15 on 9 to 20. Eleven of those faces deal 27 on average, and the last is a critical.
  const odds = json("odds", "red.yaml", "blue.yaml");
  expect(odds.weapons).toHaveLength(1);
  expect(odds.weapons[0].hit).toBeCloseTo(12 / 20);
  expect(odds.weapons[0].meanDamage).toBeCloseTo((11 * 27 + critical) / 20);

  run("battle", "new", "duel.yaml", "-o", "fight.json");
  expect(run("battle", "do", "fight.json", "fire 1 at blue", "--dice", "9,3,4").stderr).toBe("");
  expect(json("battle", "show", "fight.json").ships.blue.hitPoints).toBe(300 - 27);

  expect(json("decks", "show", "red.yaml").decks.flatMap(({ weapons }) => weapons)).toHaveLength(1);
  const drawn = (name) => (run("export", "red.yaml", "--to", "svg", "-o", name).status === 0 ? read(name) : "");
  const asCannon = drawn("cannon.svg");
  write("red.yaml", read("red.yaml").replace("look: cannon", "look: catapult"));
  expect([asCannon.includes('class="weapons"'), drawn("catapult.svg") === asCannon]).toEqual([true, false]);
});

test("the optimiser builds with a pack's material when it is the best", () => {
  const brief = "keelson: 1\nsystem: arcane\ntons: 20\nhelm: major\noptimize: {maximize: hardness, free: [material]}\n";
  const pack =
    "packs: [{name: Ours, tables: {materials: [{id: voidglass, price: 10, armorBonus: 5, hardness: 99}]}}]\n";
  const { run, json } = workspace({ "brief.yaml": brief + pack });
  expect(run("optimize", "brief.yaml", "-o", "best.yaml").status).toBe(0);
  const { value, steps } = json("check", "best.yaml").stats.hardness;
  expect(value).toBe(99);
  expect(steps).toContainEqual(expect.objectContaining({ source: "pack", pack: "Ours" }));
});

test("a changed pack is previewed, and changes a ship only when accepted", () => {
  const { run, json, read, write } = armed();
  const before = read("red.yaml");
  write("pack.yaml", GUNS.replace("price: 900", "price: 1500").replace("2d6+20", "3d6"));
  const update = ["pack", "update", "pack.yaml", "red.yaml", "blue.yaml", "duel.yaml", "pack.yaml"];
  const { files } = json(...update);
  expect(files.map(({ file }) => file)).toEqual(["red.yaml"]);
  expect(files[0].ships[0].changes).toEqual(
    expect.arrayContaining([
      { label: "Weapon cost", was: "900 gp", now: "1,500 gp" },
      { label: "Long tom, damage", was: "2d6+20", now: "3d6" },
    ]),
  );
  expect(read("red.yaml")).toBe(before);
  expect(run(...update, "--accept").status).toBe(0);
  expect(read("red.yaml")).toMatch(/^# Mine.*price: 1500/s);
  expect(run(...update).stdout).toContain("No file carries another version");
});

test("a part in use is never taken away, and a refusal changes no file", () => {
  const { run, read, write } = armed();
  run("pack", "apply", "pack.yaml", "blue.yaml");
  const before = [read("red.yaml"), read("blue.yaml")];
  write("pack.yaml", GUNS.replace("long-tom", "short-tom"));
  for (const words of [
    ["remove", "guns", "red.yaml"],
    ["update", "pack.yaml", "blue.yaml", "red.yaml", "--accept"],
  ])
    expect(run("pack", ...words)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('uses the weapon "long-tom"'),
    });
  expect(run("pack", "apply", "deep-void-yards", "blue.yaml").status).toBe(1);
  expect([read("red.yaml"), read("blue.yaml")]).toEqual(before);
});

test("a scenario takes a pack and gives it up, keeping its comments and its ships' paths", () => {
  const { run, read } = armed();
  expect(run("pack", "apply", "smoke-powder", "duel.yaml", "--preview").stdout).toContain("Nothing was written");
  expect(read("duel.yaml")).toBe(HEX_DUEL);
  run("pack", "apply", "smoke-powder", "duel.yaml");
  expect(read("duel.yaml")).toContain("long-nine");
  run("pack", "remove", "Smoke Powder", "duel.yaml");
  expect(read("duel.yaml")).toBe(HEX_DUEL.replace("keelson: 1", "keelson: 2"));
});

test("the ships written inside a scenario follow a changed pack", () => {
  const { run, read, write } = armed();
  run("share", "open", run("share", "duel.yaml").stdout, "-o", "whole.yaml");
  write("pack.yaml", GUNS.replace("price: 900", "price: 1500"));
  expect(run("pack", "update", "pack.yaml", "whole.yaml", "--accept").stdout).toContain("900 gp → 1,500 gp");
  expect(read("whole.yaml").match(/price: \d+/g)).toEqual(["price: 1500"]);
});

test("a new pack can be checked, and two that clash say so", () => {
  const rival = readFileSync(example("packs/smoke-powder.yaml"), "utf8")
    .replace("Smoke Powder", "Rival")
    .replace("5d10", "9d10");
  const { run, json } = workspace({ "rival.yaml": rival });
  run("pack", "new", "our-table.yaml", "--system", "sail");
  expect(run("pack", "new", "our-table.yaml").status).toBe(2);
  const { packs, clashes } = json("pack", "check", "our-table.yaml", "smoke-powder", "rival.yaml");
  expect(packs[0]).toEqual({ keelson: 2, system: "sail", name: "Our table", tables: {} });
  expect(clashes).toEqual([expect.stringContaining("damage of the weapon long nine (5d10 or 9d10)")]);
});
