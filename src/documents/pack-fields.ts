/** What can be typed for an entry of a table, worked out from its schema, for forms and for help. */
import * as z from "zod";
import { fieldLabel } from "../core/pack-changes.ts";
import type { TableInfo } from "../core/packs.ts";

export interface PackField {
  readonly name: string;
  readonly label: string;
  readonly about?: string;
  /** A new entry must give it. */
  readonly required: boolean;
  readonly kind: "number" | "whole number" | "yes or no" | "choice" | "list" | "text" | "prose";
  /** Of a choice, or of a list's entries if they are fixed. */
  readonly choices?: readonly string[];
  /** The table whose ids a list holds. */
  readonly refers?: string;
}

type Schema = z.core.JSONSchema.BaseSchema;

const KINDS = { number: "number", integer: "whole number", boolean: "yes or no", array: "list" } as const;
const LONGEST_LINE = 200;

function kindOf({ type, enum: choices, maxLength = 0 }: Schema): PackField["kind"] {
  if (choices) return "choice";
  return KINDS[type as keyof typeof KINDS] ?? (maxLength > LONGEST_LINE ? "prose" : "text");
}

export function packFields({ shape, columns, refers }: TableInfo): PackField[] {
  return Object.entries(shape).map(([name, field]) => {
    const schema = z.toJSONSchema(field, { unrepresentable: "any" }) as Schema;
    // A heading in lower case is a unit, such as "gp a ton".
    const unit = /^[a-z]/.test(columns[name] ?? "") ? `, ${columns[name]}` : "";
    return {
      name,
      label: fieldLabel(name) + unit,
      about: schema.description,
      required: field.type !== "optional",
      kind: kindOf(schema),
      choices: (schema.enum ?? (schema.items as Schema | undefined)?.enum) as string[] | undefined,
      refers: refers?.[name],
    };
  });
}
