import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { CHECKS, PRINTED } from "../../test/export-checks.ts";
import { LONG } from "../../test/long.ts";
import { notingMissing } from "../cli/exchange/export-assets.ts";
import { exampleShips } from "../cli/ships/examples.ts";
import { FORMATS, warningsOf, writeExport } from "./export-formats.ts";
import { parseShip } from "./ship-text.ts";

// A deck's PNG and its Universal VTT file hold the same drawing, which takes a second to paint.
vi.mock("./rasterise.ts", async (original) => {
  const real = await original<typeof import("./rasterise.ts")>();
  const painted = new Map();
  function pngOf(svg, assets) {
    if (!painted.has(svg)) painted.set(svg, real.pngOf(svg, assets));
    return painted.get(svg);
  }
  return { ...real, pngOf };
});

test.each(exampleShips())("the example $system $id exports in every printed format", LONG, async ({ file }) => {
  const ship = parseShip(readFileSync(file, "utf8"));
  const { assets, missing } = notingMissing();
  for (const id of PRINTED) {
    // One deck in line work is the quickest way through the formats that only draw.
    const options = { paper: "a4", labels: true, ...(id === "pdf" ? {} : { deck: 1, ink: true }) } as const;
    CHECKS[id](await writeExport(ship, FORMATS[id], options, assets), ship.name);
    expect([...warningsOf(FORMATS[id], ship, options, assets), ...missing]).toEqual([]);
  }
});
