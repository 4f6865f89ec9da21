// The app draws its seeds from Math.random, so these pages meet the same dice on every run.
import type { BrowserContext } from "playwright-core";

/** Runs in the page. Each load of each profile has a stream of its own, or two battles would get one id. */
export function seedRandom(profile: number): void {
  if (!location.protocol.startsWith("http")) return;
  const load = Number(/loads=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
  // biome-ignore lint/suspicious/noDocumentCookie: it must be counted before the app starts, and outlast cleared storage
  document.cookie = `loads=${load}; path=/`;
  // Park and Miller's generator, started far enough from zero that its first numbers are not small.
  const modulus = 2 ** 31 - 1;
  let state = ((1000 * profile + load) * 1_234_567_891) % modulus;
  Math.random = () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

export async function seedPages(context: BrowserContext): Promise<void> {
  await context.addInitScript(seedRandom, context.browser()?.contexts().length ?? 0);
}
