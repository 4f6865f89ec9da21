import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { ROOT } from "../cli/keelson.ts";
import { expectSoundScreen, useApp } from "./app.ts";
import { hosted, usePhones } from "./post.ts";
import { field, figure, goTo, pick } from "./shipyard.ts";

const open = useApp();
const openPhone = usePhones();

test.each([360, 1360])(
  "the Fleet and the Shipyard have no serious fault and no sideways scroll: %i px",
  async (width) => {
    const page = await open("", { viewport: { width, height: 800 } });
    const check = async (ready) => {
      await ready.waitFor();
      await expectSoundScreen(page);
    };
    await check(page.getByRole("link", { name: "Meridian Crown" }));
    await page.getByRole("link", { name: "Meridian Crown" }).click();
    await field(page, "Name").fill("W".repeat(200));
    await field(page, "Tons").fill("100000");
    await pick(page, "Add a modification", "Quick Turn");
    for (const fold of await page.locator("summary").all()) await fold.click();
    await check(page.getByText("Not legal"));
    await page.getByRole("button", { name: "Add a weapon" }).click();
    await check(page.getByRole("menu"));
    await page.keyboard.press("Escape");
    await figure(page, "Armor Class").click();
    await check(page.getByRole("dialog"));
    await goTo(page, "#/compare/example.arcane.clipper/example.arcane.gnat");
    await check(page.getByRole("heading", { name: "Side by side" }));
  },
);

test("a table of the record sheet that is wider than a phone is scrolled by the arrow keys", async () => {
  const page = await open("#/ship/example.wildspace.kestrel", { viewport: { width: 320, height: 640 } });
  const table = page.getByRole("group", { name: "Weapons table" });
  await table.focus();
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => table.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0);
  await expectSoundScreen(page);
});

test("the switch overrules the system's colours, and is remembered", async () => {
  const page = await open("", { colorScheme: "light" });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const byDay = await background();
  await page.getByRole("button", { name: /Switch to night/ }).click();
  await page.reload();
  await page.getByRole("button", { name: /Switch to day/ }).waitFor();
  expect(await background()).not.toBe(byDay);
});

test("the first screen asks no other host, and needs under 250 kB of compressed script", async () => {
  const page = await open();
  await page.getByRole("link", { name: "Meridian Crown" }).waitFor();
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(new Set(fetched.map((address) => new URL(address).origin))).toEqual(new Set([new URL(page.url()).origin]));
  const scripts = [...new Set(fetched)].filter((address) => address.endsWith(".js"));
  const sizes = await Promise.all(
    scripts.map(async (address) => gzipSync(await (await fetch(address)).arrayBuffer()).length),
  );
  expect(scripts.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(250_000);
});

test.each([
  ["ambush-in-the-rocks", "Hex map", []],
  ["boarding-action", "Decks", ["end"]],
])(
  "the Post screen's first load, with its fonts and its board, is under 300 kB as sent: %s",
  async (scenario, board, orders) => {
    const { watch, gm } = await hosted(scenario);
    for (const order of orders) gm(order);
    const page = await openPhone(watch);
    await page.getByRole("application", { name: board }).waitFor();
    await page.evaluate(() => document.fonts.ready);
    const fetched = await page.evaluate(() =>
      ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type).map((entry) => entry.toJSON())),
    );
    expect(new Set(fetched.map(({ name }) => new URL(name).origin))).toEqual(new Set([new URL(page.url()).origin]));
    expect(fetched.filter(({ name, encodedBodySize }) => /\.woff2$/.test(name) && encodedBodySize > 0)).not.toEqual([]);
    expect(fetched.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)).toBeLessThan(300_000);
  },
);

test("the players' app holds neither the readers that every rule needs, nor the GM's store", () => {
  const packages = readFileSync(join(ROOT, "dist/post/licenses.md"), "utf8").match(/(?<=^## )\S+/gm);
  expect(packages).toContain("socket.io-client");
  expect(packages.filter((name) => ["zod", "dexie", "yaml"].includes(name))).toEqual([]);
});
