import { expect, test } from "vitest";
import { FILE, TEXT } from "./origin.ts";
import { trace } from "./trace.ts";

test("a tenth of 30 is exactly 3, so rounding up leaves it alone", () => {
  expect(trace(30, "", FILE).multiply(0.1, "", TEXT).roundUp(1, "", TEXT).value).toBe(3);
  expect(trace(0.3, "", FILE).subtract(0.1, "", TEXT).subtract(0.2, "", TEXT).value).toBe(0);
});

test("an unknown is never summed as 0, and stays unknown until it is set", () => {
  const cost = trace(100, "Hull", TEXT).add(undefined, "Helm", TEXT).add(5, "Rope", TEXT).atLeast(0, "", TEXT);
  expect(cost.value).toBeNull();
  expect(cost.steps.map(({ source }) => source)).toEqual(["text", "unknown", "text"]);
  expect(cost.set(7, "", FILE).value).toBe(7);
});

test("a limit that bites stays in the steps, marked", () => {
  expect(trace(23, "", TEXT).atMost(20, "", TEXT).steps.at(-1)).toMatchObject({ result: 20, mark: "capped" });
  expect(trace(20, "", TEXT).atMost(20, "", TEXT).steps).toHaveLength(1);
});

test("work at a rate of nothing takes an unknown time", () => {
  expect(trace(30, "", FILE).divide(0, "", TEXT).value).toBeNull();
});
