import { type Browser, chromium } from "playwright-core";
import { findBrowser } from "./find-browser.ts";

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu", "--disable-quic"] });
}
