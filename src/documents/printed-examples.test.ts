import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { CHECKS, PRINTED } from "../../test/export-checks.ts";
import { LONG } from "../../test/long.ts";
import { notingMissing } from "../cli/exchange/export-assets.ts";
import { exampleShips } from "../cli/ships/examples.ts";
import { FORMATS, warningsOf, writeExport } from "./export-formats.ts";
import { parseShip } from "./ship-text.ts";

// A deck takes a second to paint in full, as the command line's tests do. Here all of it is drawn, but small.
vi.mock("./rasterise.ts", async (original) => {
  const real = await original<typeof import("./rasterise.ts")>();
  const small = (svg) => svg.replace(/ width="[\d.]+" height="[\d.]+"/, ' width="120" height="120"');
  return { ...real, pngOf: (svg, assets) => real.pngOf(small(svg), assets) };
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
