/** Times taken by the page itself, so that no wait between a test driver's looks is counted. */
import type { Page } from "playwright-core";

/** `drawn(holds)` settles at the end of the first frame that is drawn once `holds()` is true. */
const DRAWN = `const drawn = async (holds) => {
  await new Promise((resolve, reject) => {
    setTimeout(reject, 60_000, new Error("The page never showed " + holds));
    const watch = new MutationObserver(() => holds() && (watch.disconnect(), resolve()));
    watch.observe(document, { subtree: true, childList: true, characterData: true });
    if (holds()) resolve();
  });
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
};`;

/** Gives a function that loads an address, and tells the milliseconds from then until `script` has ended in it. */
export async function timeFromLoad(page: Page, script: string): Promise<(address?: string) => Promise<number>> {
  await page.addInitScript(`globalThis.timed = (async () => { ${DRAWN} ${script}; return performance.now(); })()`);
  return async (address) => {
    await (address ? page.goto(address, { waitUntil: "commit" }) : page.reload({ waitUntil: "commit" }));
    return page.evaluate<number>("globalThis.timed");
  };
}
