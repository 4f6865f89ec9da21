/** What the orders of a battle without a map are declared with. */
import { ordersFor } from "../../../battle/order.ts";
import { idAmong, weaponNumber } from "../../../battle/order-fields.ts";
import type { Unit } from "../../../battle/state.ts";
import type { Obstacle, OpenBattle, OpenShip } from "./state.ts";

export const openOrder = ordersFor<OpenBattle, OpenShip>("ship");
export const openUnitOrder = ordersFor<OpenBattle, Unit>();

/** Anything that a ship can steer by. */
export const MARK = idAmong("Target", (view) => {
  const { obstacles } = view as typeof view & { readonly obstacles: readonly Obstacle[] };
  return [...view.ships, ...view.characters, ...obstacles];
});

/** A weapon of the order's target or, if it has none, of the ship that it is about. */
export const PART = weaponNumber("Its weapon", "target");
