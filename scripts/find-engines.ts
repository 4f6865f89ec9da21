import { existsSync } from "node:fs";
import which from "which";

/** `.ci/run` sets this, so that a browser that cannot be found fails the run. */
export const ENGINES_REQUIRED = Boolean(process.env.KEELSON_ALL_BROWSERS);

function firstProgram(...names: readonly string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

export function findFirefox(): string | undefined {
  return firstProgram("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox");
}

/** WebKitGTK's own small browser, if all that drives it is installed too. */
export function findWebKit(): string | undefined {
  if (!["WebKitWebDriver", "xvfb-run", "xauth"].every((name) => firstProgram(name))) return undefined;
  const folders = ["/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu", "/usr/libexec"];
  return folders.map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`).find((path) => existsSync(path));
}

export interface Engine {
  readonly name: string;
  readonly find: () => string | undefined;
  /** Debian's. */
  readonly packages: string;
}

/** The browsers that the tour runs in. */
export const ENGINES: readonly Engine[] = [
  { name: "Firefox", find: findFirefox, packages: "firefox-esr" },
  { name: "WebKit", find: findWebKit, packages: "webkit2gtk-driver xvfb xauth" },
];

export function notInstalled({ name, packages }: Engine): string {
  return `${name} is not installed, so the app is not tested in it. On Debian, run \`sudo apt-get install ${packages}\`.`;
}
