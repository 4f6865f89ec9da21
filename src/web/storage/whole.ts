/** Whole records, with their lines and earlier versions. Call these in a transaction on the store that is given. */
import { type Collection, Dexie } from "dexie";
import { grouped } from "../../core/grouped.ts";
import type { Saved } from "../../documents/folder/sides.ts";
import type { Version, WholeRecord } from "../../documents/store/record.ts";
import type { Database, JournalEntry, StoredRecord } from "./database.ts";

export function linesOf({ entries }: Database, id: string): Collection<JournalEntry, [string, number]> {
  return entries.where("[record+number]").between([id, Dexie.minKey], [id, Dexie.maxKey]);
}

function joined(record: StoredRecord, lines: readonly JournalEntry[], versions: readonly Version[]): Saved {
  return {
    ...record,
    name: String(record.name ?? "Unnamed"),
    journal: lines.map(({ data }) => data),
    versions: versions
      .map(({ saved, document, lines }) => ({ saved, document, lines }))
      .sort((one, other) => one.saved - other.saved),
  };
}

export async function readWhole(store: Database, id: string): Promise<Saved | undefined> {
  const record = await store.records.get(id);
  return (
    record && joined(record, await linesOf(store, id).toArray(), await store.versions.where({ record: id }).toArray())
  );
}

function byRecord<Row extends { readonly record: string }>(rows: readonly Row[]): Map<string, Row[]> {
  return new Map(grouped(rows, ({ record }) => record));
}

export async function readAllWhole(store: Database): Promise<Saved[]> {
  const lines = byRecord(await store.entries.toArray());
  const versions = byRecord(await store.versions.toArray());
  const records = await store.records.toArray();
  return records.map((record) => joined(record, lines.get(record.id) ?? [], versions.get(record.id) ?? []));
}

/** For ids that have no lines or versions yet. One that has no revision starts at 1. */
export async function putWhole(store: Database, records: readonly WholeRecord[]): Promise<void> {
  const heads = records.map(({ journal: _journal, versions: _versions, ...head }) => ({ revision: 1, ...head }));
  await store.records.bulkPut(heads);
  await store.entries.bulkAdd(
    records.flatMap(({ id, journal }) => journal.map((data, number) => ({ record: id, number, data }))),
  );
  await store.versions.bulkAdd(
    records.flatMap(({ id, versions }) => versions.map((version) => ({ ...version, record: id }))),
  );
}

export async function dropWhole(store: Database, id: string): Promise<void> {
  await Promise.all([
    store.records.delete(id),
    linesOf(store, id).delete(),
    store.versions.where({ record: id }).delete(),
  ]);
}
