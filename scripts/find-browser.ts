import which from "which";

const BROWSERS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The Chrome or Chromium that tests and benchmarks drive: the one KEELSON_CHROME names, or else one installed. */
export function findBrowser(): string | undefined {
  const setting = process.env.KEELSON_CHROME;
  for (const candidate of setting ? [setting] : BROWSERS) {
    const path = which.sync(candidate, { nothrow: true });
    if (path) return path;
  }
  return undefined;
}

/** Chromium without its windows and toolbars, in which the tests take a quarter less time. */
export function findHeadlessShell(): string | undefined {
  if (process.env.KEELSON_CHROME) return undefined;
  return which.sync("chromium-headless-shell", { nothrow: true }) ?? undefined;
}
