/** The user's packs, and the examples. */
import { useMemo } from "react";
import { firstFree } from "../../core/ids.ts";
import { InputError } from "../../core/input-error.ts";
import type { Pack } from "../../core/packs.ts";
import { formatOf } from "../../documents/data-text.ts";
import { fileNameFor } from "../../documents/file-name.ts";
import { PACK_KIND } from "../../documents/kinds/pack.ts";
import { packData, readPack, type SystemPack, writePack } from "../../documents/pack-text.ts";
import { revisePack } from "../../documents/revise.ts";
import { download } from "../kit/download.ts";
import { hrefTo } from "../shell/route.ts";
import { type Contents, database, type SourceFile } from "../storage/database.ts";
import { addRecord, atOnce, readRecord, saveRecord, useRecords } from "../storage/records.ts";

export const PACK = "pack";

export interface LoadedPack extends SystemPack {
  readonly id: string;
  /** An example has none, since it is not stored. */
  readonly revision?: number;
  readonly source?: SourceFile;
}

export const EXAMPLE_PACKS: readonly LoadedPack[] = Object.entries(
  import.meta.glob("../../../examples/packs/*.yaml", { eager: true, import: "default" }),
).map(([path, data]) => ({ id: `example.${path.replace(/^.*\/|\.yaml$/g, "")}`, ...readPack(data) }));

export function packHref(id: string): string {
  return hrefTo(...PACK_KIND.route, id);
}

export const contentsOf: (pack: SystemPack) => Contents = PACK_KIND.contents;

export function addPack(pack: SystemPack): Promise<string> {
  return addRecord(PACK, contentsOf(pack));
}

/** A stored pack or an example. Throws an InputError if it is gone or damaged. */
export async function loadPack(id: string): Promise<LoadedPack> {
  const example = EXAMPLE_PACKS.find((candidate) => candidate.id === id);
  if (example) return example;
  const record = await readRecord(id);
  if (record?.kind !== PACK) throw new InputError("This browser holds no such pack. It may have been deleted.");
  return { id, revision: record.revision, source: record.source, ...readPack(record.document) };
}

/** Ships know a pack by its name, so a new one takes a number if another of its system has that name, in the bin or out. */
export function addNamedApart({ system, pack }: SystemPack): Promise<string> {
  return atOnce(async () => {
    const others = await database.records.where({ kind: PACK }).toArray();
    const taken = new Set(others.filter(({ summary }) => summary?.system === system).map(({ name }) => name));
    const name = firstFree(
      pack.name,
      (wanted) => taken.has(wanted),
      (number) => `${pack.name.slice(0, 190)} ${number}`,
    );
    return addPack({ system, pack: { ...pack, name } });
  });
}

/** Puts an entry back into a pack as it now stands, unless one with its id has been written since. */
export async function restoreEntry(id: string, table: string, index: number, entry: { id: string }): Promise<void> {
  const loaded = await loadPack(id);
  const { tables }: Pack = loaded.pack;
  const entries: readonly { id: string }[] = tables[table] ?? [];
  if (loaded.revision === undefined || entries.some((other) => other.id === entry.id)) return;
  const restored = readPack({
    ...packData(loaded),
    tables: { ...tables, [table]: entries.toSpliced(index, 0, entry) },
  });
  await saveRecord(id, loaded.revision, contentsOf(restored));
}

/** The packs to choose from: the user's own that can be read, newest first, then the examples not yet made their own. */
export function usePacks(system?: string): LoadedPack[] {
  const records = useRecords(PACK);
  return useMemo(() => {
    const own = (records ?? []).flatMap(({ id, revision, binned, document }) => {
      try {
        return binned ? [] : [{ id, revision, ...readPack(document) }];
      } catch {
        // Safekeeping tells of a damaged one.
        return [];
      }
    });
    const examples = EXAMPLE_PACKS.filter((example) => !own.some((mine) => areVersions(mine, example)));
    return [...own, ...examples].filter((each) => system === undefined || each.system === system);
  }, [records, system]);
}

export function areVersions(one: SystemPack, other: SystemPack): boolean {
  return one.system === other.system && one.pack.name === other.pack.name;
}

/** One that came from a YAML file goes back under the same name, with its comments. */
export function savePackFile(pack: SystemPack, source?: SourceFile): void {
  if (source && formatOf(source.name) === "yaml") download(source.name, revisePack(source.text, pack));
  else download(fileNameFor(pack.pack.name, "yaml"), writePack(pack));
}
