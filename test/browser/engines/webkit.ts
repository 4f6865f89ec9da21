// Drives WebKitGTK through WebDriver, on a screen of its own. See window.ts for what a driver gives.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { vi } from "vitest";

/** The toolbar's buttons would keep a window wider than a phone. */
const NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border: 0; font-size: 4px; }";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startDriver(home) {
  mkdirSync(`${home}/.config/gtk-3.0`, { recursive: true });
  writeFileSync(`${home}/.config/gtk-3.0/gtk.css`, NARROW_TOOLBAR);
  const port = await freePort();
  const screen = ["--auto-servernum", `--auth-file=${home}/.Xauthority`, "--server-args=-screen 0 1800x1000x24"];
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    LIBGL_ALWAYS_SOFTWARE: "1",
    NO_AT_BRIDGE: "1",
  };
  const command = `echo $DISPLAY; exec WebKitWebDriver --host=127.0.0.1 --port=${port}`;
  // In a process group of its own, so that the screen, the driver and the browser end together.
  const options = { env, detached: true, stdio: ["ignore", "pipe", "ignore"] };
  const driver = spawn("xvfb-run", [...screen, "sh", "-c", command], options);
  const [display] = await once(createInterface(driver.stdout), "line");
  async function send(path, body = undefined) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  async function quit() {
    process.kill(-driver.pid);
    await once(driver, "close");
  }
  return { send, quit, screenEnv: { ...env, DISPLAY: display } };
}

async function startSession({ send }, program, proxyPort) {
  await vi.waitFor(() => send("status"), 60_000);
  const proxy = `127.0.0.1:${proxyPort}`;
  const alwaysMatch = {
    proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] },
    "webkitgtk:browserOptions": { binary: program, args: ["--automation"] },
  };
  const { sessionId } = await send("session", { capabilities: { alwaysMatch } });
  return (path, body) => send(`session/${sessionId}/${path}`, body);
}

function clickAt(x, y) {
  const actions = [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return { actions: [{ type: "pointer", id: "mouse", actions }] };
}

function keysOf(text) {
  const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
  return { actions: [{ type: "key", id: "keyboard", actions }] };
}

export async function launchWebKit({ program, home, proxyPort }) {
  const driver = await startDriver(home);
  const session = await startSession(driver, program, proxyPort).catch(async (error) => {
    await driver.quit();
    throw error;
  });
  let inFront;
  // Windows lie side by side, so that none is in another's picture.
  let nextLeft = 0;

  async function openWindow({ width, height }) {
    const handle = inFront ? (await session("window/new", { type: "window" })).handle : await session("window");
    async function send(path, body) {
      if (inFront !== handle) await session("window", { handle });
      inFront = handle;
      return session(path, body);
    }
    const run = (script, ...args) => send("execute/sync", { script: `return (${script})(...arguments)`, args });
    const toolbar = await run(() => outerHeight - innerHeight);
    const left = nextLeft;
    nextLeft += width;
    await send("window/rect", { x: left, y: 0, width, height: height + toolbar });
    return {
      visit: (url) => send("url", { url }),
      reload: () => send("refresh", {}),
      run,
      click: (x, y) => send("actions", clickAt(x, y)),
      type: (text) => send("actions", keysOf(text)),
      // The driver's own screenshot can hang, so this is ImageMagick's.
      photograph: (path) =>
        execFileSync("import", ["-window", "root", "-crop", `${width}x${height}+${left}+${toolbar}`, path], {
          env: driver.screenEnv,
        }),
    };
  }
  return { openWindow, quit: driver.quit };
}
