/** Retakes the pictures in docs/images from the built app. Name some to take only those. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "../launch-browser.ts";
import { serve } from "../serve-built.ts";
import { SCENES } from "./scenes.ts";
import { Studio } from "./studio.ts";

const IMAGES = join(import.meta.dirname, "../../docs/images");

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(SCENES, name));
if (unknown.length > 0) {
  console.error(`There is no picture called ${unknown.join(" or ")}. Choose from ${Object.keys(SCENES).join(", ")}.`);
  process.exit(2);
}

mkdirSync(IMAGES, { recursive: true });
const browser = await launchBrowser();
const server = await serve();
try {
  for (const [name, scene] of Object.entries(SCENES)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    const studio = new Studio(browser, server.address);
    const picture = await studio.sideBySide(await scene(studio));
    await studio.close();
    writeFileSync(join(IMAGES, `${name}.webp`), picture);
    console.log(`${name}.webp, ${Math.round(picture.length / 1000)} kB`);
  }
} finally {
  server.stop();
  await browser.close();
}
