// Makes sure that the browser tests have their browsers, installing Debian's where that needs no password.
import { spawnSync } from "node:child_process";
import which from "which";
import { findBrowser, findHeadlessShell } from "./find-browser.ts";
import { ENGINES, ENGINES_REQUIRED, type Engine, notInstalled } from "./find-engines.ts";

const isRoot = process.getuid?.() === 0;
const setting = process.env.KEELSON_CHROME;

function install(packages: readonly string[]): void {
  if (packages.length === 0 || !which.sync("apt-get", { nothrow: true })) return;
  const asRoot = isRoot ? "" : "sudo -n ";
  const command = `env DEBIAN_FRONTEND=noninteractive apt-get install -y ${packages.join(" ")}`;
  spawnSync(`${asRoot}apt-get update && ${asRoot}${command}`, { shell: true, stdio: "inherit" });
}

function missingEngines(): Engine[] {
  return ENGINES.filter(({ find }) => !find());
}

// The shell only saves time, so it is added to a browser that is already there only by root, as in a container.
const lacksChromium = !setting && (!findBrowser() || (isRoot && !findHeadlessShell()));
install([
  ...(lacksChromium ? ["chromium chromium-headless-shell"] : []),
  ...(ENGINES_REQUIRED ? missingEngines().map(({ packages }) => packages) : []),
]);

if (!findBrowser()) {
  console.error(
    setting
      ? `KEELSON_CHROME is set to ${setting}, which is not a program. Point it at Chrome or Chromium, or unset it.`
      : "The browser tests need Chrome or Chromium. On Debian, run `sudo apt-get install chromium`; elsewhere, " +
          "install Google Chrome. If it is not on PATH, set KEELSON_CHROME to the program's full path.",
  );
  process.exitCode = 1;
}

for (const engine of missingEngines()) {
  console.error(notInstalled(engine));
  if (ENGINES_REQUIRED) process.exitCode = 1;
}
