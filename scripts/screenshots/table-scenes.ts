/** The pictures of battles and campaigns. */
import type { Page } from "playwright-core";
import { pointOfHex, pointOfSquare } from "../board-points.ts";
import { begin, NIGHT, press, typeCommand } from "./steps.ts";
import { type Studio, shoot } from "./studio.ts";

async function play(page: Page, scenario: string): Promise<void> {
  await press(page, `Play ${scenario}`);
  await page.getByRole("log").waitFor();
}

export async function hexMap(studio: Studio): Promise<Buffer[]> {
  const page = await studio.open("#/table");
  await play(page, "Ambush in the Rocks");
  await typeCommand(page, "gm turn kestrel");
  await page.mouse.click(...(await pointOfHex(page, [0, -1])));
  await page.getByRole("button", { name: "Move here" }).waitFor();
  return [await shoot(page)];
}

const CHASE = `
keelson: 1
system: astral
name: Two Raiders Astern
crewActions: true
loaded: true
sides: [{id: party, players: true}]
battle:
  - {id: heron, side: party, ship: heron, at: [0, 0], initiative: 20}
  - {id: grin, name: Cutlass Grin, side: raiders, ship: cutlass-grin, at: [180, 0], initiative: 10}
  - {id: narwhal, side: raiders, ship: narwhal, at: [420, 60]}
`;

export async function rangeLine(studio: Studio): Promise<Buffer[]> {
  const page = await studio.open("#/table", NIGHT);
  await begin(page, CHASE);
  return [await shoot(page)];
}

const MELEE = [
  "gm place sefa 5 0 aboard grin",
  "gm place hook-2 6 1 aboard heron",
  "gm place brann 9 0 aboard grin",
  "gm place maud 7 1",
  "gm place kip 13 3",
  "gm place eel 13 1 deck 1",
  "gm hazard heron 17 2 fire",
  "gm place oriel 10 1",
];

export async function boarding(studio: Studio): Promise<Buffer[]> {
  const page = await studio.open("#/table", NIGHT);
  await play(page, "Boarding Action");
  await typeCommand(page, MELEE.join("; "));
  await typeCommand(page, "gm turn brann; multiattack hook-1; gm turn oriel");
  await page.mouse.move(...(await pointOfSquare(page, [14, 2])));
  return [await shoot(page)];
}

export async function lab(studio: Studio): Promise<Buffer[]> {
  const page = await studio.open("#/lab");
  await page.getByRole("combobox", { name: "Cores", exact: true }).selectOption("1");
  await page.getByRole("combobox", { name: "Scenario", exact: true }).selectOption("ready.first-blood");
  await page.getByRole("button", { name: "Watch it" }).waitFor();
  await page.locator('[aria-busy="true"]').waitFor({ state: "detached" });
  return [await shoot(page)];
}

export async function chart(studio: Studio): Promise<Buffer[]> {
  const page = await studio.open("", { ...NIGHT, viewport: { width: 1360, height: 1010 } });
  await press(page, "Start the adventure");
  await page.locator(".voyage-place", { hasText: "Candlemas Light" }).click();
  return [await shoot(page)];
}
