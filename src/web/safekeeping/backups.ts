import { isRecord } from "../../core/fields.ts";
import { counted } from "../../core/wording.ts";
import { checkBackupSize, readBackup, writeBackup } from "../../documents/backup.ts";
import { dataOfRecord, type KeptRecord } from "../../documents/records.ts";
import type { Opened, Skipped } from "../extensions.ts";
import { download } from "../kit/download.ts";
import { toast } from "../kit/toast.ts";
import { newRecordId } from "../storage/records.ts";
import { atOnce, putKept, readAllKept } from "./kept.ts";

export async function downloadBackup(): Promise<void> {
  download(
    `keelson-backup-${new Date().toLocaleDateString("sv")}.zip`,
    writeBackup(await readAllKept()),
    "application/zip",
  );
}

function contentKey(record: KeptRecord): string {
  return JSON.stringify([record.kind, dataOfRecord(record)]);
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

/** Adds what is missing. Where a record has changed since the backup, both are kept. */
export async function restoreBackup(file: File): Promise<(Opened | Skipped)[]> {
  checkBackupSize(file.size, file.name);
  const { records, damaged } = readBackup(new Uint8Array(await file.arrayBuffer()), file.name);
  const { added, beside } = await atOnce(async () => {
    const present = await readAllKept();
    const [ids, contents] = [new Set(present.map(({ id }) => id)), new Set(present.map(contentKey))];
    const wanted = records.filter(
      (record) => !ids.has(record.id) || ![record, secondCopy(record)].some((copy) => contents.has(contentKey(copy))),
    );
    for (const record of wanted) await putKept(ids.has(record.id) ? secondCopy(record) : record);
    return { added: wanted.length, beside: wanted.filter(({ id }) => ids.has(id)).length };
  });
  const both = beside > 0 ? ` ${counted(beside, "has", "have")} changed since, so both versions are kept.` : "";
  toast(added > 0 ? `Restored ${counted(added, "thing")}.${both}` : "Everything in that backup is already here.");
  return damaged.map((name) => ({ skipped: `${name} is damaged, and was left out.` }));
}
