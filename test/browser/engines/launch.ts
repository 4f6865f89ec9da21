import { once } from "node:events";
import { createServer } from "node:net";
import { onTestFinished } from "vitest";
import { notInstalled } from "../../../scripts/find-engines.ts";
import { seedRandom } from "../../../scripts/seeded-pages.ts";
import { serve, workspace } from "../../cli/keelson.ts";
import { copyOfBuild } from "../build-copy.ts";
import { launchFirefox } from "./firefox.ts";
import { watchForErrors } from "./in-page.ts";
import { launchWebKit } from "./webkit.ts";
import { userOf } from "./window.ts";

const LAUNCHERS = { Firefox: launchFirefox, WebKit: launchWebKit };

/** The build, but that each page first runs a script that keeps its errors and seeds its dice. */
async function serveWatched() {
  const { program, read, write } = copyOfBuild();
  for (const app of ["dist/web", "dist/post"]) {
    write(`${app}/assets/watch.js`, `(${watchForErrors})();\n(${seedRandom})(1);`);
    const page = read(`${app}/index.html`);
    write(`${app}/index.html`, page.replace("<head>", '<head><script src="./assets/watch.js"></script>'));
  }
  const { address, stop } = await serve(program);
  onTestFinished(stop);
  return address;
}

/** The browser's proxy for every address but 127.0.0.1. It hangs up, so nothing leaves this machine. */
async function deadEnd() {
  const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void proxy.close());
  await once(proxy, "listening");
  return proxy.address().port;
}

/** A fresh profile in that engine, until the test ends. `errors` gives all that its windows have thrown or logged. */
export async function launch(engine) {
  const program = engine.find();
  if (!program) throw new Error(notInstalled(engine));
  const address = await serveWatched();
  const reported = [];
  const onError = (error) => reported.push(error);
  const setting = { program, home: workspace().folder, proxyPort: await deadEnd(), onError };
  const browser = await LAUNCHERS[engine.name](setting);
  onTestFinished(browser.quit);
  const windows = [];

  async function open(size) {
    const user = userOf(await browser.openWindow(size));
    windows.push(user);
    return user;
  }

  async function errors() {
    const kept = [];
    for (const user of windows) kept.push(...(await user.errors()));
    return [...kept, ...reported];
  }
  return { address, open, errors };
}
