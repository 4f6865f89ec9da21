import { type Collection, Dexie } from "dexie";
import { useLiveQuery } from "dexie-react-hooks";
import { type Contents, database, type JournalEntry, type StoredRecord } from "./database.ts";

const { records, entries } = database;

/** The record is no longer as this tab last saw it, so nothing was written. */
export class Conflict extends Error {
  override readonly name = "Conflict";
  override readonly message = "It was changed or deleted in another tab.";
}

function journalOf(id: string): Collection<JournalEntry, [string, number]> {
  return entries.where("[record+number]").between([id, Dexie.minKey], [id, Dexie.maxKey]);
}

export function newRecordId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

/** Stores a new record at revision 1, and gives its id. */
export async function addRecord(kind: string, contents: Contents): Promise<string> {
  const [now, id] = [Date.now(), newRecordId()];
  await records.add({ ...contents, id, kind, revision: 1, created: now, updated: now, binned: false });
  // Without this, a browser that is short of room may clear the store. Only secure pages can ask.
  void navigator.storage?.persist();
  return id;
}

/** Changes a record that is still at `revision`, adds to its journal, and gives its new revision. All or nothing. */
export function saveRecord(
  id: string,
  revision: number,
  contents: Partial<Contents>,
  journal: readonly unknown[] = [],
): Promise<number> {
  return database.transaction("rw", records, entries, async () => {
    const stored = await records.get(id);
    if (!stored || stored.revision !== revision) throw new Conflict();
    await records.put({ ...stored, ...contents, revision: revision + 1, updated: Date.now(), binned: false });
    if (journal.length > 0) {
      const next = ((await journalOf(id).last())?.number ?? -1) + 1;
      await entries.bulkAdd(journal.map((data, index) => ({ record: id, number: next + index, data })));
    }
    return revision + 1;
  });
}

export function readRecord(id: string): Promise<StoredRecord | undefined> {
  return records.get(id);
}

export async function readJournal(id: string): Promise<unknown[]> {
  return (await journalOf(id).toArray()).map(({ data }) => data);
}

export async function setBinned(id: string, binned: boolean): Promise<void> {
  await records.update(id, { binned });
}

/** Only for one whose contents live on elsewhere. */
export async function dropRecord(id: string): Promise<void> {
  await Promise.all([records.delete(id), journalOf(id).delete()]);
}

/** Deletes a record and its journal for good, if it is still in the bin. */
export function destroyRecord(id: string): Promise<void> {
  return database.transaction("rw", records, entries, async () => {
    if ((await records.get(id))?.binned) await dropRecord(id);
  });
}

/** Every record of a kind, binned or not, newest first and kept up to date across tabs. Undefined while loading. */
export function useRecords(kind: string): StoredRecord[] | undefined {
  return useLiveQuery(async () => {
    const found = await records.where({ kind }).toArray();
    return found
      .map((record) => ({ ...record, name: String(record.name ?? "Unnamed"), summary: record.summary ?? {} }))
      .sort((one, other) => other.updated - one.updated);
  }, [kind]);
}
