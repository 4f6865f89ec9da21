import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectSoundScreen, useApp } from "./app.ts";
import { expectStat, field, openFiles, pick, saved, startShip } from "./shipyard.ts";

const open = useApp();

async function rollDice(page, faces) {
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox").fill(faces);
  await dialog.getByRole("button", { name: "Use these dice" }).click();
  const story = await dialog.getByRole("status").innerText();
  await dialog.getByRole("button", { name: "Done" }).click();
  return story;
}

test("a wildspace ship is built from its form", async () => {
  const page = await open();
  await startShip(page, "Petrel", "Wildspace");
  await field(page, "Tons").fill("50");
  await pick(page, "Material", "Metal");
  await pick(page, "Helm", "Lifejammer");
  await field(page, "The captive's level or CR").fill("13");
  await expectStat(page, "Armor Class", "19");
  await expectStat(page, "Damage threshold", "20");
  await expectStat(page, "Speed", "4 hexes");
});

test("a dropped 5etools file comes in, names what it skips, and an unknown can be typed", async () => {
  const page = await open();
  await openFiles(page, { "vehicles.json": readFileSync("test/fixtures/import/vehicles.json", "utf8") });
  await page.getByRole("dialog").getByText("Skipped Sunk Punt").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Pike Courier" }).click();
  await expectStat(page, "Cost", "22,500 gp");
  await field(page, "The hull has lost").fill("103");
  await expectStat(page, "Time in a berth", "103 days");
  await expectStat(page, "Cost of repairs", "2,060 gp");
});

test("a refit shows its chance first, takes typed dice, and is still there after a reload", async () => {
  const page = await open();
  await page.getByRole("link", { name: "Merry Widow" }).click();
  await page.getByRole("link", { name: "Refits" }).first().click();
  await page.getByLabel("Give up").selectOption("handling");
  await page.getByText("2 to 12 tons").waitFor();
  await page.getByRole("button", { name: "Add to the plan" }).click();
  await page.getByRole("radio", { name: /^Bulwarks/ }).check();
  await page.getByRole("button", { name: "Add to the plan" }).click();
  await page.getByRole("region", { name: "The plan" }).getByText("42%").waitFor();
  await page.getByRole("button", { name: "Begin the first" }).click();
  expect(await rollDice(page, "12 4 3 5")).toContain("it passes");
  await saved(page);
  await page.reload();
  await expectStat(page, "Speed", "10 knots");
  await expectStat(page, "Supplies", "42 tons");
});

test("converting shows the report, and adds a new ship", async () => {
  const page = await open();
  await page.getByRole("link", { name: "Hammership" }).click();
  await expectStat(page, "Hit points", "410");
  await pick(page, "Actions for", "Convert");
  await page.getByRole("region", { name: "Lost or changed" }).getByText("Armor Class was 5, and is now 17.").waitFor();
  await page.getByRole("button", { name: "Add it to the fleet" }).click();
  await expectStat(page, "Armor Class", "17");
});

test("the forms and refits suit a phone", async () => {
  const page = await open("", { viewport: { width: 360, height: 740 } });
  for (const [name, tab] of [["Kestrel"], ["Lantern Keep"], ["Sly Cormorant"], ["Sly Cormorant", "Refits"]]) {
    await page.getByRole("link", { name: "Fleet" }).click();
    await page.getByRole("link", { name }).click();
    if (tab) await page.getByRole("link", { name: tab }).first().click();
    await page
      .getByRole("heading", { name: tab ? "A refit" : "Crew" })
      .first()
      .waitFor();
    await expectSoundScreen(page);
  }
});
