/** What a hull is made of: one material or several, from the table or the GM's own. */

import type { Catalog } from "../../../core/catalog.ts";
import { byRuling, FILE, RULING } from "../../../core/origin.ts";
import type { Trace } from "../../../core/trace.ts";
import { typedPrice } from "../../../ship/bill.ts";
import { MIXED_HULL } from "../data/rulings.ts";
import type { ArcaneTables } from "../data/tables.ts";
import type { Rule } from "./fitted.ts";
import type { ArcaneShip, MaterialEntry } from "./ship.ts";

export type Material = Rule<"materials">;

export interface Portion {
  readonly material: Material;
  readonly percent: number;
}

/** The largest share first. */
export type Portions = readonly [Portion, ...Portion[]];

/** A material of the GM's own handles and takes modifications as others of its class do. */
const TYPICAL = { wood: "wood", metal: "metal", stone: "stone", earth: "earthen", other: "bone" } as const;

function materialOf(entry: MaterialEntry, ship: ArcaneShip, { materials }: Catalog<ArcaneTables>): Material {
  const { id, ...changes } = entry;
  const listed = materials.get(id ?? TYPICAL[entry.class ?? "other"]);
  const scarce = id === undefined ? undefined : typedPrice(ship, id);
  const typed = scarce === undefined ? changes : { price: scarce, ...changes };
  const origins = Object.fromEntries(Object.keys(typed).map((field) => [field, FILE]));
  return { ...listed, ...typed, origins: { ...listed.origins, ...origins } };
}

export function portionsOf(ship: ArcaneShip, catalog: Catalog<ArcaneTables>): Portions {
  const others = (ship.mixedWith ?? []).map(({ percent, ...entry }) => ({
    material: materialOf(entry, ship, catalog),
    percent,
  }));
  const percent = others.reduce((left, other) => left - other.percent, 100);
  const portions: [Portion, ...Portion[]] = [
    { material: materialOf(ship.material, ship, catalog), percent },
    ...others,
  ];
  return portions.sort((one, other) => other.percent - one.percent);
}

/** Adds the hull's armor bonus or hardness to a whole number. */
export function addMaterial(
  traced: Trace,
  ship: ArcaneShip,
  portions: Portions,
  field: "armorBonus" | "hardness",
): Trace {
  const [{ material: main }] = portions;
  if (portions.length === 1) return traced.add(main[field], `${main.name} hull`, main.origins[field]);

  const ruling = byRuling(MIXED_HULL);
  if (ship.rulings[MIXED_HULL] === "main") return traced.add(main[field], `${main.name}, the largest share`, ruling);
  if (ship.rulings[MIXED_HULL] === "weakest") {
    const weakest = portions.reduce((low, { material }) => (material[field] < low[field] ? material : low), main);
    return traced.add(weakest[field], `${weakest.name}, the weakest material`, ruling);
  }
  for (const { material, percent } of portions) {
    traced.add((material[field] * percent) / 100, `${material.name}: ${percent}% of ${material[field]}`, ruling);
  }
  return traced.roundDown(1, "Rounded down", RULING);
}
