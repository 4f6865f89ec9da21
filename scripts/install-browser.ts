// Makes sure that the browser tests have a browser, installing Debian's where that needs no password.
import { spawnSync } from "node:child_process";
import which from "which";
import { findBrowser, findHeadlessShell } from "./find-browser.ts";

const PACKAGES = "chromium chromium-headless-shell";
const isRoot = process.getuid?.() === 0;

function installChromium(): void {
  const asRoot = isRoot ? "" : "sudo -n ";
  spawnSync(`${asRoot}apt-get update && ${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get install -y ${PACKAGES}`, {
    shell: true,
    stdio: "inherit",
  });
}

const setting = process.env.KEELSON_CHROME;
// The shell only saves time, so it is added to a browser that is already there only by root, as in a container.
const isLacking = !findBrowser() || (isRoot && !findHeadlessShell());
if (isLacking && !setting && which.sync("apt-get", { nothrow: true })) installChromium();

if (!findBrowser()) {
  console.error(
    setting
      ? `KEELSON_CHROME is set to ${setting}, which is not a program. Point it at Chrome or Chromium, or unset it.`
      : "The browser tests need Chrome or Chromium. On Debian, run `sudo apt-get install chromium`; elsewhere, " +
          "install Google Chrome. If it is not on PATH, set KEELSON_CHROME to the program's full path.",
  );
  process.exit(1);
}
