// What the app stored in format 2 must open, with its pictures and earlier versions, and play on.
import { expect, test } from "vitest";
import { useApp } from "./app.ts";
import { onFrozenBackup, onFrozenStore, undoAll } from "./frozen.ts";
import { field, follow, soon } from "./shipyard.ts";
import { choose, expectChip, press, told } from "./table.ts";

const open = useApp();

test.each([
  ["the browser's store", onFrozenStore],
  ["a backup", onFrozenBackup],
])("a ship, a character, a deck fight and a campaign from %s open whole", async (_from, start) => {
  const page = await start(await open(), 2);
  await follow(page, "Amber Gnat");
  await soon(() => field(page, "Tons").inputValue()).toBe("4");
  await choose(page, /^Actions for/, "Earlier versions");
  await press(page, "Restore");
  await soon(() => field(page, "Tons").inputValue()).toBe("3");

  await follow(page, "Fleet");
  await follow(page, "Creatures");
  await page.getByRole("listitem").filter({ hasText: "Ness" }).locator(".creature-token image").waitFor();

  await follow(page, "Table");
  await follow(page, /^Over the Rail/);
  await expectChip(page, "Shrike", `${200 - 7 - 8 - 9} / 200`);
  await told(page, "Brute takes 12 damage");
  await undoAll(page);
  await expectChip(page, "Shrike", "200 / 200");

  await follow(page, "Logbook");
  await follow(page, "The Dark Lamp");
  const figures = () => soon(() => page.locator(".logbook-figures").innerText());
  await figures().toMatch(/Day 3\b.*1,500 gp/s);
  expect(await page.getByRole("listitem", { name: "Snuffer", exact: true }).count()).toBe(1);
  await press(page, /^Redo/);
  await figures().toMatch(/Day 6\b/);
});
