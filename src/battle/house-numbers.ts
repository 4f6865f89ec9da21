import { type Field, read } from "../core/fields.ts";

interface Table {
  get(id: string): { readonly value?: number | null };
}

/** The numbers that a battle takes from a rulebook's table. Throws an InputError for one that a pack has made unplayable. */
export function readNumbers<Numbers>(field: Field<Numbers>, table: Table, ids: readonly string[]): Numbers {
  const values = ids.map((id) => [id, table.get(id).value ?? null]);
  return read(field, Object.fromEntries(values), ["packs", "numbers"]);
}
