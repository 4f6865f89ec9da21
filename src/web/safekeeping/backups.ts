import { isRecord } from "../../core/fields.ts";
import { counted } from "../../core/wording.ts";
import { checkBackupSize, readBackup, writeBackup } from "../../documents/backup.ts";
import { fingerprintOf, type KeptRecord } from "../../documents/records.ts";
import type { Opened, Skipped } from "../extensions.ts";
import { download } from "../kit/download.ts";
import { toast } from "../kit/toast.ts";
import { SHIP } from "../ships/stored.ts";
import { newRecordId } from "../storage/records.ts";
import { atOnce, entries, putKept, readAllKept } from "./kept.ts";

export async function downloadBackup(): Promise<void> {
  download(
    `keelson-backup-${new Date().toLocaleDateString("sv")}.zip`,
    writeBackup(await readAllKept()),
    "application/zip",
  );
}

function secondCopy(record: KeptRecord): KeptRecord {
  const name = `${record.name.slice(0, 160)} (from a backup)`;
  const { document } = record;
  return {
    ...record,
    id: newRecordId(),
    name,
    document: isRecord(document) && "name" in document ? { ...document, name } : document,
  };
}

/** A ship that came back by way of a file has lost her earlier versions, which the backup still has. */
async function addVersions(twin: KeptRecord, versions: readonly unknown[]): Promise<void> {
  const held = new Set(twin.journal.map((version) => JSON.stringify(version)));
  const missing = versions.filter((version) => !held.has(JSON.stringify(version)));
  const journal = [...missing, ...twin.journal];
  if (missing.length > 0) await entries.bulkPut(journal.map((data, number) => ({ record: twin.id, number, data })));
}

/** Adds what is missing. Where a record has changed since the backup, both are kept. */
export async function restoreBackup(file: File): Promise<(Opened | Skipped)[]> {
  checkBackupSize(file.size, file.name);
  const { records, damaged } = readBackup(new Uint8Array(await file.arrayBuffer()), file.name);
  const { added, beside, binned } = await atOnce(async () => {
    const present = (await readAllKept()).map((record) => ({ ...record, fingerprint: fingerprintOf(record) }));
    const byId = new Map(present.map((record) => [record.id, record]));
    const contents = new Set(present.map(({ fingerprint }) => fingerprint));
    const backedUp = new Set(records.map(({ id }) => id));
    // What came from a library folder is here already, under another id.
    const twins = new Map<string, KeptRecord[]>();
    for (const { fingerprint, ...record } of present)
      if (!backedUp.has(record.id) && !record.binned)
        twins.set(fingerprint, [...(twins.get(fingerprint) ?? []), record]);
    const count = { added: 0, beside: 0, binned: 0 };
    for (const record of records) {
      const [here, fingerprint] = [byId.get(record.id), fingerprintOf(record)];
      const twin = here || record.binned ? undefined : twins.get(fingerprint)?.shift();
      if (twin) {
        if (twin.kind === SHIP) await addVersions(twin, record.journal);
      } else if (!here || !(contents.has(fingerprint) || contents.has(fingerprintOf(secondCopy(record))))) {
        await putKept(here ? secondCopy(record) : record);
        count.added++;
        if (here) count.beside++;
      } else if (here.binned && !record.binned) count.binned++;
    }
    return count;
  });
  const both = beside > 0 ? ` ${counted(beside, "has", "have")} changed since, so both versions are kept.` : "";
  const inBin = binned > 0 ? ` ${counted(binned, "is", "are")} in the bin.` : "";
  toast(
    (added > 0 ? `Restored ${counted(added, "thing")}.${both}` : "Everything in that backup is already here.") + inBin,
  );
  return damaged.map((name) => ({ skipped: `${name} is damaged, and was left out.` }));
}
