/** What the scenes do in the app. */
import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";

export const NIGHT = { colorScheme: "dark" } as const;

export function press(scope: Page | Locator, name: string | RegExp): Promise<void> {
  return scope.getByRole("button", { name, exact: true }).first().click();
}

/** The open dialog, with its margins. */
export function dialogFrame(page: Page): Locator {
  return page.getByRole("dialog").locator("..");
}

export function example(path: string): string {
  return readFileSync(new URL(`../../examples/${path}`, import.meta.url), "utf8");
}

export async function openFile(page: Page, text: string): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open files");
  await (await chooser).setFiles({ name: "scene.yaml", mimeType: "text/plain", buffer: Buffer.from(text) });
}

export async function begin(page: Page, scenario: string): Promise<void> {
  await openFile(page, scenario);
  await press(page, "Roll initiative");
  await page.getByRole("log").waitFor();
}

export async function typeCommand(page: Page, command: string): Promise<void> {
  await press(page, "Another order…");
  await page.getByRole("dialog").getByLabel("Or type a command").fill(command);
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}
