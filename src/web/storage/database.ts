/** Everything that the app keeps, of every kind, in two tables, and where it is filed. */
import { Dexie, type Table } from "dexie";

/** The file that a document was opened from, kept so that saving it again keeps its comments. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
  /** What a scenario was read as. Its text alone cannot say, since the ships that it names may change. */
  readonly read?: unknown;
}

export interface Contents {
  readonly name: string;
  /** What a list needs to search and sort by, without reading the document. */
  readonly summary: Readonly<Record<string, string | number | boolean>>;
  /** The data of its file. Read it as a file would be read: it may be old, or damaged. */
  readonly document: unknown;
  readonly source?: SourceFile;
}

export interface StoredRecord extends Contents {
  readonly id: string;
  /** "ship", "battle" and so on. */
  readonly kind: string;
  /** Goes up by one with each save. */
  readonly revision: number;
  readonly created: number;
  readonly updated: number;
  readonly binned: boolean;
}

/** One line of a record's journal, numbered from 0. */
export interface JournalEntry {
  readonly record: string;
  readonly number: number;
  readonly data: unknown;
}

/** Which file of a library folder a record is kept in, and how both stood when they last agreed. */
export interface Filing {
  readonly folder: string;
  readonly record: string;
  readonly name: string;
  readonly version: string;
  readonly revision: number;
}

export const database = new Dexie("keelson") as Dexie & {
  records: Table<StoredRecord, string>;
  entries: Table<JournalEntry, [string, number]>;
  filings: Table<Filing, [string, string]>;
};

database.version(1).stores({ records: "id, kind", entries: "[record+number]", filings: "[folder+record], folder" });
