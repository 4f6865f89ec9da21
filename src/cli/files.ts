/** Every file that the command line reads or writes goes through here. */

import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { toId } from "../core/ids.ts";
import { InputError } from "../core/input-error.ts";
import { picturesInText } from "../core/picture-name.ts";
import { titleOf } from "../core/wording.ts";
import { checkSize, decodeText } from "../documents/text.ts";
import { fileError, isReadOnly, READ_ONLY } from "../server/file-error.ts";
import { findPicture, isHanded, lookBeside } from "./picture-sources.ts";
import { warn } from "./terminal.ts";

/** `check` refuses a file by its size, before it is loaded. */
export function readBytes(file: string, check: (bytes: number, file: string) => void): Uint8Array {
  try {
    check(statSync(file).size, file);
    lookBeside(file);
    return readFileSync(file);
  } catch (error) {
    throw fileError(error, file);
  }
}

export function readText(file: string): string {
  return decodeText(readBytes(file, checkSize), file);
}

/** Refuses early, before any work is done for a file that could not be written. */
export function checkFree(file: string, force: boolean | undefined): void {
  if (!force && existsSync(file)) throw new InputError("The file exists. Add --force to replace it.", file);
}

/** Puts beside a file the pictures that its text names, so that they go wherever a ship or a creature does. */
async function bringPictures(file: string, text: string): Promise<void> {
  for (const name of picturesInText(text)) {
    const path = join(dirname(file), name);
    if (existsSync(path) && !isHanded(name)) continue;
    const bytes = await findPicture(name);
    if (bytes) {
      if (!existsSync(dirname(path))) mkdirSync(dirname(path));
      await replaceFile(path, bytes);
    } else if (!existsSync(file)) warn(`${name} is missing, so it could not be put beside ${file}.`);
  }
}

/** Writes all or nothing: whatever happens, the file holds either its old contents or the new. */
export async function replaceFile(file: string, contents: string | Uint8Array): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  try {
    const old = statSync(file, { throwIfNoEntry: false });
    if (old && isReadOnly(old)) throw new InputError(READ_ONLY, file);
    if (typeof contents === "string") await bringPictures(file, contents);
    await writeFileAtomic(file, typeof contents === "string" ? contents : Buffer.from(contents));
  } catch (error) {
    throw fileError(error, file);
  }
}

export async function createFile(
  file: string,
  contents: string | Uint8Array,
  force: boolean | undefined,
): Promise<void> {
  checkFree(file, force);
  await replaceFile(file, contents);
}

/** Each file waits for the disk, and several can share that wait. */
const WRITTEN_AT_ONCE = 16;

/** Makes their folders too. If any of the files exists, none is written. */
export async function createFiles(
  files: readonly { path: string; text: string | Uint8Array }[],
  force: boolean | undefined,
): Promise<void> {
  for (const { path } of files) checkFree(path, force);
  for (const folder of new Set(files.map(({ path }) => dirname(path)))) {
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw fileError(error, folder);
    }
  }
  for (let next = 0; next < files.length; next += WRITTEN_AT_ONCE)
    await Promise.all(files.slice(next, next + WRITTEN_AT_ONCE).map(({ path, text }) => replaceFile(path, text)));
}

/** Saves what `file` has become: to `output` if there is one, and else in place. */
export function saveChange(file: string, text: string, { output, force }: Destination): Promise<void> {
  return output === undefined ? replaceFile(file, text) : createFile(output, text, force);
}

/** "Sea otter", for `ships/sea_otter.yaml`. Empty if the file's name has no letters. */
export function titleOfFile(file: string): string {
  return titleOf(toId(parse(file).name));
}

export interface Destination {
  readonly output?: string;
  readonly force?: boolean;
}
