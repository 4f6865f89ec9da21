/** What becomes of a record when its file has just been read into a fresh one. Call these inside `atOnce`. */
import { dataOfRecord, fingerprintOf, type KeptRecord, sameData } from "../../documents/records.ts";
import { SHIP, type Version } from "../ships/stored.ts";
import type { Filing } from "../storage/database.ts";
import { dropRecord, saveRecord, setBinned } from "../storage/records.ts";
import { readKept, records } from "./kept.ts";

/** The record that now stands for the file, and why the older one does not, if it does not. */
export interface Merged {
  readonly record: string;
  readonly apart?: "both changed" | "replaced";
}

interface Played {
  readonly seed?: unknown;
  readonly start?: unknown;
  readonly journal: readonly unknown[];
}

/**
 * The lines that bring a journal up to its file, or nothing if the file does not carry on from it. A journal is only
 * ever added to, since an open battle reads on from the last line that it saw.
 */
function linesToAdd(was: KeptRecord, is: KeptRecord): unknown[] | undefined {
  if (was.kind !== is.kind) return undefined;
  if (is.kind === SHIP) return [{ saved: was.updated, document: was.document } satisfies Version];
  if (is.kind !== "battle" && is.kind !== "campaign") return [];
  const [before, after] = [dataOfRecord(was), dataOfRecord(is)] as [Played, Played];
  if (is.kind === "battle" && !sameData([before.seed, before.start], [after.seed, after.start])) return undefined;
  const from = after.journal.findIndex((entry, index) => !sameData(entry, before.journal[index]));
  if (from < 0) return after.journal.length < before.journal.length ? undefined : [];
  return after.journal.slice(from).map((entry, step) => ({ index: from + step, entry }));
}

/** The two hold the same, so the older stays, with its address and its earlier versions. */
export async function adopt(olderId: string, fresh: KeptRecord): Promise<Merged> {
  await records.update(olderId, { source: fresh.source, binned: false });
  await dropRecord(fresh.id);
  return { record: olderId };
}

/** Gives the fresh record's contents to the one that was filed, unless that would lose something. */
export async function absorb(filing: Filing, fresh: KeptRecord): Promise<Merged> {
  const was = await readKept(filing.record);
  if (!was) return { record: fresh.id };
  if (fingerprintOf(was.kept) === fingerprintOf(fresh)) return adopt(filing.record, fresh);
  if (was.revision !== filing.revision) return { record: fresh.id, apart: "both changed" };
  const lines = linesToAdd(was.kept, fresh);
  if (!lines) {
    await setBinned(filing.record, true);
    return { record: fresh.id, apart: "replaced" };
  }
  const { name, summary, document, source } = fresh;
  await saveRecord(filing.record, was.revision, { name, summary, document, source }, lines);
  await dropRecord(fresh.id);
  return { record: filing.record };
}
