/** Brings what an earlier Keelson stored up to date, one version at a time. */
import * as z from "zod";
import { type Field, isRecord, peek } from "./fields.ts";
import { spellingKey } from "./ids.ts";
import { parseNumber } from "./typed-number.ts";

export const FORMAT_VERSION = 2;

/** The format version, at the top of every kind of file. */
export function versionField(): Field<typeof FORMAT_VERSION> {
  const explain = ({ input }: { input?: unknown }): string => {
    if (input === undefined) return `This is missing. A Keelson file starts with "keelson: ${FORMAT_VERSION}".`;
    return typeof input === "number" && input > FORMAT_VERSION
      ? `Format version ${input} is newer than this Keelson, which reads up to ${FORMAT_VERSION}. Update Keelson to open it.`
      : `The format version must be ${FORMAT_VERSION}.`;
  };
  return z.preprocess(
    (input) => (typeof input === "string" ? (parseNumber(input) ?? input) : input),
    z.literal(FORMAT_VERSION, { error: explain }),
  );
}

export type Data = Readonly<Record<string, unknown>>;

/**
 * What each version changed in one kind of document, under the version that the step leads to. A step gives new data,
 * and leaves the old as it was. A released step never changes, and each has a before-and-after test.
 */
export type Migrations = Readonly<Record<number, (data: Data) => Data>>;

/** Data of any earlier version, as the latest would write it. Anything else is left for its reader to judge. */
export function upgraded(data: unknown, migrations: Migrations = {}, latest: number = FORMAT_VERSION): unknown {
  const version = parseNumber(String(peek(data, "keelson"))) ?? 0;
  if (!isRecord(data) || !Number.isInteger(version) || version < 1 || version >= latest) return data;
  let fields: Data = Object.fromEntries(Object.entries(data).filter(([name]) => spellingKey(name) !== "keelson"));
  for (let next = version + 1; next <= latest; next++) fields = migrations[next]?.(fields) ?? fields;
  return { keelson: latest, ...fields };
}
