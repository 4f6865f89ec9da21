/** A table for a system's loose numbers, so that a house rule can change them like any other. */
import type * as z from "zod";
import type { Entry, Table } from "./catalog.ts";
import { amount, type Field } from "./fields.ts";
import type { Origin } from "./origin.ts";
import type { TableInfo } from "./packs.ts";

type NumberShape = { readonly value: z.ZodOptional<Field<number>> };

export const NUMBERS: TableInfo<NumberShape> = {
  kind: "number",
  closed: true,
  shape: { value: amount({ min: -1e12 }).optional() },
  columns: { value: "Value" },
};

export interface Sourced<Value> {
  readonly value: Value;
  readonly origin: Origin;
}

/** A number that is unknown when fill-ins are off. */
export function fillInNumber(numbers: Table<Entry<NumberShape>>, id: string): Sourced<number | undefined> {
  const { value, origins } = numbers.get(id);
  return { value, origin: origins.value };
}

/** A number that the text or a ruling always gives. */
export function ruleNumber(numbers: Table<Entry<NumberShape>>, id: string): Sourced<number> {
  const { value, origin } = fillInNumber(numbers, id);
  if (value === undefined) throw new Error(`The rules give no number "${id}".`);
  return { value, origin };
}
