import type { Catalog } from "../../../core/catalog.ts";
import { fillInNumber, ruleNumber, type Sourced } from "../../../core/numbers.ts";
import { FILE, type Origin } from "../../../core/origin.ts";
import { SheetWriter } from "../../../core/sheet.ts";
import { type Trace, trace } from "../../../core/trace.ts";
import { timesCount, typedPrice } from "../../../ship/bill.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import type { ArcaneTables, BonusStat } from "../data/tables.ts";
import { type Fitted, fittedModifications, type Rule } from "./fitted.ts";
import { type Material, type Portions, portionsOf } from "./material.ts";
import type { ArcaneShip } from "./ship.ts";
import { type ArcaneStat, STATS } from "./stats.ts";

/** A ship on the drawing board: its file looked up in the tables, and the sheet that each rule writes to. */
export class Design {
  readonly ship: ArcaneShip;
  readonly catalog: Catalog<ArcaneTables>;
  readonly sheet: SheetWriter<ArcaneStat>;
  readonly portions: Portions;
  /** The material with the largest share. */
  readonly material: Material;
  readonly culture: Rule<"cultures"> | undefined;
  readonly fitted: ReadonlyMap<string, Fitted>;

  constructor(ship: ArcaneShip) {
    this.ship = ship;
    this.catalog = RULEBOOK.catalog(ship);
    this.sheet = new SheetWriter(STATS, ship.overrides);
    this.portions = portionsOf(ship, this.catalog);
    this.material = this.portions[0].material;
    this.culture = ship.culture && this.catalog.cultures.get(ship.culture.id);
    this.fitted = fittedModifications(ship, this.catalog);
  }

  has(modification: string): boolean {
    return this.fitted.has(modification);
  }

  number(id: string): Sourced<number> {
    return ruleNumber(this.catalog.numbers, id);
  }

  fillIn(id: string): Sourced<number | undefined> {
    return fillInNumber(this.catalog.numbers, id);
  }

  /** A part's price: the GM's, or else the table's. */
  price(id: string, listed: number | undefined, origin: Origin): Sourced<number | undefined> {
    const typed = typedPrice(this.ship, id);
    return typed === undefined ? { value: listed, origin } : { value: typed, origin: FILE };
  }

  tonnage(): Trace {
    return trace(this.ship.tons, "Tonnage", FILE);
  }

  /** Doubles `traced` for a thickened hull. */
  thicken(traced: Trace, label = "Thicken Hull"): Trace {
    const { value, origin } = this.number("thick-hull");
    return this.has("thicken-hull") ? traced.multiply(value, label, origin) : traced;
  }

  /** Adds what modifications and the builders give to `stat`, but for the modifications that have a rule of their own. */
  addBonuses(traced: Trace, stat: BonusStat, except: readonly string[] = []): Trace {
    for (const { rule, times } of this.fitted.values()) {
      const bonus = rule[stat];
      if (bonus && !except.includes(rule.id))
        traced.add(bonus * times, timesCount(rule.name, times), rule.origins[stat]);
    }
    const { culture } = this;
    if (!culture) return traced;
    if (culture[stat]) traced.add(culture[stat], `${culture.name} builders`, culture.origins[stat]);
    const spent = this.ship.culture?.spend?.[stat];
    if (spent) traced.add(spent, `${culture.name} builders' choice`, FILE);
    return traced;
  }
}
