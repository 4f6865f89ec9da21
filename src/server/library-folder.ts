/** The YAML and JSON files of one folder, and their pictures. Nothing else on the disk can be reached. */

import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, realpathSync, renameSync } from "node:fs";
import { join } from "node:path";
import { firstFree } from "../core/ids.ts";
import { LIMITS } from "../core/limits.ts";
import { numbered } from "../documents/file-name.ts";
import type { FolderFile, Listing } from "../documents/folder/sides.ts";
import { inStyleOf } from "../documents/line-ends.ts";
import { fileError, isReadOnly, READ_ONLY } from "./file-error.ts";
import { idIn, idOfPath, mark } from "./folder-identity.ts";
import { whileLocked } from "./lock.ts";
import { addPicture, listPictures, readPicture } from "./picture-folder.ts";
import { refuse, statsOf } from "./refusal.ts";
import { sweep, writeWhole } from "./whole-file.ts";

/** One name, with no way up or down, that is not hidden. */
const FILE_NAME = /^[^./\\:\p{Cc}][^/\\:\p{Cc}]{0,200}\.(ya?ml|json)$/iu;
const BIN = "bin";

function hashOf(bytes: Uint8Array | string): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 32);
}

export class LibraryFolder {
  readonly #path: string;
  #id: string;
  /** So that a file is read only when it has been touched. */
  readonly #hashes = new Map<string, { touched: string; version: string }>();

  constructor(given: string) {
    try {
      mkdirSync(given, { recursive: true });
      this.#path = realpathSync(given);
    } catch (error) {
      throw fileError(error, given);
    }
    this.#id = idIn(this.#path) ?? mark(this.#path);
    this.list();
  }

  list(): Listing {
    const path = this.#path;
    if (!existsSync(path)) return { id: this.#id, path, files: null };
    const entries = readdirSync(path, { withFileTypes: true });
    sweep(
      path,
      entries.map(({ name }) => name),
    );
    const names = entries.filter((entry) => entry.isFile() && FILE_NAME.test(entry.name)).map(({ name }) => name);
    // With neither marker nor files, it has been emptied or its disk unmounted. With files, another has taken its place.
    this.#id = idIn(path) ?? (names.length > 0 ? mark(path) : this.#id);
    const files = names.flatMap((name) => this.#describe(name) ?? []);
    return { id: this.#id, formerId: idOfPath(path), path, files, pictures: listPictures(path) };
  }

  /** Whether it is still the folder that the app took it for. */
  is(id: string): boolean {
    return existsSync(this.#path) && (idIn(this.#path) ?? this.#id) === id;
  }

  read(name: string): { version: string; bytes: Uint8Array<ArrayBuffer> } {
    const path = this.#pathOf(name);
    const { size } = statsOf(path) ?? refuse(404, "There is no such file.");
    if (size > LIMITS.fileBytes) refuse(413, `The limit is ${LIMITS.fileBytes / 1e6} MB a file.`);
    const bytes = readFileSync(path);
    return { version: hashOf(bytes), bytes };
  }

  /** Gives its new version. */
  write(name: string, text: string, seen: string | undefined): Promise<string> {
    return this.#change(name, seen, (path, old) => {
      const styled = old === undefined ? text : inStyleOf(old, text);
      if (!idIn(this.#path)) mark(this.#path, this.#id);
      writeWhole(path, styled);
      return hashOf(styled);
    });
  }

  readPicture(name: string): Uint8Array<ArrayBuffer> {
    return readPicture(this.#path, name);
  }

  addPicture(name: string, bytes: Uint8Array): void {
    addPicture(this.#path, name, bytes);
  }

  moveToBin(name: string, seen: string): Promise<void> {
    return this.#change(name, seen, (path) => {
      const bin = join(this.#path, BIN);
      mkdirSync(bin, { recursive: true });
      if (!lstatSync(bin).isDirectory()) refuse(403, `"${BIN}" is not an ordinary folder.`);
      const isTaken = (other: string): boolean => existsSync(join(bin, other));
      const target = firstFree(name, isTaken, (use) => numbered(name, use));
      renameSync(path, join(bin, target));
    });
  }

  #pathOf(name: string): string {
    return FILE_NAME.test(name) ? join(this.#path, name) : refuse(400, "That is not a library file's name.");
  }

  #describe(name: string): FolderFile | undefined {
    const stats = lstatSync(join(this.#path, name), { throwIfNoEntry: false, bigint: true });
    if (!stats) return undefined;
    const stamp = `${stats.mtimeNs}-${stats.size}`;
    const touched = `${stamp}-${stats.ctimeNs}-${stats.ino}`;
    const known = this.#hashes.get(name);
    const version = known?.touched === touched ? known.version : (this.#hashIfReadable(name) ?? touched);
    this.#hashes.set(name, { touched, version });
    return { name, version, stamp, readOnly: isReadOnly(stats) };
  }

  #hashIfReadable(name: string): string | undefined {
    try {
      return this.read(name).version;
    } catch {
      // The app is told why when it asks for the file.
      return undefined;
    }
  }

  /** Does `work` only if the file is still at the version that the app last saw, or for a new one is not there. */
  #change<Result>(
    name: string,
    seen: string | undefined,
    work: (path: string, old?: string) => Result,
  ): Promise<Result> {
    const path = this.#pathOf(name);
    return whileLocked(path, async () => {
      const stats = statsOf(path);
      const old = stats && this.read(name);
      if (old?.version !== seen) refuse(409, "The file has changed.");
      if (stats && isReadOnly(stats)) refuse(403, `${READ_ONLY} The change is kept in the app.`);
      return work(path, old && Buffer.from(old.bytes).toString());
    });
  }
}
