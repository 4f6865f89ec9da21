import { type Browser, chromium } from "playwright-core";
import { findBrowser } from "./find-browser.ts";

export function launchBrowser(flags: readonly string[] = [], executablePath = findBrowser()): Promise<Browser> {
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...flags] });
}
