/** Orders as people type them. One phrase both reads a command and writes it. */

import { type Field, fields, isRecord, oneOf, peek, read } from "../core/fields.ts";
import { nearest } from "../core/ids.ts";
import { InputError } from "../core/input-error.ts";
import { onceEach } from "../core/remember.ts";
import { listed } from "../core/wording.ts";
import type { AnyOrder, Command } from "./order.ts";
import type { OrderField } from "./order-fields.ts";

const LONGEST = 2000;
const MOST_CHOICES_SHOWN = 6;
const SOURCES = {
  count: "\\d{1,9}",
  signed: "[+-]?\\d{1,9}",
  id: ".+?",
  ids: ".+?",
  dice: "[-\\d(d][-+×x*()\\d%dkhl ]*?",
  text: ".+",
};

type Fields = Readonly<Record<string, unknown>>;

interface Word {
  /** The word itself, or the name of its field. */
  readonly text: string;
  readonly field?: OrderField;
}

/** A run of words that stand or fall together. */
interface Part {
  readonly optional: boolean;
  readonly words: readonly Word[];
  /** Those of its fields. */
  readonly names: readonly string[];
}

function readPhrase({ phrase = "", fields }: AnyOrder): Part[] {
  return [...phrase.matchAll(/\[([^\]]+)\]|(\S+)/g)].map(([, optional, single = ""]) => {
    const words = (optional ?? single).split(" ").map((word): Word => {
      const name = /^\{(\w+)\}$/.exec(word)?.[1];
      return name ? { text: name, field: fields[name] } : { text: word };
    });
    const names = words.filter(({ field }) => field).map(({ text }) => text);
    return { optional: optional !== undefined, words, names };
  });
}

/** A creature in a crowd has hundreds of options, and each is written out. */
const partsOf = onceEach(readPhrase);

/** The fields that must be given if this one is, itself included. */
export function goTogether(order: AnyOrder, name: string): readonly string[] {
  return partsOf(order).find(({ names }) => names.includes(name))?.names ?? [name];
}

const byName = onceEach((orders: readonly AnyOrder[]) => new Map(orders.map((order) => [order.do, order])));

export function orderOf(orders: readonly AnyOrder[], command: Command): AnyOrder | undefined {
  return byName(orders).get(command.do);
}

/** Which order some data claims to be. Throws an InputError if none. */
export function orderNamedIn(orders: readonly AnyOrder[], data: unknown): AnyOrder {
  if (!isRecord(data)) throw new InputError('An order is a group of fields, such as {do: "end"}.');
  const exact = orders.find((order) => order.do === data.do);
  if (exact) return exact;
  const names = orders.map((order) => order.do);
  return orderOf(orders, { do: read(oneOf("order", names), peek(data, "do"), ["do"]) }) as AnyOrder;
}

/** Building a schema costs far more than reading a command with it. */
const schemaOf = onceEach((order: AnyOrder): Field<Fields> => {
  const schemas = Object.entries<OrderField>(order.fields).map(([name, { schema }]) => [name, schema]);
  return fields({ do: oneOf("order", [order.do]), ...Object.fromEntries(schemas) });
});

/** The clean form of a command, which is the only form that is ever played. Throws an InputError. */
export function readCommand(order: AnyOrder, data: unknown): Command {
  const command = read(schemaOf(order), data);
  for (const { names } of partsOf(order)) {
    const missing = names.filter((name) => command[name] === undefined);
    if (missing.length > 0 && missing.length < names.length)
      throw new InputError(`Give ${listed(names)} together, or leave them out.`);
  }
  return command as unknown as Command;
}

function sourceOf({ text, field }: Word): string {
  if (!field) return ` ${text}`;
  const { typedAs } = field;
  return ` (?<${text}>${typeof typedAs === "string" ? SOURCES[typedAs] : typedAs.join("|").replaceAll("-", "[- ]?")})`;
}

function matchOf(parts: readonly Part[], spaced: string): Fields | undefined {
  const source = parts.map(({ optional, words }) => `(?:${words.map(sourceOf).join("")})${optional ? "?" : ""}`);
  const match = new RegExp(`^${source.join("")}$`, "i").exec(spaced);
  return match ? { ...match.groups } : undefined;
}

/** A word and its numbers, such as "slot 3", which mean the same wherever they are typed. */
function isMovable({ optional, words: [first, ...rest] }: Part): boolean {
  const isNumber = ({ field }: Word): boolean => field?.typedAs === "count" || field?.typedAs === "signed";
  return optional && !first?.field && rest.length > 0 && rest.every(isNumber);
}

function wordsAs(order: AnyOrder, typed: string): Fields | undefined {
  const parts = partsOf(order);
  const moved = {};
  let left = ` ${typed}`;
  for (const { words } of parts.filter(isMovable)) {
    const found = new RegExp(`(?<=\\S)${words.map(sourceOf).join("")}(?= |$)`, "i").exec(left);
    if (!found) continue;
    Object.assign(moved, found.groups);
    left = left.slice(0, found.index) + left.slice(found.index + found[0].length);
  }
  const fixed = matchOf(
    parts.filter((part) => !isMovable(part)),
    left,
  );
  // What looked like such a part may belong to a name.
  const words = fixed ? { ...fixed, ...moved } : matchOf(parts, ` ${typed}`);
  return words && { do: order.do, ...words };
}

function usageOfWord({ text, field }: Word): string {
  if (!field) return text;
  const { typedAs } = field;
  return typeof typedAs !== "string" && typedAs.length <= MOST_CHOICES_SHOWN ? typedAs.join("|") : text.toUpperCase();
}

/** "turn left|right [FACES]". */
export function usageOf(order: AnyOrder): string {
  const texts = partsOf(order).map(({ optional, words }) => {
    const text = words.map(usageOfWord).join(" ");
    return optional ? `[${text}]` : text;
  });
  return texts.join(" ");
}

function verbOf(words = ""): string {
  return /^(gm )?\S*/.exec(words.toLowerCase())?.[0] ?? "";
}

function notUnderstood(typable: readonly AnyOrder[], typed: string): InputError {
  const verbs = [...new Set(typable.map(({ phrase }) => verbOf(phrase)))];
  const meant = verbs.includes(verbOf(typed)) ? [verbOf(typed)] : nearest(verbOf(typed), verbs).slice(0, 3);
  const usages = typable.filter(({ phrase }) => meant.includes(verbOf(phrase))).map((order) => `"${usageOf(order)}"`);
  const asGm = /^gm\b/i.test(typed);
  const openings = [...verbs.filter((verb) => verb.startsWith("gm ") === asGm), asGm ? "gm add" : "gm"];
  const hint = usages.length > 0 ? `Write ${listed(usages, "or")}.` : `Start with ${listed(openings, "or")}.`;
  return new InputError(`${JSON.stringify(typed.slice(0, 60))} is not a command. ${hint}`);
}

export function parseCommand(orders: readonly AnyOrder[], text: string): Command {
  if (text.length > LONGEST) throw new InputError(`A command is at most ${LONGEST} characters.`);
  const typed = text
    .replaceAll("−", "-")
    .replace(/[\s\p{Cc},[\]]+/gu, " ")
    .trim();
  const typable = orders.filter(({ phrase }) => phrase);
  for (const order of typable) {
    const words = wordsAs(order, typed);
    if (words) return readCommand(order, words);
  }
  throw notUnderstood(typable, typed);
}

export function showCommand(orders: readonly AnyOrder[], command: Command): string {
  const order = orderOf(orders, command);
  if (!order?.phrase) return command.do.replaceAll("-", " ");
  const values = command as unknown as Fields;
  let written = "";
  let needed = 0;
  for (const { optional, words, names } of partsOf(order)) {
    if (names.some((name) => values[name] === undefined)) continue;
    for (const { text, field } of words) written += ` ${field ? values[text] : text}`;
    // Words that may be typed at the end, such as "ft" or "feet", say nothing.
    if (!optional || names.length > 0) needed = written.length;
  }
  return written.slice(1, needed);
}
