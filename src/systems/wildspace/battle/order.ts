/** What the orders of a hex battle are declared with. */
import { ordersFor } from "../../../battle/order.ts";
import type { HexBattle, HexShip } from "./state.ts";

export const hexOrder = ordersFor<HexBattle, HexShip>("ship");
