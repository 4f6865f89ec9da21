/** One thing in its three forms: a value, a stored record and a file. */
import { isRecord, peek } from "../../core/fields.ts";
import { InputError } from "../../core/input-error.ts";
import { type Data, FORMAT_VERSION } from "../../core/migrations.ts";
import { applyEdits } from "../../journal/edits.ts";
import { formatOf } from "../data-text.ts";
import { fileNameFor } from "../file-name.ts";
import type { Kind } from "../kinds/kind.ts";
import { kindNamed } from "../kinds/kinds.ts";
import type { OpenShip } from "../scenario-text.ts";
import { joinedData, linesFrom } from "./lines.ts";
import type { Contents, SourceFile, Version, WholeRecord } from "./record.ts";

/** As much of a record as says what it holds. */
export type Held = Pick<WholeRecord, "kind" | "document" | "journal">;

/** What a record holds once it is stored afresh. */
export type StoredForm = Held & Contents;

const LONGEST_NAME = 200;

export function kindOfRecord({ kind }: Pick<Held, "kind">): Kind {
  const found = kindNamed(kind);
  if (!found) throw new InputError("It is of a kind that only a newer Keelson knows.");
  return found;
}

/** The data of a record's file, not yet judged. */
export function dataOfRecord({ kind, document, journal }: Held): unknown {
  const layout = kindNamed(kind)?.journal;
  if (!layout || !isRecord(document)) return document;
  return layout.opening ? joinedData(journal[0], document, journal.slice(1)) : joinedData({}, document, journal);
}

/** Throws an InputError for one that is damaged. */
export function valueOfRecord(record: Held): unknown {
  const { read, readStored = read } = kindOfRecord(record);
  return readStored(dataOfRecord(record));
}

/** Why it cannot be opened, if it cannot. */
export function damageIn(record: Held): string | undefined {
  try {
    valueOfRecord(record);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

function linesOf(kind: Kind, value: unknown, document: unknown): unknown[] {
  if (!kind.journal) return [];
  const { journal, ...head } = kind.data(value);
  const steps = linesFrom(journal as unknown[], 0);
  const unchanging = Object.entries(head).filter(([name]) => !Object.hasOwn(document as Data, name));
  return kind.journal.opening ? [Object.fromEntries(unchanging), ...steps] : steps;
}

export function storedForm<Value>(kind: Kind<Value>, value: Value): StoredForm {
  const contents = kind.contents(value);
  return { ...contents, kind: kind.id, journal: linesOf(kind, value, contents.document) };
}

/** The stored form of a file. What is played is written whole each time, so its text is not kept. */
export function formOfFile(kind: Kind, { name, text }: SourceFile, openShip?: OpenShip): StoredForm {
  const form = storedForm(kind, kind.parse(text, name, openShip));
  if (kind.journal) return form;
  return { ...form, source: kind.namesShips ? { name, text, read: form.document } : { name, text } };
}

export function newRecord(form: StoredForm, id: string, now: number = Date.now()): WholeRecord {
  return { ...form, id, format: FORMAT_VERSION, created: now, updated: now, binned: false, versions: [] };
}

export function heldIn({ kind, journal }: Held, { document, lines }: Version): Held {
  return { kind, document, journal: journal.slice(0, lines) };
}

/** A version that no longer leans on its record's lines, and so can go to another record. */
export function standalone(record: Held, version: Version): Version {
  const { saved, lines } = version;
  return { saved, document: lines > 0 ? dataOfRecord(heldIn(record, version)) : version.document, lines: 0 };
}

/** The same thing under another name. */
function renamed<Named extends Held & { readonly name: string }>(record: Named, name: string): Named {
  const path = kindNamed(record.kind)?.namePath ?? ["name"];
  const named = (data: unknown): unknown =>
    peek(data, String(path[0])) === undefined ? data : applyEdits(data, [{ path, value: name }]);
  const journal = record.journal.map((line, number) => (number === 0 ? named(line) : line));
  return { ...record, name, document: named(record.document), journal };
}

/** With `remark` after its name, so that it can be told from the one that it copies. */
export function labelled<Named extends Held & { readonly name: string }>(record: Named, remark: string): Named {
  const ending = ` (${remark})`;
  return renamed(record, record.name.slice(0, LONGEST_NAME - ending.length) + ending);
}

export function fileNameOfRecord({ kind, name }: Pick<WholeRecord, "kind" | "name">): string {
  return fileNameFor(name, kindNamed(kind)?.format ?? "json");
}

/** One that came from a file keeps its comments. Throws an InputError for one that is damaged. */
export function textOfRecord(record: Held & Pick<Contents, "source">, fileName: string): string {
  const format = formatOf(fileName);
  const source = record.source && formatOf(record.source.name) === format ? record.source : undefined;
  return kindOfRecord(record).write(valueOfRecord(record), format, source);
}

/** The same text for the same data, whatever the order of its fields. */
export function inOneOrder(data: unknown): string {
  return JSON.stringify(data, (_name, value) =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value,
  );
}

/** The same for two records that hold the same thing, though one has been through a file or a migration. */
export function fingerprintOf(record: Held): string {
  try {
    return inOneOrder([record.kind, kindOfRecord(record).data(valueOfRecord(record))]);
  } catch {
    // A damaged one is known by what is left of it.
    return inOneOrder([record.kind, dataOfRecord(record)]);
  }
}
