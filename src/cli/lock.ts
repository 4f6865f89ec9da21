import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { lock } from "proper-lockfile";
import { InputError } from "../core/input-error.ts";
import { fileError } from "./files.ts";

/** Long enough to outlast the lock of a command that was killed. */
const PATIENCE = { stale: 10_000, retries: { retries: 600, minTimeout: 20, maxTimeout: 100, randomize: true } };

async function takeLock(file: string): Promise<() => Promise<void>> {
  try {
    // The lock would be tried again and again for a folder that will never take it.
    accessSync(dirname(file), constants.W_OK);
    // A file that is not there yet has no real path to lock by.
    return await lock(file, { ...PATIENCE, realpath: existsSync(file) });
  } catch (error) {
    const held = (error as NodeJS.ErrnoException).code === "ELOCKED";
    throw held ? new InputError("Another command is still using this file.", file) : fileError(error, file);
  }
}

/** Does `work` while no other command can change the file, so that two at once lose nothing. */
export async function whileLocked<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  const release = await takeLock(file);
  try {
    return await work();
  } finally {
    await release();
  }
}
