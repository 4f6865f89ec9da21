import type { Table } from "../../../table/table.ts";
import { type Order, targetOf } from "./wording.ts";

/** What the GM reads for the target of an order: on its button, in its menu, and under the token being aimed at. */
export function targetLabel({ state }: Table, command: Order): string {
  const id = targetOf(command);
  return state.units.find((unit) => unit.id === id)?.name ?? id ?? "";
}
