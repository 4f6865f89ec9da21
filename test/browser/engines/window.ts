/**
 * What a user does in a window of Firefox or WebKit. An engine's driver gives only `visit`, `reload`, `run` for a function
 * in the page, `click` at a point, `type` and `photograph`.
 */
import { setTimeout } from "node:timers/promises";
import { vi } from "vitest";
import { catchDownload, chooseOption, dropFile, findControl, isShown, keptErrors } from "./in-page.ts";

const PATIENCE = { timeout: 90_000, interval: 100 };
const PAINTING_MS = 4000;

export function userOf(driver) {
  const { run } = driver;
  // biome-ignore lint/performance/useDomNodeTextContent: only what is rendered counts as seen
  const shownText = () => run(() => document.body.innerText);
  const errors = async () => (await run(keptErrors)).split("\n").filter(Boolean);

  async function waitFor(what, look) {
    try {
      return await vi.waitUntil(look, PATIENCE);
    } catch (cause) {
      const seen = [await shownText(), ...(await errors())].join("\n");
      throw new Error(`Waited in vain for ${what}. The page shows:\n${seen}`, { cause });
    }
  }

  const control = (name) => waitFor(`the control "${name}"`, () => run(findControl, name));

  async function press(name) {
    let before;
    const { x, y } = await waitFor(`"${name}" to be there and keep still`, async () => {
      const now = await run(findControl, name);
      const isStill = now && now.x === before?.x && now.y === before?.y;
      before = now;
      return isStill && now;
    });
    await driver.click(x, y);
  }

  async function fill(name, text) {
    await press(name);
    await run(() => document.activeElement.select());
    await driver.type(text);
  }

  async function download(button) {
    await run(catchDownload);
    await press(button);
    const { name, dataUrl } = await waitFor("a download", () => run(() => window.saved));
    return { name, bytes: Buffer.from(dataUrl.split(",")[1], "base64") };
  }

  async function photograph(path) {
    // WebKit's picture is of the screen, which lags behind the page.
    await setTimeout(PAINTING_MS);
    await driver.photograph(path);
  }

  return {
    ...driver,
    photograph,
    choose: (name, value) => waitFor(`the list "${name}"`, () => run(chooseOption, name, value)),
    errors,
    press,
    fill,
    download,
    valueOf: async (name) => (await control(name)).value,
    drop: (name, text) => run(dropFile, name, text),
    sees: (text) => waitFor(text, async () => (await shownText()).match(text)),
    seesPart: (selector) => waitFor(selector, () => run(isShown, selector)),
  };
}
