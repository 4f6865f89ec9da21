import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../scripts/launch-browser.ts";
import { serve } from "../scripts/serve-built.ts";
import { timeFromLoad } from "./in-page.ts";
import { type Result, showMs } from "./measure.ts";

/** From opening the app until it lists every ship of a folder that it has never seen. */
async function firstSync(browser: Browser, ships: number): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "keelson-"));
  for (let index = 0; index < ships; index++) {
    const text = `keelson: 1\nsystem: arcane\nname: Hull ${index}\ntons: ${5 + (index % 90)}\nmaterial: wood\n`;
    writeFileSync(join(folder, `hull-${index}.yaml`), text);
  }
  const { address, stop } = await serve(undefined, "--library", folder);
  const page = await browser.newPage({ serviceWorkers: "block" });
  const load = await timeFromLoad(
    page,
    `await drawn(() => document.body?.textContent.includes("${ships} ships, kept"))`,
  );
  const time = await load(address);
  await page.close();
  stop();
  rmSync(folder, { recursive: true });
  return time;
}

export default async function folderBenchmark(): Promise<Result[]> {
  const browser = await launchBrowser();
  const few = await firstSync(browser, 50);
  const many = await firstSync(browser, 500);
  await browser.close();
  return [
    {
      measure: "First sync of a folder of 500 ships against one of 50, in the app",
      figure: `${(many / few).toFixed(1)} times (${showMs(many)} against ${showMs(few)})`,
      target: "at most 15 times, and 10 s",
      met: many <= 15 * few && many <= 10_000,
    },
  ];
}
