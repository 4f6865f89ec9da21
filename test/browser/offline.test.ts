import { once } from "node:events";
import { cpSync } from "node:fs";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, workspace } from "../cli/keelson.ts";
import { storedForOffline, useApp } from "./app.ts";
import { expectAnswer, select, turnTo } from "./lab.ts";
import { downloaded, field, startShip } from "./shipyard.ts";
import { begin, choose, duel, press } from "./table.ts";

const open = useApp();

/** The app on a plain host, under a sub-path, once the browser has stored all of it. */
async function installed() {
  const site = workspace();
  cpSync(`${ROOT}/dist/web`, site.path("games/keelson"), { recursive: true });
  const host = serve({
    fetch: new Hono().use(serveStatic({ root: site.folder })).fetch,
    hostname: "127.0.0.1",
    port: 0,
  });
  await once(host, "listening");
  const unplug = () => host.close().closeAllConnections();
  onTestFinished(() => void (host.listening && unplug()));
  const page = await open(`http://127.0.0.1:${host.address().port}/games/keelson/`, { serviceWorkers: "allow" });
  await storedForOffline(page);
  return { page, unplug };
}

test("with the host gone the app reloads, and every screen and export works", async () => {
  const { page, unplug } = await installed();
  await startShip(page, "Otter");
  const ship = page.url();
  unplug();
  await page.reload();
  expect(await field(page, "Name").inputValue()).toBe("Otter");

  await choose(page, /^Actions for/, "Export");
  await page.getByRole("radiogroup", { name: "Format" }).waitFor();
  const formats = await page.getByRole("dialog").getByRole("radio").all();
  expect(formats.length).toBeGreaterThan(3);
  for (const format of formats) {
    await format.check();
    expect((await downloaded(page, () => press(page.getByRole("dialog"), /^Download/))).text).not.toBe("");
  }
  await page.keyboard.press("Escape");
  for (const link of await page.getByRole("banner").getByRole("link").all()) {
    await link.click();
    await page.getByRole("heading", { level: 1 }).waitFor({ state: "attached" });
  }
  await page.goto(ship.replace(/#.*/, "#/table"));
  await begin(page, duel());
});

test("with the host gone, a screen never yet opened works on a first visit, and the Lab's workers start", async () => {
  const { page, unplug } = await installed();
  unplug();
  await page.getByRole("link", { name: "Logbook", exact: true }).click();
  await page.getByRole("heading", { name: "The Logbook" }).waitFor();
  await page.reload();
  await page.getByRole("link", { name: "Lab", exact: true }).click();
  await select(page, "Battles", "200");
  await expectAnswer(page, "200 battles from seed 1", "the party wins");
  await turnTo(page, "Optimiser");
  await expectAnswer(page, "Proven");
});
