/** Other tools' files are picked through, not validated: a field that is missing or odd is simply not there. */
import { isRecord, plainText } from "../../core/fields.ts";
import { parseNumber } from "../../core/typed-number.ts";

/** The value at a dotted path. */
export function at(data: unknown, path: string): unknown {
  return (
    path
      .split(".")
      .reduce((inner, key) => (isRecord(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), data) ??
    undefined
  );
}

/** A copy with another value at a dotted path. */
export function withValueAt(data: unknown, path: string, value: unknown): Record<string, unknown> {
  const [key = "", ...inner] = path.split(".");
  const put = inner.length > 0 ? withValueAt(at(data, key), inner.join("."), value) : value;
  return { ...(isRecord(data) && data), [key]: put };
}

export function numberAt(data: unknown, path: string): number | undefined {
  const value = at(data, path);
  if (typeof value === "string") return parseNumber(value);
  return typeof value === "number" ? value : undefined;
}

export function textAt(data: unknown, path: string): string {
  const value = at(data, path);
  return typeof value === "string" || typeof value === "number" ? plainText(String(value)) : "";
}

export function listAt(data: unknown, path: string): unknown[] {
  const value = at(data, path);
  return Array.isArray(value) ? value : value === undefined ? [] : [value];
}

/** The first number in some prose: "2 1/2 mph", "1,600 ft.", "4½". */
export function firstNumber(prose: string): number | undefined {
  const [typed] = /\d{1,9}\/\d{1,3}|\d[\d,]{0,14}(?:\.\d{1,6}| ?[¼½¾]| \d{1,3}\/\d{1,3})?|[¼½¾]/.exec(prose) ?? [];
  return typed === undefined ? undefined : parseNumber(typed.replace(/,$/, ""));
}

export function clipped(prose: string, most: number): string {
  return prose.length > most ? `${prose.slice(0, most - 1)}…` : prose;
}
