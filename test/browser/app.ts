// Opens the built app in real Chromium, served as a user would serve it.
import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findHeadlessShell } from "../../scripts/find-browser.ts";
import { launchBrowser } from "../../scripts/launch-browser.ts";
import { serve } from "../cli/keelson.ts";

export function launchForTests(flags = []) {
  return launchBrowser(flags, findHeadlessShell());
}

/** A fresh profile, whose test fails if a page throws or logs an error other than the one expected. */
export async function watchedContext(browser, options, expectedError = undefined) {
  const context = await browser.newContext({
    viewport: { width: 1360, height: 900 },
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(30_000);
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
export function useApp() {
  let browser;
  let server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchForTests(), serve()]);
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

/** What axe-core finds serious or critical on the page as it stands. */
export async function seriousFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}
