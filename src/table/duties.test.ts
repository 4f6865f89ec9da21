import { expect, test } from "vitest";
import { aboardOne } from "../../test/decks.ts";
import { optionOf } from "./duties.ts";

test("a walk's button names the enemy that it closes on, and a retreat closes on nobody", () => {
  const { table } = aboardOne({ ann: { at: [3, 2] }, orc: { at: [7, 0] }, "orc-chief": { at: [7, 4] } });
  const labelOf = (x, y) => optionOf(table.rules, table.state, { do: "walk", x, y }, "gm").label;
  expect(labelOf(6, 0)).toBe("Close in on Orc (to 6, 0)");
  expect(labelOf(6, 4)).toBe("Close in on Orc chief (to 6, 4)");
  expect(labelOf(0, 2)).toBe("Walk to square 0, 2");
});
