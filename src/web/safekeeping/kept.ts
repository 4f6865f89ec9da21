/** Whole records, journal and all, as they go to and from backups and folders. */
import type { KeptRecord } from "../../documents/records.ts";
import { database, type StoredRecord } from "../storage/database.ts";
import { readJournal } from "../storage/records.ts";

export const { records, entries, filings } = database;

export function atOnce<Result>(work: () => Promise<Result>): Promise<Result> {
  return database.transaction("rw", records, entries, filings, work);
}

function keptOf({ revision: _revision, ...record }: StoredRecord, journal: unknown[]): KeptRecord {
  return { ...record, name: String(record.name ?? "Unnamed"), journal };
}

export function readKept(id: string): Promise<{ kept: KeptRecord; revision: number } | undefined> {
  return atOnce(async () => {
    const record = await records.get(id);
    return record && { kept: keptOf(record, await readJournal(id)), revision: record.revision };
  });
}

export function readAllKept(): Promise<KeptRecord[]> {
  return atOnce(async () => {
    const journals = new Map<string, unknown[]>();
    await entries.each(({ record, data }) =>
      (journals.get(record) ?? journals.set(record, []).get(record))?.push(data),
    );
    return (await records.toArray()).map((record) => keptOf(record, journals.get(record.id) ?? []));
  });
}

/** For an id that has no journal yet. */
export async function putKept({ journal, ...record }: KeptRecord, revision = 1): Promise<void> {
  await records.put({ ...record, revision });
  await entries.bulkPut(journal.map((data, number) => ({ record: record.id, number, data })));
}
