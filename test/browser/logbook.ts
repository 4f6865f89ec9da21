// What a user does in the Logbook.
import { fillOrder } from "./table.ts";

export function enter(page, fields) {
  return fillOrder(page, fields, "Enter it in the log");
}

export function card(page, name) {
  return page.getByRole("listitem", { name, exact: true });
}
