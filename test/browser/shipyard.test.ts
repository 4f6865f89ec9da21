import { expect, test } from "vitest";
import { SYSTEMS } from "../../src/registry/systems.ts";
import { useApp } from "./app.ts";
import { expectStat, field, figure, pick, recordSheet, saved, startShip } from "./shipyard.ts";

const open = useApp();

/** 20 tons of wood: Armor Class 10 + 7 − 8 for its size, and a hull of 20 × 1,350 gp. */
async function newShip(options = {}) {
  const page = await open("", options);
  await startShip(page, "Sea Otter");
  return page;
}

test("a ship built from nothing explains its numbers, and is intact after a reload", async () => {
  const page = await newShip();
  await field(page, "Tons").fill("30");
  await pick(page, "Material", "Metal");
  await pick(page, "Add a modification", "Plating");
  await pick(page, "Add a weapon", "Heavy catapult");
  await field(page, "Heavy catapult: how many").fill("2");
  await pick(page, "Facing", "Aft");
  await expectStat(page, "Armor Class", 10 + 10 - 8 + 3);

  await figure(page, "Armor Class").click();
  const steps = await page.getByRole("dialog").locator("tbody tr").allTextContents();
  expect(steps).toEqual(
    [/^Base.*10$/, /^Metal hull.*Rule text.*\+1020$/, /^Colossal size.*−812$/, /^Plating.*\+315$/].map((step) =>
      expect.stringMatching(step),
    ),
  );
  await page.getByRole("button", { name: "See Size" }).click();
  await page.getByRole("heading", { name: "Size: Colossal" }).waitFor();
  await page.keyboard.press("Escape");

  await saved(page);
  const before = await recordSheet(page).textContent();
  await page.reload();
  await expectStat(page, "Hull cost", "75,000 gp");
  await expectStat(page, "Weapons take", "8 tons");
  expect(await recordSheet(page).textContent()).toBe(before);
});

test("pointing at a choice, or focusing it, previews it and changes nothing", async () => {
  const page = await newShip();
  const preview = page.getByRole("complementary", { name: "Preview" });
  await page.getByRole("button", { name: "Add a modification" }).click();
  await page.getByRole("menuitem", { name: /^Plating/ }).hover();
  await expect.poll(() => page.locator(".preview-bar").textContent()).toContain("Armor Class 9 → 12");
  await page.keyboard.press("Escape");
  await expectStat(page, "Armor Class", 9);

  await page.getByRole("radio", { name: "No sails" }).focus();
  await page.keyboard.press("Tab");
  await expect.poll(() => preview.textContent()).toContain("Gutted hull: on");
  expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
});

test("a finger sees each option's changes in the list, and is told what a tap changed", async () => {
  const page = await newShip({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  await page.getByRole("button", { name: "Add a modification" }).tap();
  const plating = page.getByRole("menuitem", { name: /^Plating/ });
  expect(await plating.textContent()).toContain("Armor Class 9 → 12");
  await plating.tap();
  await page.getByText("That changed").waitFor();
  const headline = await page.getByRole("button", { name: "Armor Class: 12" }).first().boundingBox();
  expect(headline.y).toBeGreaterThan(0);
  expect(headline.y).toBeLessThan(200);
});

test("a broken rule stands beside its cause, is saved all the same, and is fixed at a click", async () => {
  const page = await newShip();
  await pick(page, "Add a modification", "Increased Armor");
  await page.getByText("Not legal, 1 error").waitFor();
  await saved(page);
  await page
    .getByRole("group", { name: "Increased Armor" })
    .getByRole("button", { name: /Reinforced Frame/ })
    .click();
  await page.getByRole("group", { name: "Reinforced Frame" }).waitFor();
  expect(await page.getByText("Not legal").count()).toBe(0);
});

test("a ruling is switched, and a number overridden, where it is explained", async () => {
  const page = await newShip();
  await figure(page, "Armor Class").click();
  await page.getByRole("radio", { name: "Leave size out" }).check();
  await page.getByRole("heading", { name: "Armor Class: 17" }).waitFor();
  await field(page, "GM's override").fill("22");
  await page.getByRole("heading", { name: "Armor Class: 22" }).waitFor();
  expect(await page.getByRole("row", { name: /Wood hull/ }).textContent()).toContain("overridden");
  await page.keyboard.press("Escape");
  expect(await figure(page, "Armor Class").textContent()).toBe("Armor Class: 22!");
});

test("without fill-ins a price is unknown until it is typed in", async () => {
  const page = await newShip();
  expect(await figure(page, "Total cost").textContent()).toContain("†");
  await page.getByText("Rulings and fill-ins").click();
  await page.getByRole("switch", { name: /fill-ins/ }).uncheck();
  await expectStat(page, "Total cost", "Unknown");
  await page.getByText("Prices for scarce parts").click();
  await field(page, "Minor helm").fill("1,000");
  await expectStat(page, "Total cost", "28,000 gp");
});

test("typing in one field is one step to undo and redo", async () => {
  const page = await newShip();
  await field(page, "Tons").selectText();
  await page.keyboard.type("125");
  await pick(page, "Material", "Bone");
  await page.getByRole("button", { name: "Undo" }).click();
  await expectStat(page, "Hull cost", "168,750 gp");
  await page.keyboard.press("Control+z");
  await expect.poll(() => field(page, "Tons").inputValue()).toBe("20");
  await page.keyboard.press("Control+Shift+z");
  await page.getByRole("button", { name: "Redo" }).click();
  await expectStat(page, "Hull cost", "125,000 gp");
});

test("a value that cannot be read is explained at its field, and never stored", async () => {
  const page = await newShip();
  await field(page, "Tons").fill("-5");
  await page.getByText("Must be at least 0.25, but is -5.").waitFor();
  await page.reload();
  expect(await field(page, "Tons").inputValue()).toBe("20");
});

test("a shakedown takes the dice rolled at the table", async () => {
  const page = await newShip();
  await page.getByRole("switch", { name: /A new design/ }).check();
  await page.getByRole("button", { name: "Shakedown cruise", exact: true }).click();
  const dice = page.getByRole("dialog").getByRole("textbox");
  await dice.fill("7");
  await dice.press("Enter");
  await page.getByText(/cannot show 7/).waitFor();
  await dice.fill("3 3 6 2");
  await dice.press("Enter");
  await page.getByRole("dialog").getByText(/6 − 2/).waitFor();
  await page.keyboard.press("Escape");
  await expectStat(page, "Armor Class", 9 + 2);
});

test("a hull can mix in another material, or be of the GM's own", async () => {
  const page = await newShip();
  await pick(page, "Material", "A material of your own");
  await field(page, "Gold a ton").fill("500");
  await expectStat(page, "Hull cost", "10,000 gp");
  await page.getByText("Mixed materials").click();
  await pick(page, "Mix in a material", "Metal");
  await field(page, "Percent of the hull").fill("50");
  await expectStat(page, "Hull cost", "30,000 gp");
});

test("editing an example makes a copy, with undo and typing unbroken", async () => {
  const page = await open("#/ship/example.arcane.hammership");
  await field(page, "Name").press("End");
  await page.keyboard.type(" the Second", { delay: 20 });
  await saved(page);
  expect(page.url()).not.toContain("example");
  expect(await page.getByRole("button", { name: "Undo" }).isEnabled()).toBe(true);
  await page.getByRole("link", { name: "Fleet" }).click();
  await page.getByRole("link", { name: "Hammership", exact: true }).waitFor();
  expect(await page.getByRole("region", { name: "Your ships" }).getByRole("link").allTextContents()).toEqual([
    "Hammership the Second",
  ]);
});

test("a list is opened, searched and chosen from by keyboard alone, and focus comes back", async () => {
  const page = await newShip();
  const material = page.getByRole("button", { name: /^Material/ });
  await material.press("Enter");
  await page.locator("[role=menuitem]:focus").waitFor();
  await page.keyboard.press("b");
  await page.locator(".preview-bar").getByText("Bone").waitFor();
  await page.keyboard.press("Enter");
  await expectStat(page, "Hull cost", "20,000 gp");
  await expect.poll(() => material.evaluate((button) => button === document.activeElement)).toBe(true);
});

test("a modification's own inputs reach the sheet", async () => {
  const page = await newShip();
  await pick(page, "Add a modification", "Horn Tubes");
  await field(page, "Rooms").fill("41");
  await expectStat(page, "Horn consoles", 3);
  await pick(page, "Add a modification", "Hide Plating");
  await pick(page, "Size of the hides", "Large");
  await expectStat(page, "Hides needed", 20 * 8);
  await pick(page, "Add a modification", "Unique Quality");
  await page.getByRole("switch", { name: /^Swap/ }).check();
  await pick(page, "It needs", "Lucky");
  await page.getByRole("button", { name: "It needs Lucky" }).waitFor();
});

test("every system's new ship opens to its sheet", async () => {
  const page = await open();
  for (const { name, plays } of SYSTEMS) {
    await startShip(page, `A ${name} ship`, name);
    if (name === "Starship") await page.getByRole("link", { name: "Design", exact: true }).click();
    await recordSheet(page).getByText(plays, { exact: true }).waitFor();
    await page.getByRole("link", { name: "Fleet", exact: true }).click();
  }
  await page.getByText(`${SYSTEMS.length} ships, kept`).waitFor();
  expect(await page.getByText("This ship cannot be read").count()).toBe(0);
});

test("the keyboard stays where it was after a fix or a removal", async () => {
  const page = await open("#/ship/example.arcane.hammership");
  const stepInFocus = () => page.evaluate(() => document.activeElement.closest("main *") !== null);
  await field(page, "Tons").fill("160");
  await field(page, "Tons").blur();
  for (const name of [/^Fit a /, /^Remove Heavy ballista/]) {
    const control = page.getByRole("button", { name }).first();
    await control.press("Enter");
    await control.waitFor({ state: "detached" });
    await expect.poll(stepInFocus).toBe(true);
  }
  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => document.activeElement.closest(".counted-list") !== null)).toBe(true);
});
