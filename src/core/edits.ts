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
