import { type Field, type Fields, oneOf, type Shape } from "./fields.ts";
import { nearest, unknownWord } from "./ids.ts";
import { InputError, type Path } from "./input-error.ts";
import { type Origin, UNKNOWN } from "./origin.ts";
import type { Named, Pack, PackEntry, TableInfo, TableInfos } from "./packs.ts";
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

/** What a layer gives for one table, each entry with its place in a file that lists the house rules under `packs`. */
function* entriesOf(
  name: string,
  layers: readonly Layer<TableInfos>[],
): Generator<Layer<TableInfos> & { given: PackEntry<Shape>; path: Path }> {
  const builtIn = layers.filter(({ origin }) => origin.source !== "pack").length;
  for (const [place, layer] of layers.entries()) {
    for (const [index, given] of (layer.pack.tables[name] ?? []).entries())
      yield { ...layer, given, path: ["packs", place - builtIn, "tables", name, index] };
  }
}

function refuse(message: string, path: Path): never {
  throw new InputError([{ message, path }]);
}

function buildTable(
  name: string,
  { kind, shape, closed, divisors }: TableInfo,
  layers: readonly Layer<TableInfos>[],
): Table<Entry> {
  const fieldNames = Object.keys(shape);
  const required = fieldNames.filter((field) => shape[field]?.type !== "optional");
  const unknowns = Object.fromEntries(fieldNames.map((field) => [field, UNKNOWN]));
  const byId = new Map<string, Entry>();
  const lastGivenBy = new Map<string, Origin>();
  for (const { pack, origin, given, path } of entriesOf(name, layers)) {
    if (origin.source === "pack") {
      if (closed && !byId.has(given.id)) refuse(unknownWord(kind, given.id, [...byId.keys()]), path);
      if (lastGivenBy.get(given.id) === origin) refuse(`The ${kind} "${given.id}" is given twice. Keep one.`, path);
      if (divisors?.includes(given.id) && Number(given.value) <= 0)
        refuse("This must be more than 0.", [...path, "value"]);
      lastGivenBy.set(given.id, origin);
    }
    const before = byId.get(given.id) ?? { name: titleOf(given.id), origins: { ...unknowns, id: origin } };
    const changed = Object.fromEntries(fieldNames.filter((field) => field in given).map((field) => [field, origin]));
    const merged = { ...before, ...given, origins: { ...before.origins, ...changed } } as Entry;
    const missing = required.filter((field) => !(field in merged));
    if (missing.length > 0) {
      const guess = nearest(given.id, [...byId.keys()])[0];
      const needs = `"${given.id}" is a new ${kind} in the pack "${pack.name}", so it needs ${listed(missing)}.`;
      refuse(guess ? `${needs} Or did you mean "${guess}"?` : needs, path);
    }
    byId.set(given.id, merged);
  }
  return new Table(kind, byId);
}

/** A house rule may name only entries that exist, such as the modifications that its own requires. */
function checkReferences(tables: TableInfos, layers: readonly Layer<TableInfos>[], catalog: Catalog): void {
  const house = layers.filter(({ origin }) => origin.source === "pack");
  for (const [name, { refers = {} }] of Object.entries(tables)) {
    for (const [field, other] of Object.entries(refers)) {
      const table = catalog[other as string] as Table<Entry>;
      for (const { given, path } of entriesOf(name, house)) {
        const stray = (given[field] as string[] | undefined)?.find((id) => !table.find(id));
        if (stray === undefined) continue;
        const known = table.all.map(({ id }) => id);
        refuse(unknownWord(table.kind, stray, known), [...path, field]);
      }
    }
  }
}

/** Lays packs over each other in order. A later one changes only the fields it gives. */
export function buildCatalog<T extends TableInfos>(tables: T, layers: readonly Layer<T>[]): Catalog<T> {
  const built = Object.entries(tables).map(([name, info]) => [name, buildTable(name, info, layers)]);
  const catalog = Object.fromEntries(built);
  checkReferences(tables, layers, catalog);
  return catalog;
}
