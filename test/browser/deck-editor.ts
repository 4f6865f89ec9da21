// What a user does in the deck editor. Places are in squares.
import { readFile } from "node:fs/promises";
import { downloaded } from "./shipyard.ts";

export function canvas(page) {
  return page.getByRole("application", { name: "Deck plan" });
}

export function tally(page) {
  return page.getByRole("region", { name: "Tally" }).innerText();
}

export function onScreen(page, [x, y]) {
  return canvas(page)
    .locator("svg > g")
    .first()
    .evaluate(
      (plan, at) => {
        const point = new DOMPoint(...at).matrixTransform(plan.getScreenCTM());
        return { x: point.x, y: point.y };
      },
      [x, y],
    );
}

export function take(page, name) {
  return page.getByRole("radiogroup", { name: "Tools" }).getByRole("radio", { name, exact: true }).check();
}

export function choose(page, name) {
  return page
    .getByRole("radiogroup", { name: "What to place" })
    .getByRole("radio", { name: new RegExp(`^${name}`) })
    .check();
}

/** `midway` runs before the button is let go. */
export async function drag(page, from, to = from, midway = undefined) {
  const [start, end] = [await onScreen(page, from), await onScreen(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await midway?.();
  await page.mouse.up();
}

export async function shipFile(page) {
  await page.getByRole("button", { name: /^Actions for/ }).click();
  return JSON.parse((await downloaded(page, () => page.getByRole("menuitem", { name: "Save as JSON" }).click())).text);
}

/** From the open Export dialog. */
export async function exported(page, format) {
  await page.getByRole("radio", { name: new RegExp(`^${format}`) }).check();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download" }).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
