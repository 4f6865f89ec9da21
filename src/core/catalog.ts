import { type Field, type Fields, oneOf, type Shape } from "./fields.ts";
import { unknownWord } from "./ids.ts";
import { InputError } from "./input-error.ts";
import { type Origin, UNKNOWN } from "./origin.ts";
import type { Named, Pack, TableInfo, TableInfos } from "./packs.ts";
import { listed, titleOf } from "./wording.ts";

/** An entry as all the packs together leave it. `origins` says which of them gave each field. */
export type Entry<S extends Shape = Shape> = Named &
  Readonly<Fields<S>> & { readonly origins: { readonly [Name in keyof S | "id"]: Origin } };

export class Table<E extends Named> {
  readonly kind: string;
  readonly all: readonly E[];
  readonly #byId: ReadonlyMap<string, E>;

  constructor(kind: string, byId: ReadonlyMap<string, E>) {
    this.kind = kind;
    this.all = [...byId.values()];
    this.#byId = byId;
  }

  find(id: string): E | undefined {
    return this.#byId.get(id);
  }

  /** For ids that a schema has already checked. */
  get(id: string): E {
    const found = this.#byId.get(id);
    if (!found) throw new InputError(`There is no ${this.kind} "${id}".`);
    return found;
  }

  /** A field that takes one of this table's entries by id, name or alias. */
  idField(): Field<string> {
    const spellings = this.all.flatMap(({ id, name, aliases = [] }) =>
      [name, ...aliases].map((word) => [word, id] as const),
    );
    return oneOf(this.kind, [...this.#byId.keys()], spellings);
  }
}

/** Every table of a system, with its packs laid one over another. */
export type Catalog<T extends TableInfos = TableInfos> = { readonly [Name in keyof T]: Table<Entry<T[Name]["shape"]>> };

export interface Layer<T extends TableInfos> {
  readonly pack: Pack<T>;
  readonly origin: Origin;
}

function buildTable(
  name: string,
  { kind, shape, closed }: TableInfo,
  layers: readonly Layer<TableInfos>[],
): Table<Entry> {
  const fieldNames = Object.keys(shape);
  const required = fieldNames.filter((field) => shape[field]?.type !== "optional");
  const unknowns = Object.fromEntries(fieldNames.map((field) => [field, UNKNOWN]));
  const byId = new Map<string, Entry>();
  for (const { pack, origin } of layers) {
    for (const given of pack.tables[name] ?? []) {
      if (closed && origin.source === "pack" && !byId.has(given.id)) {
        throw new InputError([{ message: unknownWord(kind, given.id, [...byId.keys()]), path: ["packs"] }]);
      }
      const before = byId.get(given.id) ?? { name: titleOf(given.id), origins: { ...unknowns, id: origin } };
      const changed = Object.fromEntries(fieldNames.filter((field) => field in given).map((field) => [field, origin]));
      const merged = { ...before, ...given, origins: { ...before.origins, ...changed } } as Entry;
      const missing = required.filter((field) => !(field in merged));
      if (missing.length > 0) {
        const message = `"${given.id}" is a new ${kind} in the pack "${pack.name}", so it needs ${listed(missing)}.`;
        throw new InputError([{ message, path: ["packs"] }]);
      }
      byId.set(given.id, merged);
    }
  }
  return new Table(kind, byId);
}

/** Lays packs over each other in order. A later one changes only the fields it gives. */
export function buildCatalog<T extends TableInfos>(tables: T, layers: readonly Layer<T>[]): Catalog<T> {
  const built = Object.entries(tables).map(([name, info]) => [name, buildTable(name, info, layers)]);
  return Object.fromEntries(built) as Catalog<T>;
}
