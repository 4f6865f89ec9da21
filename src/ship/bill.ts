/** The things that a ship is made of, each with an id, so that two bills can be compared item by item. */
import type { Sourced } from "../core/numbers.ts";
import { type Origin, UNKNOWN } from "../core/origin.ts";
import { exact, type Trace } from "../core/trace.ts";
import { showNumber } from "../core/wording.ts";

export interface Item {
  /** Two items with one id are the same thing, and can stand in for each other. */
  readonly id: string;
  readonly name: string;
  readonly quantity: number | null;
  /** The price of one. Undefined if nothing gives it. */
  readonly each: number | undefined;
  readonly origin: Origin;
  /** No bill has a line for it, so nothing comes back when it is taken out. */
  readonly unbilled?: boolean;
  /** It is part of the hull, and comes with a new one. */
  readonly withHull?: boolean;
  /** For a weapon that is not priced by the piece: how much of `quantity` one of them is. */
  readonly perWeapon?: number;
}

const HULL = "hull/";

export function weaponItemId(weapon: string): string {
  return `weapon/${weapon}`;
}

export function hullItemId(material: string): string {
  return `${HULL}${material}`;
}

export function timesCount(name: string, count: number): string {
  return count === 1 ? name : `${name} × ${showNumber(count)}`;
}

/** Adds an item to a bill, as a line with its id. */
export function charge(bill: Trace, { id, quantity, each, origin }: Item, label: string): Trace {
  return bill.add(each === undefined || quantity === null ? null : each * quantity, label, origin).named(id);
}

/** Something that a yard could put in, but that no table prices. */
export function unpriced(id: string, name: string, quantity = 1): Item {
  return { id, name, quantity, each: undefined, origin: UNKNOWN, unbilled: true };
}

function byId(items: readonly Item[]): Map<string, Item> {
  const totals = new Map<string, Item>();
  for (const item of items) {
    const { quantity: before = 0 } = totals.get(item.id) ?? {};
    totals.set(item.id, {
      ...item,
      quantity: before === null || item.quantity === null ? null : before + item.quantity,
    });
  }
  return totals;
}

/** What `items` holds beyond `others`. Where either quantity is unknown, so is the difference. */
function beyond(items: readonly Item[], others: readonly Item[]): Item[] {
  const mine = byId(items);
  const theirs = byId(others);
  return [...new Map([...theirs, ...mine]).values()].flatMap((item) => {
    const { quantity: held = 0 } = mine.get(item.id) ?? {};
    const { quantity: other = 0 } = theirs.get(item.id) ?? {};
    if (held === other || (other === null && !mine.has(item.id))) return [];
    const quantity = held === null || other === null ? null : exact(held - other);
    return quantity === null || quantity > 0 ? { ...item, quantity } : [];
  });
}

/** Adds the work of turning what she had into what she has: new items in full, and a share back for those that go. */
export function addDifference(
  bill: Trace,
  had: readonly Item[],
  has: readonly Item[],
  refund: Sourced<number | undefined>,
): Trace {
  // More back than a part costs would make the yard a mint.
  const share = refund.value === undefined ? undefined : Math.min(1, refund.value);
  const back = share === undefined ? "" : `, ${showNumber(share * 100)}% back`;
  for (const item of beyond(had, has).filter(({ unbilled }) => !unbilled)) {
    const each = item.each === undefined || share === undefined ? undefined : 0 - item.each * share;
    const label = `Dismantle: ${timesCount(item.name, item.quantity ?? 1)}${back}`;
    charge(bill, { ...item, id: `out/${item.id}`, each, origin: refund.origin }, label);
  }
  const keepsHull = had.some(({ id }) => id.startsWith(HULL) && has.some((item) => item.id === id));
  for (const item of beyond(has, had).filter(({ withHull }) => keepsHull || !withHull))
    charge(bill, item, `Install: ${timesCount(item.name, item.quantity ?? 1)}`);
  return bill;
}

/** The price that the GM has given a part in her file, if any. */
export function typedPrice(
  { prices }: { readonly prices?: Readonly<Partial<Record<string, number>>> },
  id: string,
): number | undefined {
  return prices && Object.hasOwn(prices, id) ? prices[id] : undefined;
}
