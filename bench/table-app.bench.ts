/** Commands given with the app's own controls, in real Chromium. */
import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "../scripts/launch-browser.ts";
import { serve } from "../scripts/serve-built.ts";
import { writeBattle } from "../src/documents/battle-text.ts";
import type { Table } from "../src/table/table.ts";
import { tableAfter } from "./battle.bench.ts";
import { crowdedDecks } from "./crowded-decks.ts";
import { FRAME_MS, median, type Result, showMs } from "./measure.ts";

const TURNS = 40;

interface Timing {
  readonly drawn: number;
  readonly saved: number;
}

/**
 * One turn: some pointing at the map, and then each of the orders that is offered. Each press is made as a frame begins. `drawn`
 * runs to the end of that frame's script, style, layout and paint, and `saved` to when the page says so.
 */
const turnOf = (pointing: string, orders: string): string => `(async () => {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const find = (selector, text) => [...document.querySelectorAll(selector)].find((it) => text.test(it.textContent));
  const timings = [];
  const time = async (control) => {
    await pause(60);
    const status = document.querySelector(".desk-saved");
    const saved = new Promise((resolve) => {
      const watch = new MutationObserver(() => status.dataset.state === "saved" && (watch.disconnect(), resolve(performance.now())));
      watch.observe(status, { attributes: true });
    });
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    control.click();
    const channel = new MessageChannel();
    await new Promise((resolve) => { channel.port1.onmessage = resolve; channel.port2.postMessage(0); });
    const drawn = performance.now() - start;
    timings.push({ drawn, saved: Math.max(drawn, (await saved) - start) });
  };
  const frame = document.querySelector(".map-frame");
  ${pointing}
  for (const order of ${orders}) {
    let control = find(".desk .button", order);
    if (control?.ariaHasPopup) {
      control.click();
      while (!(control = document.querySelector("[role=menuitem]"))) await pause(10);
    }
    if (control) await time(control);
  }
  return timings;
})()`;

const SHIPS_TURN = turnOf(
  `for (const key of ["ArrowUp", "Enter"]) {
    frame.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await pause(30);
  }`,
  "[/^Move here/, /^Fire/, /^End turn/]",
);

const CREATURES_TURN = turnOf(
  `const { x, y, width, height } = document.querySelector(".piece.side-1 .piece-face").getBoundingClientRect();
  frame.dispatchEvent(new MouseEvent("click", { clientX: x + width / 2, clientY: y + height / 2, bubbles: true }));
  await pause(30);`,
  "[/^(Sabre|Bow)/, /^Close in/, /^End turn/]",
);

async function openBattle(browser: Browser, address: string, table: Table): Promise<Page> {
  const page = await (await browser.newContext({ viewport: { width: 1360, height: 900 } })).newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(`${address}#/table`);
  // A first visit stores the whole app for offline use, which keeps both cores busy for some seconds.
  await page.evaluate("navigator.serviceWorker.ready.then(() => true)");
  const buffer = Buffer.from(writeBattle(table.record));
  await page.locator("input[type=file]").setInputFiles({ name: "battle.json", mimeType: "application/json", buffer });
  await page.getByRole("button", { name: "End turn" }).waitFor();
  return page;
}

/** The pages take turns, so that a busy machine slows them alike. */
async function timingsOf(script: string, ...pages: readonly Page[]): Promise<Timing[][]> {
  const timings = pages.map((): Timing[] => []);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, page] of pages.entries()) timings[index]?.push(...(await page.evaluate<Timing[]>(script)));
  }
  return timings;
}

function inAFrame(measure: string, timings: readonly Timing[]): Result {
  const frame = median(timings.map(({ drawn }) => drawn));
  return {
    measure,
    figure: `${showMs(frame)} (median of ${timings.length})`,
    target: showMs(FRAME_MS),
    met: frame <= FRAME_MS,
  };
}

export default async function run(): Promise<Result[]> {
  const { address, stop } = await serve();
  const browser = await launchBrowser();
  try {
    const [fleet = []] = await timingsOf(SHIPS_TURN, await openBattle(browser, address, tableAfter(40, 300)));
    const decks = await openBattle(browser, address, crowdedDecks(100));
    await decks.locator(".piece").nth(99).waitFor();
    const [crowd = []] = await timingsOf(CREATURES_TURN, decks);
    const lengths = await timingsOf(
      SHIPS_TURN,
      await openBattle(browser, address, tableAfter(4, 500)),
      await openBattle(browser, address, tableAfter(4, 5000)),
    );
    const [short = 0, long = 0] = lengths.map((timings) => median(timings.map(({ saved }) => saved)));
    return [
      inAFrame("A command and its redraw in the app, with 40 ships", fleet),
      inAFrame("An order and its redraw in the app, with 100 tokens on deck", crowd),
      {
        measure: "A command in the app, saving included, after 5,000 commands against 500",
        figure: `${(long / short).toFixed(2)} × (${showMs(long)} against ${showMs(short)})`,
        target: "2 ×",
        met: long <= 2 * short,
      },
    ];
  } finally {
    await browser.close();
    stop();
  }
}
