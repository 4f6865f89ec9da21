/** Says in plain words what is wrong with a value in a file. */
import type * as z from "zod";
import { unknownWord } from "./ids.ts";
import { parseNumber } from "./typed-number.ts";
import { counted, listed, showNumber } from "./wording.ts";

type Issue = z.core.$ZodRawIssue;

const KINDS: Readonly<Record<string, string>> = {
  number: "a number",
  int: "a whole number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
};

function showInput(input: unknown): string {
  if (Array.isArray(input)) return "a list";
  if (input === null) return "nothing";
  if (typeof input === "object") return "a group of fields";
  return typeof input === "string" ? JSON.stringify(input.slice(0, 60)) : String(input);
}

export function expected(what: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) =>
      input === undefined ? `This is missing. Give ${what}.` : `Expected ${what}, but found ${showInput(input)}.`,
  };
}

function wrongKind(kind: string, input: unknown): string {
  const isQuoted = kind === "number" && typeof input === "string" && parseNumber(input) !== undefined;
  return expected(KINDS[kind] ?? "a group of fields").error({ input }) + (isQuoted ? " Take off its quotes." : "");
}

function notAmong(values: readonly unknown[], input: unknown): string {
  return expected(listed(values.map(showInput), "or")).error({ input });
}

function outOfBounds(bound: string, limit: number | bigint, input: unknown): string {
  if (typeof input === "number" && bound === "at most")
    return `The limit is ${showNumber(Number(limit))}, but this is ${input}.`;
  if (typeof input === "number") return `Must be ${bound} ${showNumber(Number(limit))}, but is ${input}.`;
  const amount = counted(Number(limit), typeof input === "string" ? "character" : "item");
  return `Must have ${bound} ${amount}, but has ${(input as ArrayLike<unknown>).length}.`;
}

/** For a fault that its field has no words of its own for, as in what Keelson saves and nobody types. */
export function faultInWords(issue: Issue): string {
  const { input } = issue;
  if (issue.code === "invalid_type") return wrongKind(issue.expected, input);
  if (issue.code === "invalid_value") return notAmong(issue.values, input);
  if (issue.code === "too_small")
    return outOfBounds(issue.inclusive === false ? "more than" : "at least", issue.minimum, input);
  if (issue.code === "too_big")
    return outOfBounds(issue.inclusive === false ? "less than" : "at most", issue.maximum, input);
  if (issue.code === "unrecognized_keys")
    return unknownWord("field", issue.keys[0] ?? "", Object.keys((issue.inst as z.ZodObject).shape ?? {}));
  if (issue.code === "invalid_union" && issue.discriminator)
    return notAmong(issue.options as unknown[], (input as Record<string, unknown>)[issue.discriminator]);
  return input === undefined ? "This is missing." : `This cannot be ${showInput(input)}.`;
}
