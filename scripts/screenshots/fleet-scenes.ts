/** The pictures of ships being built. */
import { execFileSync } from "node:child_process";
import { dialogFrame, example, NIGHT, openFile, press } from "./steps.ts";
import { type Studio, shoot } from "./studio.ts";

const HAMMERSHIP = "#/ship/example.arcane.hammership";

export async function firstScreen(studio: Studio): Promise<Buffer[]> {
  const page = await studio.open("");
  await page.getByRole("link", { name: "Heron", exact: true }).waitFor();
  return [await shoot(page)];
}

export async function cards(studio: Studio): Promise<Buffer[]> {
  const page = await studio.open("", NIGHT);
  for (const ship of ["arcane/hammership", "astral/heron", "sail/merry-widow", "starship/harrier"]) {
    await openFile(page, example(`${ship}.yaml`));
    await page.waitForURL(/#\/ship\//);
    await page.getByRole("link", { name: "Fleet", exact: true }).click();
  }
  await page.reload();
  await page.getByRole("link", { name: "Harrier", exact: true }).first().waitFor();
  return [await shoot(page)];
}

export async function shipyard(studio: Studio): Promise<Buffer[]> {
  const page = await studio.open(HAMMERSHIP);
  await page.getByRole("region", { name: "Record sheet" }).waitFor();
  return [await shoot(page)];
}

export async function explanation(studio: Studio): Promise<Buffer[]> {
  const page = await studio.open(HAMMERSHIP);
  await press(page.getByRole("region", { name: "Record sheet" }), /^Armor Class:/);
  return [await shoot(dialogFrame(page))];
}

export async function deckEditor(studio: Studio): Promise<Buffer[]> {
  const page = await studio.open(HAMMERSHIP);
  await page.getByText("Deck plan", { exact: true }).click();
  await press(page, "Draw the decks");
  await page.getByRole("application", { name: "Deck plan" }).waitFor();
  await page.reload();
  await page.getByRole("application", { name: "Deck plan" }).waitFor();
  return [await shoot(page)];
}

export async function recordSheet(studio: Studio): Promise<Buffer[]> {
  const page = await studio.open(HAMMERSHIP);
  await press(page, /^Actions for/);
  await page.getByRole("menuitem", { name: "Export" }).click();
  await page.getByRole("radio", { name: /^Record sheet/ }).check();
  const download = page.waitForEvent("download");
  await press(page, /^Download/);
  const pdf = await (await download).path();
  return [execFileSync("pdftoppm", ["-png", "-r", "90", "-singlefile", pdf])];
}

/** The pack is changed after a ship has taken it, so that its page shows what would become of her. */
export async function houseRules(studio: Studio): Promise<Buffer[]> {
  const page = await studio.open("");
  await openFile(page, example("packs/smoke-powder.yaml"));
  await page.getByRole("heading", { name: "Long nine" }).waitFor();
  const pack = page.url();
  await page.goto(new URL("#/ship/example.wildspace.kestrel", pack).href);
  await page.locator("summary", { hasText: "House rules" }).click();
  await press(page, /^Add a pack/);
  await page
    .getByRole("menuitem", { name: /^Smoke Powder/ })
    .first()
    .click();
  await press(page, /^Add a weapon/);
  await page.getByRole("menuitem", { name: /^Long nine/i }).click();
  await page.getByRole("status").getByText("Saved", { exact: true }).waitFor();
  await page.goto(pack);
  await page.reload();
  await press(page, "Edit Long nine");
  await page.getByRole("dialog").getByLabel("Damage", { exact: true }).fill("6d10");
  await page.getByRole("dialog").getByLabel("Price, gp").fill("6000");
  await press(page, "Save");
  await page
    .getByRole("button", { name: /^Accept/ })
    .first()
    .waitFor();
  await page.reload();
  return [await shoot(page)];
}
