import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { lock } from "proper-lockfile";
import { InputError } from "../core/input-error.ts";
import { parseBattle, writeBattle } from "../documents/battle-text.ts";
import { checkSize } from "../documents/text.ts";
import type { Table } from "../table/table.ts";
import { fileError, readText, replaceFile } from "./files.ts";

/** Long enough to outlast the lock of a command that was killed. */
const PATIENCE = { stale: 10_000, retries: { retries: 600, minTimeout: 20, maxTimeout: 100, randomize: true } };

export function loadBattle(file: string): Table {
  return parseBattle(readText(file), file);
}

/** Never leave a file that Keelson could not open again. */
export function battleText(table: Table, file: string): string {
  const text = writeBattle(table.record);
  checkSize(Buffer.byteLength(text), file);
  parseBattle(text, file);
  return text;
}

async function takeLock(file: string): Promise<() => Promise<void>> {
  try {
    // The lock would be tried again and again for a folder that will never take it.
    accessSync(dirname(file), constants.W_OK);
    return await lock(file, PATIENCE);
  } catch (error) {
    const held = (error as NodeJS.ErrnoException).code === "ELOCKED";
    throw held ? new InputError("Another command is still using this battle.", file) : fileError(error, file);
  }
}

/** Reads, changes and writes a battle while no other command can. If `change` throws, the file is left as it was. */
export async function changeBattle<Result>(file: string, change: (table: Table) => Result): Promise<[Table, Result]> {
  const release = await takeLock(file);
  try {
    const table = loadBattle(file);
    const result = change(table);
    await replaceFile(file, battleText(table, file));
    return [table, result];
  } finally {
    await release();
  }
}
