/** The refits that are being planned for each ship. They outlast a visit to another tab of the Shipyard, and a reload. */
import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import { InputError } from "../../../core/input-error.ts";
import { type RefitOrder, readOrder } from "../../../systems/sail/design/order.ts";
import { type Refused, refusal } from "../../../systems/sail/design/quote.ts";
import type { SailShip } from "../../../systems/sail/design/ship.ts";
import { refusalOf } from "../../kit/refusal-words.ts";

/** An order as it stands in the boxes. */
export type Typed = Readonly<Record<string, string>> & { readonly id: string; readonly at: string };

export const BOX_LABELS: Readonly<Record<string, string>> = {
  pounds: "Gun, in pounds",
  count: "How many",
  tons: "Tons",
  dc: "The GM's DC",
  remove: "Guns to lose, by pounds",
};

interface RefitPlan {
  readonly typed: Typed;
  readonly queue: readonly RefitOrder[];
}

export const NO_PLAN: RefitPlan = { typed: { id: "more-sail", at: "port" }, queue: [] };

export const usePlans = create(
  persist((): Readonly<Record<string, RefitPlan>> => ({}), {
    name: "refit-plans",
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export function changePlan(ship: string, change: Partial<RefitPlan>): void {
  usePlans.setState((plans) => ({ [ship]: { ...(plans[ship] ?? NO_PLAN), ...change } }));
}

const plannedAs = new WeakMap<object, string>();

/** An example gets a new id when it becomes the user's own copy, and its plan goes with it. */
export function followShip(editor: object, id: string): void {
  const was = plannedAs.get(editor) ?? id;
  plannedAs.set(editor, id);
  if (was === id) return;
  usePlans.setState(({ [was]: plan = NO_PLAN, ...others }) => ({ ...others, [id]: plan }), true);
}

/** Empty boxes are left out. */
export function orderOf(ship: SailShip, typed: object): RefitOrder | Refused {
  try {
    return readOrder(
      ship,
      Object.fromEntries(Object.entries(typed).filter(([, value]) => String(value).trim() !== "")),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refusal(
      "malformed",
      refusalOf(error, ([name]) => BOX_LABELS[String(name)] ?? ""),
    );
  }
}

/** Without any refit that her house rules no longer have. */
export function stillKnown(ship: SailShip, queue: readonly RefitOrder[]): RefitOrder[] {
  return queue.filter((order) => !("refused" in orderOf(ship, order)));
}
