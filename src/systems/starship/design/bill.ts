/** What a starship costs to build, and what it costs to change one. */

import { type Figure, figure } from "../../../core/figure.ts";
import { grouped } from "../../../core/grouped.ts";
import { ruleNumber, type Sourced } from "../../../core/numbers.ts";
import { byRuling, FILE, fromStat, TEXT } from "../../../core/origin.ts";
import { type Trace, trace } from "../../../core/trace.ts";
import { counted } from "../../../core/wording.ts";
import { Grid } from "../../../geometry/grid.ts";
import { areaOf } from "../../../geometry/squares.ts";
import type { Station } from "../../../plan/plan.ts";
import { addDifference, charge, type Item, timesCount, typedPrice, weaponItemId } from "../../../ship/bill.ts";
import { lessScrap } from "../../../ship/scrap.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import { REFUND } from "../data/rulings.ts";
import { armamentOf } from "./armament.ts";
import { type Starship, starshipPlan } from "./ship.ts";
import { CREDITS } from "./stats.ts";

export function stationPrice(ship: Starship, station: Station): Sourced<number | undefined> {
  const typed = typedPrice(ship, station.id);
  if (typed !== undefined) return { value: typed, origin: FILE };
  const { price, squarePrice = 0, origins } = RULEBOOK.catalog(ship).stations.get(station.id);
  return { value: price === undefined ? undefined : price + squarePrice * areaOf(station), origin: origins.price };
}

function weaponItem(ship: Starship, id: string, quantity: number): Item {
  const { name, price, origins } = RULEBOOK.catalog(ship).weapons.get(id);
  const typed = typedPrice(ship, id);
  return {
    id: weaponItemId(id),
    name,
    quantity,
    each: typed ?? price,
    origin: typed === undefined ? origins.price : FILE,
  };
}

/** A station is built where it stands, so one that is moved is another item. */
export function itemsOf(ship: Starship): Item[] {
  const { stations } = RULEBOOK.catalog(ship);
  return starshipPlan(ship).decks.flatMap((deck, number) =>
    deck.stations.flatMap((station) => {
      const { id, x, y, w, h, weapons = [] } = station;
      const { value, origin } = stationPrice(ship, station);
      const place = [number, x, y, w, h].join();
      return [
        { id: `station/${id}/${place}`, name: stations.get(id).name, quantity: 1, each: value, origin },
        ...weapons.map((weapon) => weaponItem(ship, weapon.id, weapon.count)),
      ];
    }),
  );
}

export function chassisCost(ship: Starship, squares: number): Trace {
  const { value, origin } = ruleNumber(RULEBOOK.catalog(ship).numbers, "square-price");
  return trace(squares, "Squares", fromStat("squares")).multiply(value, "Credits a square", origin);
}

export function totalCost(ship: Starship, chassis: number): Trace {
  const bill = trace(chassis, "Chassis", fromStat("chassisCost")).named("chassis");
  // One line for each kind of thing at each price.
  for (const [, alike] of grouped(itemsOf(ship), ({ id, each }) => `${id.split("/", 2)} ${each}`)) {
    const item = alike[0] as Item;
    const quantity = alike.reduce((sum, other) => sum + (other.quantity ?? 0), 0);
    charge(bill, { ...item, quantity }, timesCount(item.name, quantity));
  }
  return ship.labour === undefined ? bill : bill.add(ship.labour, "Labour", FILE).named("labour");
}

function newSquares(before: Starship, after: Starship): number {
  const old = starshipPlan(before).decks;
  return starshipPlan(after).decks.reduce((sum, { chassis }, index) => {
    const was = new Grid(old[index]?.chassis ?? []);
    const is = new Grid(chassis);
    const added = is.rects((cell) => is.filled[cell] === 1 && !was.has(...is.square(cell)));
    return added.reduce((total, rect) => total + areaOf(rect), sum);
  }, 0);
}

/** Nothing comes back for squares that are cut away. */
export function chassisWork(before: Starship, after: Starship): Trace {
  const squares = newSquares(before, after);
  const price = ruleNumber(RULEBOOK.catalog(after).numbers, "square-price");
  const label = `${counted(squares, "new square")} of chassis`;
  return trace(squares * price.value, label, squares > 0 ? price.origin : TEXT).named("chassis");
}

export function refundOf(ship: Starship): Sourced<number> {
  return { value: Number(ship.rulings[REFUND]), origin: byRuling(REFUND) };
}

/** The bill for turning a built ship into `after`. It is below 0 when the refunds come to more than the work. */
export function changeBill(before: Starship, after: Starship, labour?: number): Figure {
  const bill = chassisWork(before, after);
  const had = lessScrap(bill, itemsOf(before), { ship: before, from: armamentOf(before), to: armamentOf(after) });
  addDifference(bill, had, itemsOf(after), refundOf(after));
  if (labour !== undefined) bill.add(labour, "Labour", FILE).named("labour");
  return figure({ label: "Cost of the change", unit: CREDITS }, bill);
}
