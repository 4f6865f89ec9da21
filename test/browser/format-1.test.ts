// What the app stored in format 1 must open, undo to its start and play on.
import { expect, test } from "vitest";
import { useApp } from "./app.ts";
import { onFrozenBackup, onFrozenStore, undoAll } from "./frozen.ts";
import { field, follow, soon } from "./shipyard.ts";
import { choose, expectChip, fillOrder, press, stored } from "./table.ts";

const open = useApp();

const STARTS = [
  ["the browser's store", onFrozenStore, 123],
  ["a backup", onFrozenBackup, 300],
];

test.each(STARTS)("a battle from %s opens, undoes to its start and plays on", async (_from, start, kestrel) => {
  const page = await start(await open(), 1);
  await follow(page, "Table");
  await follow(page, /^First Blood/);
  await expectChip(page, "Kestrel", `${kestrel} / 300`);
  await expectChip(page, "Cutter", "161 / 180");
  await undoAll(page);
  await expectChip(page, "Cutter", "180 / 180");
  await choose(page, "GM", "Set hit points");
  await fillOrder(page, { Who: "Cutter", "New value": "77" });
  await expectChip(page, "Cutter", "77 / 180");
  await stored(page);
  await page.reload();
  await expectChip(page, "Cutter", "77 / 180");
  await expectChip(page, "Kestrel", "300 / 300");
});

test.each(STARTS)("a campaign from %s opens, undoes to its start and plays on", async (_from, start) => {
  const page = await start(await open(), 1);
  const figures = () => soon(() => page.locator(".logbook-figures").innerText());
  await follow(page, "Logbook");
  await follow(page, "Frozen waters");
  await figures().toMatch(/Day 5\b.*5,000 gp/s);
  await undoAll(page);
  await figures().toMatch(/Day 1\b/);
  expect(await page.getByRole("listitem", { name: "Kestrel", exact: true }).count()).toBe(0);
  await press(page, "Enter money");
  await fillOrder(page, { "Amount, with a minus if spent": "321", "What for": "Salvage" }, "Enter it in the log");
  await figures().toContain("321 gp");
  await stored(page);
  await page.reload();
  await figures().toMatch(/Day 1\b.*\b321 gp/s);
});

test("a ship from the browser's store keeps her earlier versions", async () => {
  const page = await onFrozenStore(await open(), 1);
  await follow(page, "Otter");
  await soon(() => field(page, "Tons").inputValue()).toBe("40");
  await choose(page, /^Actions for/, "Earlier versions");
  await press(page, "Restore");
  await soon(() => field(page, "Tons").inputValue()).toBe("10");
});
