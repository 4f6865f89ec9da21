import { launchBrowser } from "../scripts/launch-browser.ts";
import { serve } from "../scripts/serve-built.ts";
import { liner } from "./deck-liner.ts";
import { FRAME_MS, median, type Result, showMs } from "./measure.ts";

/**
 * Runs in the page. The pointer enters another square in every frame, and the clock runs from its move until that
 * frame's style, layout and paint are done. The gap between frames also shows a rasteriser that cannot keep up.
 */
const FOLLOW = `async ({ left, right, y, squares }) => {
  const pane = document.querySelector(".drawing-canvas");
  const [work, gaps] = [[], []];
  let last = await new Promise(requestAnimationFrame);
  for (let step = 1; step <= 120; step++) {
    const frame = await new Promise(requestAnimationFrame);
    gaps.push(frame - last);
    last = frame;
    const start = performance.now();
    const clientX = left + ((right - left) * Math.abs((step % (2 * squares)) - squares)) / squares;
    pane.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, isPrimary: true, clientX, clientY: y }));
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    work.push(performance.now() - start);
  }
  return { work, gaps };
}`;

/** Each runs 30 squares aft from its start, and back. */
const DRAGS = [
  { what: "A station", tool: "Select", from: [48.5, 3.5], row: 23.5 },
  { what: "A wall", tool: "Wall", from: [48, 23], row: 23 },
  { what: "New hull, shown as a patch,", tool: "Hull", from: [48.5, 50.5], row: 50.5 },
] as const;

export default async function deckEditor(): Promise<Result[]> {
  const [browser, server] = await Promise.all([launchBrowser(), serve()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1360, height: 900 } });
    await page.goto(server.address);
    const buffer = Buffer.from(JSON.stringify(liner(50, 50)));
    await page.locator("input[type=file]").setInputFiles({ name: "liner.json", mimeType: "text/plain", buffer });
    await page.getByRole("link", { name: "Deck plan", exact: true }).click();
    const onScreen = ([x, y]: readonly [number, number]): Promise<{ x: number; y: number }> =>
      page
        .locator(".drawing-canvas svg > g")
        .first()
        .evaluate(
          (plan: SVGGElement, at) =>
            new DOMPoint(at.x, at.y).matrixTransform(plan.getScreenCTM() ?? undefined).toJSON(),
          { x, y },
        );
    const results: Result[] = [];
    for (const { what, tool, from, row } of DRAGS) {
      await page.getByRole("radio", { name: tool, exact: true }).check();
      const start = await onScreen(from);
      const end = await onScreen([from[0] - 30, row]);
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      const path = JSON.stringify({ left: end.x, right: start.x, y: end.y, squares: 30 });
      const { work, gaps } = await page.evaluate<Record<"work" | "gaps", number[]>>(`(${FOLLOW})(${path})`);
      await page.mouse.up();
      // It is enabled only if the drag changed the ship.
      await page.getByRole("button", { name: "Undo" }).click();
      results.push({
        measure: `${what} dragged on 2,500 squares in Chromium, rechecked and redrawn`,
        figure: `${showMs(median(work))} of work, with frames ${showMs(median(gaps))} apart`,
        target: "one 60 Hz frame",
        met: median(work) <= FRAME_MS && median(gaps) < 1.5 * FRAME_MS,
      });
    }
    return results;
  } finally {
    await browser.close();
    server.stop();
  }
}
