import { renameSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../cli/keelson.ts";
import { storedForOffline, useApp } from "./app.ts";
import { copyOfBuild } from "./build-copy.ts";
import { expectAnswer, select } from "./lab.ts";
import { downloaded, field, follow, saved, startShip } from "./shipyard.ts";
import { begin, choose, duel, expectChip, fillOrder, press, stored } from "./table.ts";

const open = useApp();

/** As after a new build, every script, style and font has a new address, and the old ones are gone. */
function releaseNextVersion({ path, read, write }) {
  renameSync(path("dist/web/assets"), path("dist/web/next"));
  write("dist/web/index.html", read("dist/web/index.html").replaceAll("assets/", "next/"));
  const worker = read("dist/web/sw.js").replaceAll("assets/", "next/");
  write("dist/web/sw.js", worker.replace('"index.html",revision:"', "$&next-"));
}

async function versionOf(page) {
  return (await page.locator("script[type=module]").getAttribute("src")).includes("next/") ? "next" : "first";
}

function storedFiles(page) {
  return page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url);
  });
}

test("an open tab works on through an update, and the new version starts with its work once all tabs close", async () => {
  const build = copyOfBuild();
  const { address, stop } = await serve(build.program);
  onTestFinished(stop);
  const page = await open(address, { serviceWorkers: "allow" });
  const context = page.context();
  async function newTab() {
    const tab = await context.newPage();
    await tab.goto(address);
    return tab;
  }
  await storedForOffline(page);
  await follow(page, "Table");
  await begin(page, duel());
  const battle = page.url();
  await page.evaluate(() => Object.assign(window, { samePage: true }));

  releaseNextVersion(build);
  // A browser looks for an update when a page is opened.
  const second = await newTab();
  await page.getByText("A new Keelson is ready.").waitFor({ timeout: 90_000 });
  await second.reload();
  expect(await versionOf(second)).toBe("first");
  await second.close();

  await choose(page, "GM", "Set hit points");
  await fillOrder(page, { Who: "Blue", "New value": "50" });
  await expectChip(page, "Blue", "50 / 300");
  await stored(page);
  // This tab has not yet loaded the Lab, the Shipyard or the PDF writer, and the server no longer has them.
  await follow(page, "Lab");
  await select(page, "Battles", "200");
  await expectAnswer(page, "200 battles from seed 1");
  await follow(page, "Fleet");
  await startShip(page, "Otter");
  await saved(page);
  await choose(page, /^Actions for/, "Export");
  expect((await downloaded(page, () => press(page.getByRole("dialog"), /^Download/))).text).toMatch(/^%PDF/);
  expect(await page.evaluate("window.samePage")).toBe(true);

  let latest = page;
  async function closeAndOpenAgain() {
    await latest.close();
    latest = await newTab();
    return versionOf(latest);
  }
  // The browser takes a moment to notice that the last tab has closed.
  await expect.poll(closeAndOpenAgain, { timeout: 60_000 }).toBe("next");
  await follow(latest, "Otter");
  expect(await field(latest, "Name").inputValue()).toBe("Otter");
  await latest.goto(battle);
  await expectChip(latest, "Blue", "50 / 300");
  expect((await storedFiles(latest)).filter((file) => file.includes("/assets/"))).toEqual([]);
});
