import { expect, test } from "vitest";
import { parseCreature } from "../../src/documents/creature-text.ts";
import { seriousFaults, useApp } from "./app.ts";
import { downloaded, field, goTo, openFiles, pick, recordSheet, saved, scrollsSideways } from "./shipyard.ts";
import { begin, choose, duel, fillOrder, press } from "./table.ts";

const open = useApp();
const statBlock = (page) => page.getByRole("region", { name: "Stat block" });
const expectBlock = (page, text) => expect.poll(() => statBlock(page).textContent()).toContain(text);
const group = (page, name) => page.getByRole("group", { name, exact: true });

const WITCH = `# She keeps the tides.
keelson: 1
kind: creature
name: Tide Witch
armorClass: 12
hitPoints: 40
challenge: 3
spellSlots: [4, 3, 2]
spellcasting: {dc: 14}
spellNames: [Fireball, Fog Cloud]
notes: She is the queen's sister.
`;

test("a character is made from a class and a level, corrected, undone and found again", async () => {
  const page = await open();
  await page.getByRole("link", { name: "Creatures" }).click();
  await press(page, "New character");
  await field(page, "Name").fill("Brann");
  await page.getByLabel("Level").selectOption("5");
  await press(page, "Make the character");
  await expectBlock(page, "Level 5 fighter");
  await field(page, "Hit points").fill("51");
  await group(page, "Longsword").locator("summary").click();
  await field(page, "Action's name").pressSequentially("Sea axe");
  await expectBlock(page, "2 × Sea axe or Longbow");

  await field(page, "To hit").fill("");
  await page.getByText("This cannot be left empty.").waitFor();
  await field(page, "To hit").fill("9");
  await expectBlock(page, "Sea axe. +9 to hit");
  await press(page, "Remove Longbow");
  await expectBlock(page, "2 × Sea axe.");
  await page.keyboard.press("Control+z");
  await expectBlock(page, "Longbow. +5 to hit");

  await statBlock(page)
    .getByRole("button", { name: /^Dexterity save/ })
    .click();
  await page.getByRole("dialog").getByText("Dexterity 14").waitFor();
  await page.keyboard.press("Escape");
  await saved(page);
  await goTo(page, "#/fleet/creatures");
  await page.reload();
  await page.getByRole("searchbox").fill("level 5");
  await expect
    .poll(() => page.locator(".creature-card").allTextContents())
    .toEqual([expect.stringContaining("Hit points51")]);
});

test("a named spell is given its numbers, and the file keeps its comments while the link leaves its notes", async () => {
  const page = await open("#/fleet/creatures");
  await openFiles(page, { "witch.yaml": WITCH });
  await press(page, "Add Fireball");
  await expectBlock(page, "DC 14 Dexterity save or 8d6 fire");
  await saved(page);
  const { text } = await downloaded(page, () => choose(page, "Actions for Tide Witch", "Save as YAML"));
  expect(text).toContain("# She keeps the tides.");
  expect(parseCreature(text)).toMatchObject({ spellNames: ["Fog Cloud"], actions: [{ id: "fireball" }] });

  await choose(page, "Actions for Tide Witch", "Share");
  const player = await open(`#/open/${await field(page, "Code").inputValue()}`);
  const preview = await player.getByRole("region", { name: "Preview" }).textContent();
  expect(preview).toContain("Fireball");
  expect(preview).not.toContain("sister");
  await press(player, "Add to my creatures");
  await expectBlock(player, "Tide Witch");

  await page.keyboard.press("Escape");
  await choose(page, "Actions for Tide Witch", "Earlier versions");
  await press(page, "Restore");
  await page.getByRole("button", { name: "Add Fireball" }).waitFor();
  await choose(page, "Actions for Tide Witch", "Move to the bin");
  await page.getByRole("button", { name: "Bin (1)" }).waitFor();
});

test("a gunner is signed on, and follows her weapon when another is taken out", async () => {
  const page = await open();
  const ship =
    "{keelson: 1, system: astral, name: Wisp, armorClass: 15, hitPoints: 99, crew: 4, weapons: [ballista, mangonel]}";
  await openFiles(page, { "wisp.yaml": ship });
  await press(page, "Sign someone on");
  await page.getByRole("searchbox").fill("gunner");
  await page.getByRole("button", { name: /^Master Gunner/ }).click();
  await field(group(page, "Master Gunner"), "How many").fill("1");
  await pick(group(page, "Master Gunner"), "Post", "Weapon 2");
  await field(page, "Called").fill("Nan");
  await press(page, "Remove Ballista");
  await recordSheet(page)
    .getByRole("row", { name: /^Nan Weapon 1\. Mangonel/ })
    .waitFor();
  await field(group(page, "Nan"), "How many").fill("5");
  await recordSheet(page).getByText("Her company names 5, and her crew is 4.").waitFor();
});

test.each([
  ["dark", 360],
  ["light", 1360],
])("creatures' screens have no serious fault and no sideways scroll: %s, %i px", async (colorScheme, width) => {
  const page = await open("#/fleet/creatures", { colorScheme, viewport: { width, height: 800 } });
  const check = async (ready) => {
    await ready.waitFor();
    expect(await seriousFaults(page)).toEqual([]);
    expect(await scrollsSideways(page)).toBe(false);
  };
  await check(page.getByRole("link", { name: "Comet Drake" }));
  await press(page, "New character");
  await check(page.getByRole("dialog"));
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Comet Drake" }).click();
  await field(page, "Name").fill("W".repeat(200));
  await group(page, "Tail").locator("summary").click();
  await page.getByText("A save after a hit").click();
  await check(page.getByLabel("A hit forces a save"));
});

test("a creature of the Fleet keeps a battle's wounds once, and rests in its editor", async () => {
  const page = await open("#/fleet/creatures");
  await openFiles(page, { "witch.yaml": WITCH });
  await expectBlock(page, "Tide Witch");
  const mustered = page.url().split("/").at(-1);
  await page.getByRole("link", { name: "Fleet" }).click();
  const creature = "{name: Tide Witch, armorClass: 12, hitPoints: 40}";
  await begin(
    page,
    duel({ more: `characters: [{id: witch, aboard: red, mustered: "${mustered}", creature: ${creature}}]` }),
  );
  await choose(page, "GM", "Set hit points");
  await fillOrder(page, { Who: "Witch", "New value": "25" });
  await choose(page, "More", "Keep the damage in my fleet");
  await press(page, "Keep this on Tide Witch in my fleet");
  await page.getByRole("link", { name: "Kept. See Tide Witch" }).click();
  await expectBlock(page, "25 of 40 hit points");
  await press(page, "Long rest");
  await expect.poll(() => field(page, "Damage taken").inputValue()).toBe("");
});
