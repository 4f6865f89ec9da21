/** Step 1: tonnage decides a hull's size and, with its material, its price. */
import { fixBySetting } from "../../../core/findings.ts";
import { FILE, RULING, TEXT } from "../../../core/origin.ts";
import { Trace, trace } from "../../../core/trace.ts";
import { counted, listed, showNumber } from "../../../core/wording.ts";
import type { Design } from "./design.ts";
import type { Rule } from "./fitted.ts";
import { SIZE_LADDER } from "./stats.ts";

export type Size = Rule<"sizes">;

export function sizeOf({ ship, catalog, sheet }: Design): Size {
  const sizes = SIZE_LADDER.map((id) => catalog.sizes.get(id));
  const fits = sizes.findIndex(({ upToTons }) => ship.tons <= upToTons);
  const rung = fits < 0 ? sizes.length - 1 : fits;
  const size = sizes[rung] as Size;
  const smaller = sizes[rung - 1];
  const band = [
    smaller && `over ${showNumber(smaller.upToTons)}`,
    size !== sizes.at(-1) && `up to ${showNumber(size.upToTons)}`,
  ];
  const label = `${counted(ship.tons, "ton")} is ${band.filter(Boolean).join(" and ")}`;
  return sizes[sheet.known("size", trace(rung, label, size.origins.upToTons))] as Size;
}

/** The tonnage that is paid for, which may be more than the hull has. */
export function paidTonnage(design: Design): Trace {
  const { paidTons } = design.ship;
  return paidTons === undefined ? design.tonnage() : design.tonnage().set(paidTons, "Tonnage paid for", FILE);
}

export function hullCost(design: Design): number {
  const { ship, portions, material, sheet } = design;
  const tons = ship.paidTons ?? ship.tons;
  if (tons < ship.tons) {
    sheet.finding({
      id: "paid-tons-too-few",
      severity: "error",
      message: `Only ${counted(tons, "ton")} of this ${showNumber(ship.tons)}-ton hull is paid for. Paid tonnage can only add to the real one.`,
      cause: ["paidTons"],
      fix: fixBySetting("Pay for the real tonnage", ["paidTons"]),
    });
  }
  let cost = paidTonnage(design).multiply(material.price, `${material.name}, gp a ton`, material.origins.price);
  if (portions.length > 1) {
    cost = new Trace().set(0, "A hull of several materials", RULING);
    for (const { material: part, percent } of portions) {
      const label = `${part.name}: ${percent}% of ${counted(tons, "ton")} at ${showNumber(part.price)} gp`;
      cost.add((tons * percent * part.price) / 100, label, part.origins.price);
    }
  }
  return sheet.known("hullCost", design.thicken(cost));
}

/** What ships of this tonnage usually are. */
export function shipType({ ship, catalog, sheet }: Design): void {
  const types = catalog.types.all.filter(({ fromTons, upToTons }) => ship.tons >= fromTons && ship.tons <= upToTons);
  const names = types.map(({ name }) => name.toLowerCase());
  if (names.length > 0) sheet.trait("Ship type", `Usual for this tonnage: ${listed(names, "or")}.`, TEXT);
}
