/** Everything in one zip: `keelson.json`, a file under `records/` for each record with its journal and earlier versions, and `pictures/`. */
import { strToU8, unzipSync, zipSync } from "fflate";
import * as z from "zod";
import { peek, read, tryRead } from "../../core/fields.ts";
import { InputError } from "../../core/input-error.ts";
import { LIMITS } from "../../core/limits.ts";
import { FORMAT_VERSION, upgraded, versionField } from "../../core/migrations.ts";
import { checkExtent } from "../extent.ts";
import { picturesAmong, zipEntriesOf } from "../pictures/parcel.ts";
import type { Picture } from "../pictures/picture.ts";
import { migrated } from "./migrate.ts";
import type { WholeRecord } from "./record.ts";

const LABEL = "keelson.json";
const TOO_LARGE = `The backup is too large. The limit is ${LIMITS.backupBytes / 1e6} MB, unpacked.`;

/** Its document is not judged here: a damaged one must still be restored. */
const wholeRecord = z.object({
  id: z.string().min(1).max(200),
  kind: z.string(),
  format: z.int().optional().catch(undefined),
  name: z.string().catch("Unnamed"),
  created: z.number().catch(0),
  updated: z.number().catch(0),
  binned: z.boolean().catch(false),
  summary: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).catch({}),
  document: z.unknown(),
  source: z.object({ name: z.string(), text: z.string(), read: z.unknown().optional() }).optional().catch(undefined),
  journal: z.array(z.unknown()),
  versions: z.array(z.object({ saved: z.number().catch(0), document: z.unknown(), lines: z.int().catch(0) })).catch([]),
});

export type Unzipped = Readonly<Record<string, Uint8Array>>;

export interface Backup {
  readonly records: readonly WholeRecord[];
  readonly pictures: readonly Picture[];
  /** The names, in the zip, of those that could not be read. */
  readonly damaged: readonly string[];
}

export function writeBackup(
  records: readonly WholeRecord[],
  pictures: readonly Picture[] = [],
): Uint8Array<ArrayBuffer> {
  const files = records.map((record, index) => [`records/${index + 1}.json`, strToU8(JSON.stringify(record))] as const);
  // Never hand out a backup that could not be restored.
  const contents = [...files.map(([, bytes]) => bytes), ...pictures.map(({ bytes }) => bytes)];
  checkBackupSize(contents.reduce((sum, { length }) => sum + length, 0));
  return zipSync({
    [LABEL]: strToU8(JSON.stringify({ keelson: FORMAT_VERSION, backup: true })),
    ...Object.fromEntries(files),
    ...zipEntriesOf(pictures),
  });
}

export function checkBackupSize(bytes: number, file?: string): void {
  if (bytes > LIMITS.backupBytes) throw new InputError(TOO_LARGE, file);
}

export function unzipped(bytes: Uint8Array, file?: string): Unzipped {
  let total = 0;
  try {
    return unzipSync(bytes, {
      filter({ originalSize }): boolean {
        total += originalSize;
        checkBackupSize(total, file);
        return true;
      },
    });
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError("This is not a whole zip file. It may have been cut short.", file);
  }
}

function parsed(bytes: Uint8Array | undefined): unknown {
  try {
    const data: unknown = JSON.parse(new TextDecoder().decode(bytes));
    // With its earlier versions, a record may well hold more values than a file.
    checkExtent(data, Infinity);
    return data;
  } catch {
    return undefined;
  }
}

export function isBackup(files: Unzipped): boolean {
  return peek(parsed(files[LABEL]), "backup") !== undefined;
}

/** Each record comes out in today's format. One that is damaged loses none of the others. */
export function backupIn(files: Unzipped, file?: string): Backup {
  if (!isBackup(files)) throw new InputError("This zip is not a Keelson backup.", file);
  read(versionField(), peek(upgraded(parsed(files[LABEL])), "keelson"), ["keelson"]);
  const { pictures, damaged } = picturesAmong(files);
  const results = Object.entries(files)
    .filter(([name]) => /^records\/.+\.json$/.test(name))
    .map(([name, packed]) => ({
      name,
      record: tryRead(wholeRecord, parsed(packed)).data,
    }));
  return {
    records: results.flatMap(({ record }) => (record ? migrated(record) : [])),
    pictures,
    damaged: [...results.flatMap(({ name, record }) => (record ? [] : name)), ...damaged],
  };
}

export function readBackup(bytes: Uint8Array, file?: string): Backup {
  return backupIn(unzipped(bytes, file), file);
}
