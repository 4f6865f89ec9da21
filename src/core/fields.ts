/**
 * The building blocks of every file's schema. They read what people type ("Reinforced Frame", "30", `Tons:`) as the
 * clean form, and refuse anything else with a message that names the cause.
 */
import * as z from "zod";
import { expected, faultInWords } from "./fault-words.ts";
import { spelled, spellingKey, toId, unknownWord } from "./ids.ts";
import { InputError, MOST_SHOWN, type Path, type Problem } from "./input-error.ts";
import { parseNumber } from "./typed-number.ts";
import { showNumber } from "./wording.ts";

export type Field<Value> = z.ZodType<Value>;
export type Shape = Readonly<Record<string, z.ZodType>>;
export type Fields<S extends Shape> = z.output<z.ZodObject<S>>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function refuse(context: z.core.$RefinementCtx, message: string, path: Path = []): void {
  context.addIssue({ code: "custom", message, path: [...path] });
}

function asNumber(input: unknown): unknown {
  return typeof input === "string" ? (parseNumber(input) ?? input) : input;
}

export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

const LARGEST = 1_000_000_000_000;

function bounded(number: z.ZodNumber, { min = 0, max = LARGEST }: Bounds): z.ZodNumber {
  const judged = { abort: true, error: faultInWords };
  return number.min(min, judged).max(max, judged);
}

/** A number, by default from 0 up. */
export function amount(bounds: Bounds = {}): Field<number> {
  return z.preprocess(asNumber, bounded(z.number(expected("a number")), bounds));
}

/** How each currency may be written after an amount. */
const COINS = {
  gp: /(?:gp|gold(?: pieces?)?)\.?$/i,
  silver: /(?:sp|silver(?: pieces?)?)\.?$/i,
  credits: /(?:cr|credits?)\.?$/i,
};
export type Coin = keyof typeof COINS;

/** The currency with which an amount such as "1,500 gp" ends, and the rest of it. */
export function splitCoin(typed: string): { coin?: Coin; rest: string } {
  const coin = (Object.keys(COINS) as Coin[]).find((id) => COINS[id].test(typed.trim()));
  return coin ? { coin, rest: typed.trim().replace(COINS[coin], "") } : { rest: typed };
}

/** As `field`, but the currency's name may follow the amount. */
export function inCurrency<Value>(currency: string, field: Field<Value>): Field<Value> {
  return z.preprocess((input, context) => {
    if (typeof input !== "string") return input;
    const { coin = currency, rest } = splitCoin(input);
    if (coin !== currency) refuse(context, `Give this in ${currency}, not in ${coin}.`);
    return parseNumber(rest) ?? input;
  }, field);
}

/** An amount of one currency, with or without its name. */
export function money(currency: Coin, bounds: Bounds = {}): Field<number> {
  return inCurrency(currency, amount(bounds));
}

/** A whole number, by default from 0 up. */
export function whole(bounds: Bounds = {}): Field<number> {
  return z.preprocess(asNumber, bounded(z.number(expected("a whole number")), bounds).int(expected("a whole number")));
}

/** A whole number on either side of 0, such as a bonus. */
export function modifier(): Field<number> {
  return whole({ min: -1000, max: 1000 });
}

const FLAGS: ReadonlyMap<string, boolean> = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

/** The yes or no that someone typed, or undefined. */
export function parseFlag(typed: string): boolean | undefined {
  return FLAGS.get(typed.trim().toLowerCase());
}

export function flag(): Field<boolean> {
  const asFlag = (input: unknown): unknown => (typeof input === "string" ? (parseFlag(input) ?? input) : input);
  return z.preprocess(asFlag, z.boolean(expected("true or false")));
}

/** With Unix line ends, no space around it, and none of the control codes that could drive a terminal. */
export function plainText(typed: string): string {
  return typed
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .trim();
}

/** The user's own words. A ship may well be called 1942. */
export function text(maxLength = 200): Field<string> {
  const asText = (input: unknown): unknown =>
    ["string", "number", "boolean"].includes(typeof input) ? plainText(String(input)) : input;
  return z.preprocess(
    asText,
    z.string(expected("some text")).max(maxLength, `The limit is ${showNumber(maxLength)} characters.`),
  );
}

/** An id that the user coins, such as a ship's in a battle or a new entry's in a pack. */
export function newId(): Field<string> {
  const asId = (input: unknown): unknown =>
    typeof input === "string" || typeof input === "number" ? toId(String(input)) : input;
  return z.preprocess(
    asId,
    z.string(expected("an id")).min(1, "An id needs a letter or a digit.").max(80, "The limit is 80 characters."),
  );
}

/** One of a fixed set of ids. `kind` names them in messages; `aliases` pairs other spellings with their ids. */
export function oneOf<const Id extends string>(
  kind: string,
  ids: readonly Id[],
  aliases: readonly (readonly [string, Id])[] = [],
): Field<Id> {
  let bySpelling: ReadonlyMap<string, Id> | undefined;
  return z.preprocess(
    (input, context) => {
      if (!["string", "number"].includes(typeof input) || ids.includes(input as Id)) return input;
      bySpelling ??= new Map(
        [...aliases, ...ids.map((id) => [id, id] as const)].map(([word, id]) => [spellingKey(word), id]),
      );
      const id = bySpelling.get(spellingKey(String(input)));
      if (id === undefined) refuse(context, unknownWord(kind, String(input), ids));
      return id;
    },
    z.enum(ids, expected(`the ${kind}, such as ${ids[0]}`)),
  );
}

/** A longer list is judged only up to its first mistake, since a program that wrote one wrote thousands. */
const LONGEST_JUDGED_WHOLE = 1000;

function upToFirstMistake(list: readonly unknown[], item: Field<unknown>): readonly unknown[] {
  if (list.length <= LONGEST_JUDGED_WHOLE) return list;
  const first = list.findIndex((given) => !tryRead(item, given).success);
  return first < 0 ? list : list.slice(0, first + 1);
}

/** A list. One entry written without its brackets is a list of one. */
export function listOf<Item>(item: Field<Item>, most = 10_000): Field<Item[]> {
  return z.preprocess(
    (input, context) => {
      if (input === undefined) return input;
      const list = Array.isArray(input) ? input : [input];
      if (list.length <= most) return upToFirstMistake(list, item);
      refuse(context, `The limit is ${showNumber(most)} entries, but there are ${showNumber(list.length)}.`);
      return list;
    },
    z.array(item, expected("a list")),
  );
}

/** The value of a field in data not yet read, however its name was typed. */
export function peek(data: unknown, name: string): unknown {
  if (!isRecord(data)) return undefined;
  const key = spellingKey(name);
  return Object.entries(data).find(([typed]) => spellingKey(typed) === key)?.[1] ?? undefined;
}

function cleanFields(input: unknown, shape: Shape, kind: string, context: z.core.$RefinementCtx): unknown {
  if (!isRecord(input)) return input;
  const names = Object.keys(shape);
  // With no prototype, since an id that a pack coins, and so a name here, may be `constructor`.
  const clean: Record<string, unknown> = Object.create(null);
  for (const [typed, value] of Object.entries(input)) {
    if (value === undefined) continue;
    if (context.issues.length > MOST_SHOWN) break;
    const name = Object.hasOwn(shape, typed) ? typed : spelled(typed, names);
    if (name === undefined) refuse(context, unknownWord(kind, typed, names), [typed]);
    else if (name in clean) refuse(context, `"${name}" is given twice. Keep one.`, [typed]);
    // `officers:` with nothing after it means the same as leaving the line out.
    else if (value !== null) clean[name] = value;
  }
  return clean;
}

/** A group of named fields. A misspelt name is refused, never ignored. `kind` is what messages call a name. */
export function fields<S extends Shape>(shape: S, kind = "field"): Field<Fields<S>> {
  return z.preprocess(
    (input, context) => cleanFields(input, shape, kind, context),
    z.strictObject(shape, expected("a group of fields")),
  ) as Field<Fields<S>>;
}

/** Fields that may be written as their `id` alone: `sails` means `{id: sails}`. */
export function entry<S extends Shape & { readonly id: z.ZodType }>(shape: S): Field<Fields<S>> {
  return z.preprocess(
    (input, context) =>
      cleanFields(
        typeof input === "string" || typeof input === "number" ? { id: input } : input,
        shape,
        "field",
        context,
      ),
    z.strictObject(shape, expected("an id, or an id with its options")).meta({ idAlone: true }),
  ) as Field<Fields<S>>;
}

/** A map from any of `keys` to its value. */
export function keyed<Key extends string, Value>(
  kind: string,
  keys: readonly Key[],
  fieldFor: (key: Key) => Field<Value>,
): Field<Partial<Record<Key, Value>>> {
  const shape = Object.fromEntries(keys.map((key) => [key, fieldFor(key).optional()]));
  return fields(shape, kind) as Field<Partial<Record<Key, Value>>>;
}

/** The clean form of `data`, or what is wrong with it. */
export function tryRead<Value>(field: Field<Value>, data: unknown): z.ZodSafeParseResult<Value> {
  // Compiling a schema pays off only over thousands of reads, and needs `eval`, which a strict page forbids.
  return field.safeParse(data, { jitless: true, error: faultInWords });
}

/** The clean form of `data`, or an InputError listing all that is wrong with it. `at` is where it sits in its file. */
export function read<Value>(field: Field<Value>, data: unknown, at: Path = []): Value {
  const result = tryRead(field, data);
  if (result.success) return result.data;
  throw new InputError(
    result.error.issues.map(({ message, path }): Problem => ({ message, path: [...at, ...(path as Path)] })),
  );
}
