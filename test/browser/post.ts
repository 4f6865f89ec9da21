// Hosts a battle from the command line, and opens its links as phones would: on plain http, which is no secure context.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { commandLine, workspace } from "../cli/keelson.ts";
import { BRIEF_PAGES, launchForTests, watchedContext } from "./app.ts";

const HOST_NAME = "table.keelson.test";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** `scenario` is a ready one's id, or the text of a file. `gm` gives an order as the GM. */
export async function hosted(scenario, pictures = []) {
  const folder = workspace({ "scenario.yaml": scenario });
  mkdirSync(folder.path("pictures"));
  for (const { name, bytes } of pictures) folder.write(name, bytes);
  const run = (...words) => expect(folder.run("battle", ...words)).toMatchObject({ status: 0, stderr: "" });
  run("new", scenario.includes("\n") ? "scenario.yaml" : scenario, "-o", "fight.json", "--seed", "1");
  let host;
  async function start(port) {
    const words = commandLine("battle", "host", "fight.json", "--port", port, "--json");
    host = spawn(process.execPath, words, { cwd: folder.folder, stdio: ["ignore", "pipe", "inherit"] });
    return JSON.parse(String((await once(host.stdout, "data"))[0]));
  }
  async function stop() {
    if (host.kill()) await once(host, "exit");
  }
  onTestFinished(stop);
  const { seats, watch } = await start("0");
  const restart = () => start(new URL(watch).port);
  return { seats, watch, folder, stop, restart, gm: (...order) => run("do", "fight.json", ...order) };
}

/** Call once in a test file. */
export function usePhones() {
  let browser;
  beforeAll(async () => {
    browser = await launchForTests([...BRIEF_PAGES, `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`]);
  });
  afterAll(() => browser?.close());

  return async function open(link, options = {}, expectedError = undefined) {
    const context = await watchedContext(browser, { ...PHONE, ...options }, expectedError);
    const page = await context.newPage();
    await page.goto(link.replace("127.0.0.1", HOST_NAME));
    return page;
  };
}

export function heading(page, name) {
  return page.getByRole("heading", { name, level: 1 });
}

/** Each is wholly in the window with nothing over its middle, and the page itself has nowhere to scroll. */
export async function expectInView(page, ...parts) {
  for (const part of parts) {
    await part.waitFor();
    const fault = await part.evaluate((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return "outside the window";
      const isTopmost = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
      return [top + 3, bottom - 3].every(isTopmost) ? "none" : "covered";
    });
    expect(fault, String(part)).toBe("none");
  }
  const slack = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(slack).toEqual([0, 0]);
}
