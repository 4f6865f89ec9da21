import type { Browser } from "playwright-core";
import { launchBrowser } from "../scripts/launch-browser.ts";
import { serve } from "../scripts/serve-built.ts";
import { writeBackup } from "../src/documents/store/backup.ts";
import { readShip } from "../src/registry/ships.ts";
import { timeFromLoad } from "./in-page.ts";
import { median, type Result, showMs } from "./measure.ts";

function backupOf(ships: number): Buffer {
  const records = Array.from({ length: ships }, (_, index) => {
    const name = `Hull number ${index}`;
    const document = readShip({ keelson: 1, system: "arcane", name, tons: 5 + (index % 90), material: "wood" });
    const summary = { system: "arcane", about: "wood" };
    return {
      id: `s${index}`,
      kind: "ship",
      name,
      created: 1,
      updated: index,
      binned: false,
      summary,
      document,
      journal: [],
      versions: [],
    };
  });
  return Buffer.from(writeBackup(records));
}

/** From a reload until the Fleet is drawn and a search has narrowed it. */
async function opensAndSearches(browser: Browser, address: string, ships: number): Promise<number> {
  const page = await (await browser.newContext()).newPage();
  await page.goto(address);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "all.zip", mimeType: "application/zip", buffer: backupOf(ships) });
  await page.getByText(/^Restored/).waitFor({ timeout: 120_000 });
  const reload = await timeFromLoad(
    page,
    `const isListed = () => [...document.links].some((link) => link.textContent === "Hull number ${ships - 1}");
    await drawn(isListed);
    document.querySelector("input[type=search]").focus();
    document.execCommand("insertText", false, "number 100");
    await drawn(() => !isListed())`,
  );
  const samples: number[] = [];
  for (let round = 0; round < 5; round++) samples.push(await reload());
  await page.context().close();
  return median(samples);
}

export default async function libraryBenchmark(): Promise<Result[]> {
  const [browser, { address, stop }] = await Promise.all([launchBrowser(), serve()]);
  const few = await opensAndSearches(browser, address, 200);
  const many = await opensAndSearches(browser, address, 2000);
  await browser.close();
  stop();
  return [
    {
      measure: "Open and search a library of 2,000 ships against one of 200, in the app",
      figure: `${(many / few).toFixed(1)} times (${showMs(many)} against ${showMs(few)})`,
      target: "at most 10 times, and about 2 s",
      met: many <= 10 * few && many <= 2000,
    },
  ];
}
