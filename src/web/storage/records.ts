import { useLiveQuery } from "dexie-react-hooks";
import { FORMAT_VERSION } from "../../core/migrations.ts";
import { type Contents, type Database, database, type StoredRecord } from "./database.ts";
import { upgradeRecords } from "./upgrade.ts";
import { linesOf } from "./whole.ts";

/** A record is kept as it was before the first change of a visit, and again this often while changes go on. */
const BETWEEN_VERSIONS_MS = 5 * 60_000;

const { records, entries, versions } = database;

// If there is no room to rewrite them, old records can still be read and backed up.
database.on("ready", (store) => upgradeRecords(store as Database).catch(() => undefined), true);

/** For each record, the revision that this tab last wrote and when it last kept a version. */
const ownWrites = new Map<string, { revision: number; versionKeptAt: number }>();

/** The record is no longer as this tab last saw it, so nothing was written. */
export class Conflict extends Error {
  override readonly name = "Conflict";
  override readonly message = "It was changed or deleted in another tab.";
}

/** All of `work` is done, or none. */
export function atOnce<Result>(work: () => Promise<Result>): Promise<Result> {
  // Dexie follows a transaction through `await` only if the function that it is handed is itself async.
  return database.transaction("rw", database.tables, async () => await work());
}

export function newRecordId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

/** Without this, a browser that is short of room may clear the store. Only secure pages can ask. */
export function askToPersist(): void {
  void navigator.storage?.persist?.();
}

/** Stores a new record at revision 1, with the first lines of its journal, and gives its id. */
export async function addRecord(kind: string, contents: Contents, lines: readonly unknown[] = []): Promise<string> {
  const id = newRecordId();
  const now = Date.now();
  const head = { id, kind, format: FORMAT_VERSION, revision: 1, created: now, updated: now, binned: false };
  await database.transaction("rw", records, entries, async () => {
    await records.add({ ...contents, ...head });
    await entries.bulkAdd(lines.map((data, number) => ({ record: id, number, data })));
  });
  askToPersist();
  return id;
}

/** What another tab or the library folder wrote is always kept, since this tab's undo cannot bring it back. */
function isVersionDue({ id, revision }: StoredRecord): boolean {
  const own = ownWrites.get(id);
  return own?.revision !== revision || Date.now() - own.versionKeptAt > BETWEEN_VERSIONS_MS;
}

/**
 * Changes a record that is still at `revision`, adds to its journal, and gives its new revision. All or nothing. What it
 * was becomes an earlier version from time to time, and always with `keepVersion`.
 */
export async function saveRecord(
  id: string,
  revision: number,
  contents: Contents,
  lines: readonly unknown[] = [],
  keepVersion = false,
): Promise<number> {
  const versionKeptAt = await database.transaction("rw", records, entries, versions, async () => {
    const stored = await records.get(id);
    if (stored?.revision !== revision) throw new Conflict();
    const next = ((await linesOf(database, id).last())?.number ?? -1) + 1;
    if (next + lines.length > 0 && stored.format !== FORMAT_VERSION)
      throw new Error("It is still as an earlier Keelson stored it. Reload the page to bring it up to date.");
    const keeps = keepVersion || isVersionDue(stored);
    if (keeps) await versions.add({ record: id, saved: stored.updated, document: stored.document, lines: next });
    await records.put({ ...stored, ...contents, revision: revision + 1, updated: Date.now(), binned: false });
    await entries.bulkAdd(lines.map((data, index) => ({ record: id, number: next + index, data })));
    return keeps ? Date.now() : (ownWrites.get(id)?.versionKeptAt ?? 0);
  });
  // A change that stands by itself, as one from a file does, is kept in its turn when the next comes.
  if (keepVersion) ownWrites.delete(id);
  else ownWrites.set(id, { revision: revision + 1, versionKeptAt });
  return revision + 1;
}

export function readRecord(id: string): Promise<StoredRecord | undefined> {
  return records.get(id);
}

export async function readJournal(id: string): Promise<unknown[]> {
  return (await linesOf(database, id).toArray()).map(({ data }) => data);
}

export async function setBinned(id: string, binned: boolean): Promise<void> {
  await records.update(id, { binned });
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

/** As `useRecords`, without those in the bin. There are none while it loads. */
export function useUnbinned(kind: string): StoredRecord[] {
  return useRecords(kind)?.filter(({ binned }) => !binned) ?? [];
}

/** The one of these ids that names a record in the bin, kept up to date across tabs. */
export function useBinned(ids: readonly string[]): StoredRecord | undefined {
  // A store that cannot be opened is reported by the screen that needs it.
  const found = useLiveQuery(() => records.bulkGet([...ids]).catch(() => []), [ids.join()]);
  return found?.find((record) => record?.binned && ids.includes(record.id));
}
