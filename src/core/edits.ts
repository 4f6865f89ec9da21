import type { Path } from "./input-error.ts";

/** One change to a document, as plain data. Without a value it removes the field or list entry. */
export interface Edit {
  readonly path: Path;
  readonly value?: unknown;
}

function edited(data: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof key === "number") {
    const list: readonly unknown[] = Array.isArray(data) ? data : [];
    const item = edited(list[key], rest, value);
    return item === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, item);
  }
  const record = (data ?? {}) as Readonly<Record<string, unknown>>;
  const field = edited(record[key], rest, value);
  if (field !== undefined) return { ...record, [key]: field };
  const { [key]: _removed, ...others } = record;
  return others;
}

/** A copy of `data` with the edits made in order. It shares every part that they leave alone. */
export function applyEdits<Data>(data: Data, edits: readonly Edit[]): Data {
  return edits.reduce<unknown>((current, { path, value }) => edited(current, path, value), data) as Data;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** The edits that turn `before` into `after`. Parts that the two share are not looked into. */
export function editsBetween(before: unknown, after: unknown, path: Path = []): Edit[] {
  if (before === after) return [];
  if (!isObject(before) || !isObject(after) || Array.isArray(before) !== Array.isArray(after)) {
    return [after === undefined ? { path } : { path, value: after }];
  }
  if (Array.isArray(before) && Array.isArray(after)) {
    const removals = before.slice(after.length).map((): Edit => ({ path: [...path, after.length] }));
    return [...after.flatMap((item, index) => editsBetween(before[index], item, [...path, index])), ...removals];
  }
  const own = (record: Record<string, unknown>, key: string): unknown =>
    Object.hasOwn(record, key) ? record[key] : undefined;
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    editsBetween(own(before, key), own(after, key), [...path, key]),
  );
}

/** Whether two pieces of plain data would be written alike, the order of their fields included. */
export function same(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
