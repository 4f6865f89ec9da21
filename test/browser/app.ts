// Opens the built app in real Chromium, served as a user would serve it.
import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findHeadlessShell } from "../../scripts/find-browser.ts";
import { launchBrowser } from "../../scripts/launch-browser.ts";
import { seedPages } from "../../scripts/seeded-pages.ts";
import { serve } from "../cli/keelson.ts";
import { scrollsSideways } from "./shipyard.ts";

/** With no memory for tiles, a page is laid out and pressed as ever, but has no pixels. That saves an eighth of the work. */
const NO_PIXELS = ["--force-gpu-mem-available-mb=1"];
/** A few hundred battles pay for the quick optimiser, and not for the thorough one. */
export const SOME_BATTLES = [...NO_PIXELS, "--js-flags=--no-turbofan"];
/** A page that plays few battles is closed before optimising its script has paid. */
export const BRIEF_PAGES = [...NO_PIXELS, "--js-flags=--no-turbofan --no-maglev"];
export const AS_USERS_HAVE_IT = [];

export function launchForTests(flags) {
  // The shell would otherwise round the widths of letters, and set text wider than the whole browser does.
  return launchBrowser(["--font-render-hinting=none", ...flags], findHeadlessShell());
}

/** A fresh profile, whose test fails if a page throws or logs an error other than the one expected. */
export async function watchedContext(browser, { cores, ...options }, expectedError = undefined) {
  const context = await browser.newContext({
    viewport: { width: 1360, height: 900 },
    serviceWorkers: "block",
    // Painting animations without a graphics card is slow. The tours, and the tests of the hex map, have them on.
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(30_000);
  await seedPages(context);
  if (cores)
    await context.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  const errors = [];
  context.on("weberror", (event) => errors.push(event.error().message));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(errors.filter((error) => !expectedError?.test(error))).toEqual([]);
  });
  return context;
}

/** Call once in a test file. Each `open` is a fresh profile, and its test fails if a page throws or logs an error. */
export function useApp(flags = BRIEF_PAGES) {
  let browser;
  let server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchForTests(flags), serve()]);
  });
  afterAll(async () => {
    await browser?.close();
    server?.stop();
  });

  return async function open(hash = "", options = {}, expectedError = undefined) {
    const context = await watchedContext(browser, options, expectedError);
    const page = await context.newPage();
    await page.goto((hash.startsWith("http") ? "" : server.address) + hash);
    return page;
  };
}

/** Waits until the service worker has the whole app, and answers for this page. */
export function storedForOffline(page) {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  return expect.poll(state, { timeout: 120_000 }).toBe("activated");
}

/** What axe-core finds serious or critical on the page as it stands. `options` are axe-core's. */
export async function seriousFaults(page, options = {}) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  // Describing all that passes, and sending it here, takes longer than checking it.
  const run = `axe.run(${JSON.stringify({ resultTypes: ["violations"], ...options })})`;
  const violations = await page.evaluate(`${run}.then(({ violations }) => violations)`);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}

/** The screen has no serious fault by day or by night, and no sideways scroll. A theme changes only colours. */
export async function expectSoundScreen(page) {
  expect(await seriousFaults(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await seriousFaults(page, { runOnly: ["color-contrast", "link-in-text-block"] }), "by night").toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
}
