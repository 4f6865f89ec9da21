import * as z from "zod";
import { type Field, tryRead } from "../core/fields.ts";
import { changesBetween } from "../journal/diff.ts";

function shapeOf(value: unknown): string {
  return Array.isArray(value) ? "list" : value === null ? "null" : typeof value;
}

/**
 * A saved battle is played as it was saved, never as its schema's copy. So where it holds what users also write, what their
 * reader would fill in or put right is damage.
 */
export function keptWhole<Value>(field: Field<Value>): z.ZodType<Value> {
  return z.custom<Value>().superRefine((saved, context) => {
    const { data, error } = tryRead(field, saved);
    const mended = error ? [] : changesBetween(saved, data);
    for (const { path, message } of error?.issues ?? []) context.addIssue({ code: "custom", path, message });
    for (const { path, before, after } of mended)
      if (shapeOf(before) !== shapeOf(after))
        context.addIssue({ code: "custom", path: [...path], message: "It is missing, or is not as it was saved." });
  });
}
