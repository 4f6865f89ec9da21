import { expect, test } from "vitest";
import { ENGINE, HELM, wren } from "../../../test/wren.ts";
import { overlapOf } from "../../geometry/squares.ts";
import { chartOf } from "../ship-plan.ts";
import { drawAreas, drawDeck } from "./draw.ts";
import { placeLabels } from "./labels.ts";

test("the user's words stay text", () => {
  const name = `<b>"Ω"</b> & \uFFFF`;
  const svg = drawDeck(chartOf(wren({ name, rooms: [{ name, x: 2, y: 2 }] })), 0);
  expect(svg).not.toMatch(/<b>|& |\uFFFF/);
  expect(svg).toContain("&#60;b&#62;&#34;Ω");
});

test("labels can be turned off, and the ink-saving style has no colour", () => {
  const chart = chartOf(wren());
  expect(drawDeck(chart, 0)).toContain(">Engine</text>");
  expect(drawDeck(chart, 0, { labels: false })).not.toContain("<text");
  expect(new Set(drawDeck(chart, 0, { ink: true }).match(/"#\w+"/g))).toEqual(new Set(['"#fff"', '"#000"']));
});

test("labels never collide, however crowded the stations", () => {
  const locks = [2, 3, 4, 5].flatMap((x) => [0, 1, 2, 3].map((y) => ({ id: "airlock", x, y, w: 1, h: 1 })));
  const labels = placeLabels(chartOf(wren({ stations: [HELM, ENGINE, ...locks] })).survey[0]);
  expect(labels.length).toBeGreaterThan(8);
  expect(labels.filter((one) => labels.some((other) => other !== one && overlapOf(one, other)))).toEqual([]);
});

test("marked squares are one path", () => {
  const marked = drawAreas(
    [
      { x: 1, y: 2, w: 3, h: 1 },
      { x: 0, y: 0, w: 1, h: 1 },
    ],
    "red",
  );
  expect(marked).toMatch(/^<path d="M1 2h3v1h-3zM0 0h1v1h-1z" fill="red"[^<]*$/);
});
