import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseShip, writeShip } from "../documents/ship-text.ts";
import { evaluateShip } from "../registry/ships.ts";
import { SYSTEM_IDS } from "../registry/systems.ts";
import { drawDeck } from "./draw/draw.ts";
import { chartOf, planOf, withPlan } from "./ship-plan.ts";

const EXAMPLES = SYSTEM_IDS.flatMap((system) =>
  readdirSync(`examples/${system}`).map((name) => `examples/${system}/${name}`),
);

test.each(EXAMPLES)("%s keeps its plan with no new finding, and every deck draws", (file) => {
  const ship = parseShip(readFileSync(file, "utf8"));
  const kept = parseShip(writeShip(withPlan(ship, planOf(ship))));
  expect(evaluateShip(kept).findings).toEqual(evaluateShip(ship).findings);
  const chart = chartOf(kept);
  expect(chart.plan).toEqual(planOf(ship));
  for (const deck of chart.survey.keys()) expect(drawDeck(chart, deck)).not.toMatch(/NaN|undefined|Infinity/);
});
