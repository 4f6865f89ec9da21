import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parsePack } from "../../src/documents/pack-text.ts";
import { SYSTEMS } from "../../src/registry/systems.ts";
import { seriousFaults, useApp } from "./app.ts";
import { downloaded, expectStat, field, openFiles, pick, recordSheet, saved, scrollsSideways } from "./shipyard.ts";
import { choose, fillOrder, press, stored } from "./table.ts";

const open = useApp();
const visit = (page, hash) => page.evaluate((to) => location.assign(to), hash);
const woodAt = (name, armorBonus) =>
  `# Ours.\nkeelson: 1\nsystem: arcane\nname: ${name}\ntables:\n  materials: [{id: wood, armorBonus: ${armorBonus}}]\n`;

async function fillEntry(page, values) {
  const dialog = page.getByRole("dialog");
  for (const [label, value] of Object.entries(values)) await dialog.getByLabel(label, { exact: true }).fill(value);
  await press(dialog, "Save");
}

const unfold = (page) => page.locator("summary", { hasText: "House rules" }).click();

test("a weapon written in the form arms a ship, who changes with the pack only once that is accepted", async () => {
  const page = await open();
  await press(page, "More");
  await page.getByRole("menuitem", { name: "House rules" }).click();
  await press(page, "New pack");
  await field(page, "Name").fill("Guns");
  await page.getByLabel("For these rules").selectOption("wildspace");
  await press(page, "Start writing");
  await press(page, "New weapon");
  await page.getByLabel("Start from").selectOption("medium-ballista");
  await fillEntry(page, { Name: "Long Tom", Damage: "lots", "Price, gp": "1,000" });
  await page.getByText('"lots" is not dice').waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await fillEntry(page, { Damage: "7d6" });
  await page.getByRole("heading", { name: "Long Tom" }).waitFor();
  const pack = page.url();

  await visit(page, "#/ship/example.wildspace.kestrel");
  await unfold(page);
  await pick(page, "Add a pack", "Guns");
  await pick(page, "Add a weapon", "Long Tom");
  await recordSheet(page).getByText("7d6").waitFor();
  // Her own weapons come to 4,300 gp.
  await expectStat(page, "Weapon cost", "5,300 gp");
  await press(page, "Remove Guns");
  await page.getByText('uses the weapon "long-tom"').waitFor();
  await saved(page);
  const ship = page.url();

  await visit(page, pack);
  await press(page, "Edit Long Tom");
  await fillEntry(page, { Damage: "9d6", "Price, gp": "2000" });
  const carriers = page.getByRole("region", { name: "Under these rules" });
  await carriers.getByText("Weapon cost 5,300 gp → 6,300 gp").waitFor();
  await carriers.getByText(/Long Tom, damage 7d6.* → 9d6/).waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await visit(page, ship);
  await expectStat(page, "Weapon cost", "5,300 gp");

  await visit(page, pack);
  await press(page, "Name and notes");
  await fillEntry(page, { Name: "Great guns" });
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await press(page, "Accept for Kestrel");
  await carriers.getByText("Up to date").waitFor();
  await choose(page, "Actions for Great guns", "Move to the bin");
  await page.getByRole("button", { name: "Bin (1)" }).waitFor();
  await visit(page, ship);
  await expectStat(page, "Weapon cost", "6,300 gp");
});

test("packs from files clash on a ship, and one goes back to its file with its comments", async () => {
  const page = await open();
  await openFiles(page, { "ann.yaml": woodAt("Ann", 8), "bo.yaml": woodAt("Bo", 9) });
  await page.getByText("Opened all 2.").waitFor();
  await visit(page, "#/ship/example.arcane.clipper");
  await unfold(page);
  await pick(page, "Add a pack", "Ann");
  await pick(page, "Add a pack", "Bo");
  await page.getByText('"Ann" and "Bo" clash over armor bonus of the material wood (8 or 9)').first().waitFor();

  await page.getByRole("link", { name: "Ann", exact: true }).click();
  await pick(page, "Change one of the numbers", "Armor Class before any modifier");
  await fillEntry(page, { Value: "11" });
  await page.getByText("Value 10 → 11").waitFor();
  const { name, text } = await downloaded(page, () => choose(page, "Actions for Ann", "Save as a file"));
  expect([name, text.split("\n")[0]]).toEqual(["ann.yaml", "# Ours."]);
  expect(parsePack(text).pack.tables.numbers).toEqual([{ id: "base-armor-class", value: 11 }]);
});

test("every table of every system has a form that saves, on a phone", async () => {
  const page = await open("#/house-rules", { viewport: { width: 360, height: 740 } });
  for (const { id, rulebook } of SYSTEMS) {
    await openFiles(page, { "pack.yaml": `keelson: 1\nsystem: ${id}\nname: For ${id}\ntables:\n` });
    for (const [table, { kind, closed }] of Object.entries(rulebook.tables)) {
      if (closed) await pick(page, `Change one of the ${table}`, "");
      else {
        await press(page, `New ${kind}`);
        await page.getByLabel("Start from").selectOption({ index: 1 });
      }
      await fillEntry(page, { Name: `Our ${table}` });
      await page.getByRole("dialog").waitFor({ state: "detached" });
      await page
        .getByRole("region", { name: new RegExp(`^${table}$`, "i") })
        .getByRole("listitem")
        .waitFor();
    }
    expect(await scrollsSideways(page)).toBe(false);
    await page.getByRole("link", { name: "House rules" }).click();
  }
});

test("a scenario and a campaign take a pack", async () => {
  const page = await open("#/table");
  await press(page, "Adapt First Blood");
  await unfold(page);
  await pick(page, "Add a pack", "Smoke Powder");
  await stored(page);
  expect((await downloaded(page, () => press(page, "Save as a file"))).text).toContain("long-nine");
  await page.getByRole("link", { name: "Smoke Powder" }).click();
  await page.getByLabel("Arching fire").selectOption("1");
  await press(page, "Accept for First Blood");
  await page.getByText("Up to date").waitFor();

  await visit(page, "#/logbook");
  await press(page, "Start a logbook");
  await choose(page, /^More/, "Adopt house rules");
  await fillOrder(page, { Pack: "Smoke Powder (5e Spelljammer, hex map)" }, "Enter it in the log");
  await page.getByText("At this table: Smoke Powder.").waitFor();
});

test("a pack that came inside a ship is kept and changed, and she takes the change in the Shipyard", async () => {
  const page = await open(readFileSync("test/fixtures/format-1/link-ship.txt", "utf8").replace(/^[^#]*/, ""));
  await press(page, "Add to my fleet");
  await expectStat(page, "Armor Class", "16");
  await unfold(page);
  await press(page, "Keep Ægir's table among my house rules");
  await page.getByRole("link", { name: "Ægir's table" }).click();
  await press(page, "Remove Thick wood");
  await page.getByText("Armor Class 16 → 15").waitFor();
  await page.goBack();
  await unfold(page);
  await page.getByText("Armor Class 16 → 15").waitFor();
  await press(page, "Accept the changes");
  await expectStat(page, "Armor Class", "15");
  await page.getByTitle("Undo").click();
  await expectStat(page, "Armor Class", "16");
});

test("two packs with the default name get two names, and a ship is offered both", async () => {
  const page = await open();
  for (const name of ["Our table", "Our table 2"]) {
    await visit(page, "#/house-rules");
    await press(page, "New pack");
    await press(page, "Start writing");
    await page.getByRole("heading", { name, exact: true, level: 1 }).waitFor();
  }
  await visit(page, "#/ship/example.arcane.hammership");
  await unfold(page);
  await press(page, "Add a pack");
  await expect.poll(() => page.getByRole("menuitem", { name: /^Our table/ }).count()).toBe(2);
});

test("a half-filled entry outlasts a press outside it, and a removed one comes back after another edit", async () => {
  const page = await open("#/house-rules");
  await press(page, "New pack");
  await press(page, "Start writing");
  await press(page, "New helm");
  await field(page, "Name").fill("Orrery");
  await page.mouse.click(5, 500);
  await fillEntry(page, {});
  await press(page, "Remove Orrery");
  await press(page, "New helm");
  await fillEntry(page, { Name: "Lodestone" });
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await press(page, "Undo");
  const helms = page.getByRole("region", { name: "Helms" }).getByRole("heading", { level: 3 });
  await expect
    .poll(() => helms.allTextContents())
    .toEqual([expect.stringMatching(/^Orrery/), expect.stringMatching(/^Lodestone/)]);
});

test("a ruling that is out of range is refused at its box, with no path", async () => {
  const page = await open("#/house-rules");
  await press(page, "New pack");
  await page.getByLabel("For these rules").selectOption("starship");
  await press(page, "Start writing");
  const rulings = page.getByRole("region", { name: "Rulings" });
  await rulings.getByRole("textbox").first().fill("-9");
  await page.keyboard.press("Enter");
  expect(await rulings.getByRole("alert").textContent()).not.toMatch(/rulings\W/i);
});
