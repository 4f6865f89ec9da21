// What a user does in the Fleet and the Shipyard, for any test to build on.
import { readFile } from "node:fs/promises";
import { expect } from "vitest";

export async function startShip(page, name, system = "Arcane") {
  await page.getByRole("button", { name: "New ship" }).click();
  await page.getByRole("dialog").getByLabel("Name", { exact: true }).fill(name);
  await page.getByRole("radio", { name: `(${system} rules)` }).check();
  await page.getByRole("button", { name: "Lay the keel" }).click();
  await (system === "Starship" ? page.getByRole("application", { name: "Deck plan" }) : recordSheet(page)).waitFor();
}

export function recordSheet(page) {
  return page.getByRole("region", { name: "Record sheet" });
}

export function field(page, label) {
  return page.getByRole("textbox", { name: label, exact: true });
}

/** The button of a number on the record sheet. */
export function figure(page, label) {
  return recordSheet(page)
    .getByRole("button", { name: new RegExp(`^${label}:`) })
    .first();
}

/** Waits for the sheet to show a value, whatever marks follow it. */
export async function expectStat(page, label, value) {
  // The pointer may have come to rest on a choice, whose preview the sheet would show.
  await page.mouse.move(0, 0);
  await expect
    .poll(async () => (await figure(page, label).textContent()).replace(/[†‡~!]+$/, ""))
    .toBe(`${label}: ${value}`);
}

/** Opens a list by its button, and takes the option that starts with `option`. */
export async function pick(scope, button, option) {
  const page = scope.page?.() ?? scope;
  await scope.getByRole("button", { name: new RegExp(`^${button}`) }).click();
  await page
    .getByRole("menuitem", { name: new RegExp(`^${option}`) })
    .first()
    .click();
  await page.getByRole("menu").waitFor({ state: "detached" });
}

export function saved(page) {
  return page.getByRole("status").getByText("Saved", { exact: true }).waitFor();
}

/** `files` maps names to their text. */
export async function openFiles(page, files) {
  const given = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Open files" }).click(),
  ]);
  await chooser.setFiles(given);
}

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}

/** Writes straight to the browser's store, which the app hears nothing of. */
export function putRecords(page, records) {
  return page.evaluate(async (all) => {
    const opening = indexedDB.open("keelson");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const writing = opening.result.transaction("records", "readwrite");
    for (const record of all) writing.objectStore("records").put(record);
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
    opening.result.close();
  }, records);
}

export function shipRecord(id, name, fields = {}) {
  const document = { keelson: 1, system: "arcane", name, tons: 10, material: "wood", ...fields };
  return { id, kind: "ship", name, revision: 1, created: 1, updated: 1, binned: false, summary: {}, document };
}

export function scrollsSideways(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
}

export function soon(look) {
  return expect.poll(look, { timeout: 30_000 });
}

/** Goes to another screen by its address, with no reload. */
export function goTo(page, hash) {
  return page.goto(page.url().replace(/(#.*)?$/, hash));
}

export function follow(page, name) {
  return page
    .getByRole("link", { name, exact: typeof name === "string" })
    .first()
    .click();
}

/** Presses a button that asks for a file, and gives it one. */
export async function chooseFile(scope, button, name, contents) {
  const page = scope.page?.() ?? scope;
  const asking = page.waitForEvent("filechooser");
  await scope.getByRole("button", { name: button }).click();
  await (await asking).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
}
