import { expect, test } from "vitest";
import { importVehicles } from "../../src/documents/foreign/import.ts";
import { HOSTILE_NAMES, pagesOf, printedText } from "../exports.ts";
import { seriousFaults, useApp } from "./app.ts";
import { exported } from "./deck-editor.ts";
import { openFiles, startShip } from "./shipyard.ts";
import { press } from "./table.ts";

const open = useApp();

async function openExport(page) {
  await page.getByRole("button", { name: /^Actions for/ }).click();
  await page.getByRole("menuitem", { name: "Export" }).click();
  await page.getByRole("button", { name: "Download" }).waitFor();
}

test("a ship with a hostile name downloads in every format, the record sheet first", async () => {
  const [name] = HOSTILE_NAMES;
  const page = await open();
  await startShip(page, name, "Astral");
  await openExport(page);
  expect(await page.getByRole("radio", { name: "Record sheet" }).isChecked()).toBe(true);
  expect(await page.getByRole("dialog").getByRole("heading").first().textContent()).toBe(`Export ${name}`);

  await page.getByLabel("Paper").selectOption("letter");
  const stem = "ægirs-b-ω-b-x-hit-9";
  const sheet = await exported(page, "Record sheet");
  expect([sheet.name, pagesOf(sheet.bytes)[0].width]).toEqual([`${stem}.pdf`, 612]);
  expect(printedText(sheet.bytes)).toContain(name);
  for (const [format, ending] of [
    ["Foundry VTT", "foundry.json"],
    ["5etools", "5etools.json"],
  ]) {
    const file = await exported(page, format);
    expect([file.name, importVehicles(String(file.bytes)).ships[0].name]).toEqual([`${stem}.${ending}`, name]);
  }
  for (const [format, ending, opening] of [
    ["Homebrewery", ".md", "{{monster,frame"],
    ["Plain text", ".txt", "Ship: "],
    ["Battle map", ".map.pdf", "%PDF"],
    ["SVG", ".svg", "<svg"],
    ["PNG", ".png", "\x89PNG"],
    ["Universal VTT", ".uvtt", "{"],
  ]) {
    const file = await exported(page, format);
    expect([file.name.slice(0, stem.length), file.name.slice(-ending.length)]).toEqual([stem, ending]);
    expect(file.bytes.toString("latin1", 0, opening.length)).toBe(opening);
  }
}, 120_000);

test("on a phone, text is shown and copied, and a conversion says what it assumed", async () => {
  const page = await open("#/ship/example.starship.harrier", {
    viewport: { width: 360, height: 740 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await openExport(page);
  await page.getByRole("radio", { name: "Plain text" }).check();
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByText("Copied.").waitFor();
  const copied = await page.evaluate("navigator.clipboard.readText()");
  expect(copied).toMatch(/^Ship: Harrier\n/);
  expect(await page.getByRole("textbox", { name: "Preview" }).inputValue()).toBe(copied);

  await page.getByRole("radio", { name: "Foundry VTT" }).check();
  expect(await page.getByRole("region", { name: "Assumed" }).textContent()).toContain("Armor Class");
  expect(await seriousFaults(page)).toEqual([]);
});

test("labels that are off for a picture are still on the record sheet", async () => {
  const page = await open("#/ship/example.starship.wren");
  await openExport(page);
  const { bytes } = await exported(page, "Record sheet");
  await page.getByRole("radio", { name: "PNG" }).check();
  await page.getByLabel("Labels").uncheck();
  expect((await exported(page, "Record sheet")).bytes.length).toBe(bytes.length);
  await page.getByLabel("Labels").uncheck();
  expect((await exported(page, "Record sheet")).bytes.length).toBeLessThan(bytes.length);
});

test("a large ship's PDF is drawn on another thread, with progress, and can be stopped", async () => {
  const page = await open();
  await openFiles(page, { "ark.yaml": "keelson: 1\nsystem: arcane\nname: Ark\ntons: 2500\nmaterial: wood\n" });
  await page.getByRole("heading", { name: "Ark", level: 1 }).waitFor();
  await openExport(page);
  const [worker] = await Promise.all([page.waitForEvent("worker"), press(page, "Download")]);
  await page.locator("progress[value]").waitFor({ timeout: 120_000 });
  await Promise.all([worker.waitForEvent("close"), press(page, "Stop")]);
  await page.getByText("Stopped.").waitFor();
});
