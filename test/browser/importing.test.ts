import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seriousFaults, useApp } from "./app.ts";
import { openFiles } from "./shipyard.ts";

const open = useApp();
const { monster } = JSON.parse(readFileSync("test/fixtures/import/bestiary.json", "utf8"));
const GULLS = Array.from({ length: 300 }, (_, index) => ({ name: `Gull ${index}`, type: "beast", cr: "0", ac: [10] }));

test("the GM picks from a file of hundreds, and adds the file that a copy needs", async () => {
  const page = await open();
  await openFiles(page, { "bestiary.json": JSON.stringify({ monster: [...GULLS, ...monster] }) });
  const dialog = page.getByRole("dialog", { name: "Import creatures" });
  await dialog.getByText('"Lamp Keeper" from Shore').waitFor();
  await dialog.getByLabel("Challenge").selectOption("½");
  await dialog.getByLabel("All 1 found").check();
  expect(await seriousFaults(page)).toEqual([]);

  const shore = JSON.stringify({ monster: [{ name: "Lamp Keeper", source: "Shore", ac: [11], hp: { average: 9 } }] });
  await dialog
    .locator("input[type=file]")
    .setInputFiles({ name: "shore.json", mimeType: "application/json", buffer: Buffer.from(shore) });
  await dialog.getByLabel("Challenge").selectOption("Any");
  await dialog.getByLabel("Search by name or type").fill("marl");
  await dialog.getByLabel("Old Marl").check();
  await dialog.getByRole("button", { name: "Import 2 creatures" }).click();
  await page.getByText("Imported 2 creatures.").waitFor();
  await page.getByRole("link", { name: "Old Marl" }).waitFor();
  await page.getByRole("link", { name: "Reef Raider" }).waitFor();
  expect(await page.getByRole("link", { name: /^Gull \d/ }).count()).toBe(0);
});

test("the GM who picks from a file's creatures is told that its ship has come in", async () => {
  const page = await open();
  const vehicle = [{ name: "Wasp", vehicleType: "SPELLJAMMER" }];
  await openFiles(page, { "both.json": JSON.stringify({ monster: GULLS.slice(0, 1), vehicle }) });
  const dialog = page.getByRole("dialog", { name: "Import creatures" });
  await dialog.getByText("Already brought in 1 ship: Wasp. It stays even if you import no creature.").waitFor();
});

test("a PDF and plain notes are told which files Keelson opens", async () => {
  const page = await open();
  await openFiles(page, { "ship.pdf": "%PDF-1.4\n1 0 obj\n", "notes.txt": "Buy rope." });
  const dialog = page.getByRole("dialog", { name: "Nothing could be opened" });
  for (const name of ["ship.pdf", "notes.txt"])
    await dialog.getByText(`${name}: Keelson cannot open this. It opens its own files`).waitFor();
});
