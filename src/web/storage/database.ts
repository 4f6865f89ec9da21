/** Everything that the app keeps, of every kind. */
import { Dexie, type Table } from "dexie";
import type { Home } from "../../documents/folder/sides.ts";
import type { Picture } from "../../documents/pictures/picture.ts";
import type { RecordHead, Version } from "../../documents/store/record.ts";

export type { Contents, SourceFile } from "../../documents/store/record.ts";

export interface StoredRecord extends RecordHead {
  /** Goes up by one with each save. */
  readonly revision: number;
}

/** One line of a record's journal, numbered from 0. */
export interface JournalEntry {
  readonly record: string;
  readonly number: number;
  readonly data: unknown;
}

interface StoredVersion extends Version {
  readonly record: string;
}

interface StoredPicture extends Picture {
  readonly added: number;
}

export type Database = Dexie & {
  records: Table<StoredRecord, string>;
  entries: Table<JournalEntry, [string, number]>;
  versions: Table<StoredVersion, number>;
  homes: Table<Home, string>;
  pictures: Table<StoredPicture, string>;
};

export const database = new Dexie("keelson") as Database;

database.version(1).stores({ records: "id, kind", entries: "[record+number]", filings: "[folder+record], folder" });
database
  .version(2)
  .stores({ records: "id, kind, format", versions: "++, record", homes: "record", filings: null })
  .upgrade(async (upgrading) => {
    // Format 1 let a record have a file in each folder. The one that was last written becomes its home.
    const filings: Home[] = await upgrading.table("filings").toArray();
    await upgrading.table("homes").bulkPut(filings.sort((one, other) => one.revision - other.revision));
  });
database.version(3).stores({ pictures: "name, added" });
