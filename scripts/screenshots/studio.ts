/** The browser profiles of one scene, and the making of its picture. */
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { seedPages } from "../seeded-pages.ts";

const DESK = { width: 1360, height: 850 };
const LAYOUT = { gap: 24, quality: 0.85 };

/** Runs in a page, since the browser has a WebP encoder. */
async function joinPictures({ links, gap, quality }: typeof LAYOUT & { links: string[] }): Promise<string> {
  const pictures = await Promise.all(links.map(async (link) => createImageBitmap(await (await fetch(link)).blob())));
  const canvas = document.createElement("canvas");
  canvas.width = pictures.reduce((sum, { width }) => sum + width + gap, -gap);
  canvas.height = Math.max(...pictures.map(({ height }) => height));
  let left = 0;
  for (const picture of pictures) {
    canvas.getContext("2d")?.drawImage(picture, left, 0);
    left += picture.width + gap;
  }
  return canvas.toDataURL("image/webp", quality);
}

export class Studio {
  readonly #browser: Browser;
  readonly #address: string;
  readonly #errors: Error[] = [];

  constructor(browser: Browser, address: string) {
    this.#browser = browser;
    this.#address = address;
  }

  /** A fresh, seeded profile, at a screen of the app or at a whole link. */
  async open(place: string, options: BrowserContextOptions = {}): Promise<Page> {
    const context = await this.#browser.newContext({
      viewport: DESK,
      locale: "en-GB",
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    context.on("weberror", (event) => this.#errors.push(event.error()));
    await seedPages(context);
    const page = await context.newPage();
    await page.goto(new URL(place, this.#address).href);
    return page;
  }

  async sideBySide(pngs: readonly Buffer[]): Promise<Buffer> {
    const page = await this.#browser.newPage();
    const links = pngs.map((png) => `data:image/png;base64,${png.toString("base64")}`);
    const joined = await page.evaluate(joinPictures, { links, ...LAYOUT });
    return Buffer.from(joined.slice(joined.indexOf(",") + 1), "base64");
  }

  async close(): Promise<void> {
    for (const context of this.#browser.contexts()) await context.close();
    if (this.#errors.length > 0) throw new AggregateError(this.#errors, "A page failed while its picture was taken.");
  }
}

/** Waits until the subject has stopped changing. */
export async function shoot(subject: Page | Locator): Promise<Buffer> {
  let last: Buffer = Buffer.alloc(0);
  for (let tries = 0; tries < 40; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const next = await subject.screenshot({ animations: "disabled" });
    if (next.equals(last)) return next;
    last = next;
  }
  throw new Error("The screen never came to rest.");
}
