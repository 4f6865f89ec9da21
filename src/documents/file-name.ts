import { toId } from "../core/ids.ts";

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** A name that is safe in any folder, made from whatever the user called the thing. */
export function fileNameFor(name: string, extension: string): string {
  const stem = [...toId(name)].slice(0, 60).join("") || "unnamed";
  return `${RESERVED_ON_WINDOWS.test(stem) ? `${stem}-ship` : stem}.${extension}`;
}

/** `heron.2.yaml`. No name from `fileNameFor` has a second dot, so this never clashes with one. */
export function numbered(fileName: string, use: number): string {
  return use === 1 ? fileName : fileName.replace(/\.[^.]*$/, `.${use}$&`);
}

/** The names of files that go in one folder, with those that would clash numbered. */
export function distinct(fileNames: readonly string[]): string[] {
  const uses = new Map<string, number>();
  return fileNames.map((name) => {
    uses.set(name, (uses.get(name) ?? 0) + 1);
    return numbered(name, uses.get(name) ?? 1);
  });
}
