// What a user does at the Table.
import { expect } from "vitest";
import { pointOfHex } from "../../scripts/board-points.ts";
import { openFiles } from "./shipyard.ts";

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: typeof name === "string" }).first();
}

export function press(scope, name) {
  return button(scope, name).click();
}

export async function choose(page, menu, item) {
  await press(page, menu);
  await page.getByRole("menuitem", { name: item }).click();
}

export function post(page, name) {
  return page.getByRole("region", { name, exact: true });
}

export function told(page, text) {
  return page.getByRole("log").getByText(text).last().waitFor();
}

export function chip(page, name) {
  return page.getByRole("list", { name: "Initiative order" }).getByRole("button", { name: new RegExp(`^${name}`) });
}

export function expectChip(page, name, text) {
  return expect.poll(() => chip(page, name).first().innerText(), { timeout: 20_000 }).toContain(text);
}

export function stored(page) {
  return page.getByText("Saved", { exact: true }).waitFor();
}

export async function typeDice(page, faces) {
  await post(page, "Dice").getByRole("textbox").fill(faces);
  await page.keyboard.press("Enter");
}

export { pointOfHex as pointOf };

export async function pressHex(page, hex) {
  await page.mouse.click(...(await pointOfHex(page, hex)));
}

export async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

/** Fills in the open order form, whose fields are named by their labels, and gives the order. */
export async function fillOrder(page, fields, submit = "Make it so") {
  const dialog = page.getByRole("dialog");
  for (const [label, value] of Object.entries(fields)) {
    const control = dialog.getByLabel(label, { exact: true });
    if ((await control.evaluate(({ tagName }) => tagName)) === "SELECT") await control.selectOption({ label: value });
    else await control.fill(value);
  }
  await press(dialog, submit);
}

/** Two Kestrels (300 hit points, speed 4, ballistas of +6, 3d10 and range 4), six hexes apart. Red goes first. */
export function duel({ blue = "", more = "", dice = "rolled" } = {}) {
  return `
keelson: 1
system: wildspace
name: Duel
sides: [{id: party, players: true, dice: ${dice}}]
battle:
  - {id: red, side: party, ship: kestrel, at: [0, 3], facing: 0, initiative: 20, posts: {weapon-1: Bo}}
  - {id: blue, side: navy, ship: kestrel, at: [0, -3], facing: 3, initiative: 10, ${blue}}
${more}`;
}

export async function begin(page, scenario) {
  await openFiles(page, { "scenario.yaml": scenario });
  await press(page, "Roll initiative");
  await page.getByRole("log").waitFor();
}

/** Ends this turn, and any others before that one's. */
export async function endTurnsUntil(page, name) {
  const whose = page.locator(".turn-name");
  do {
    const lines = await page.getByRole("log").innerText();
    await press(page, "End turn");
    await expect.poll(() => page.getByRole("log").innerText()).not.toBe(lines);
  } while ((await whose.innerText()) !== name);
}

export async function typeCommand(page, command) {
  await press(page, "Another order…");
  await page.getByRole("dialog").getByLabel("Or type a command").fill(command);
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}
