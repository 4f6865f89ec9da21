import { readFileSync } from "node:fs";
import { launchBrowser } from "../scripts/launch-browser.ts";
import { serve } from "../scripts/serve-built.ts";
import { type EntryRequest, enter, type Logbook, newLogbook } from "../src/campaign/logbook.ts";
import { parseCampaign, writeCampaign } from "../src/documents/campaign-text.ts";
import { parseShip } from "../src/documents/ship-text.ts";
import { timeFromLoad } from "./in-page.ts";
import { median, type Result, showMs, sideBySide } from "./measure.ts";

const SHIPS = 50;
const DESIGNS = ["wildspace/kestrel", "astral/heron", "arcane/hammership", "starship/wren"];

/** Money, notes, damage and the passing of days, in turn. */
function orderAt(index: number): EntryRequest {
  const orders: EntryRequest[] = [
    { deed: "money", args: { amount: 120 - (index % 200), currency: "gp", note: "Harbour dues and sales" } },
    { deed: "set", ship: `ship-${index % SHIPS}`, args: { damage: index % 40 } },
    { deed: "note", args: { text: "Fair winds, and nothing in sight." } },
    { deed: "advance", args: { days: 1 } },
  ];
  return orders[index % orders.length] as EntryRequest;
}

function campaignOf(entries: number): string {
  const ships = DESIGNS.map((name) => parseShip(readFileSync(`examples/${name}.yaml`, "utf8")));
  let book: Logbook = newLogbook("Long campaign", 1);
  for (let index = 0; index < SHIPS; index++)
    book = enter(book, { deed: "add", args: { ship: ships[index % ships.length], id: `ship-${index}` } });
  while (book.position < entries) book = enter(book, orderAt(book.position));
  return writeCampaign(book);
}

/** From a reload until the log is on the page. */
async function opensInApp(texts: readonly string[]): Promise<number[]> {
  const [browser, { address, stop }] = await Promise.all([launchBrowser(), serve()]);
  const times: number[] = [];
  for (const text of texts) {
    const page = await (await browser.newContext()).newPage();
    await page.goto(`${address}#/logbook`);
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "log.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await page.locator(".timeline").waitFor({ timeout: 120_000 });
    const reload = await timeFromLoad(page, `await drawn(() => document.querySelector(".timeline"))`);
    const samples: number[] = [];
    for (let round = 0; round < 5; round++) samples.push(await reload());
    times.push(median(samples));
  }
  await browser.close();
  stop();
  return times;
}

function resultOf(where: string, [short = 0, long = 0]: readonly number[]): Result {
  return {
    measure: `Open a 50-ship campaign of 20,000 entries against one of 2,000, ${where}`,
    figure: `${(long / short).toFixed(1)} times (${showMs(long)} against ${showMs(short)})`,
    target: "at most 15 times, and about 2 s",
    met: long <= 15 * short && long <= 2000,
  };
}

export default async function logbookBenchmark(): Promise<Result[]> {
  const short = campaignOf(2000);
  const long = campaignOf(20_000);
  return [
    resultOf(
      "from a file",
      sideBySide(
        5,
        () => parseCampaign(short),
        () => parseCampaign(long),
      ),
    ),
    resultOf("in the app", await opensInApp([short, long])),
  ];
}
