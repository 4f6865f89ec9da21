import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rulingsPage, rulingsPagePath } from "../../scripts/rulings-page.ts";
import { SYSTEMS } from "../../src/registry/systems.ts";

test.each(SYSTEMS)("the rulings page for $id is what `npm run docs` writes", (system) => {
  expect(readFileSync(rulingsPagePath(system), "utf8")).toBe(rulingsPage(system));
});
