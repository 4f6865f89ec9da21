import { toId } from "../core/ids.ts";

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** A name that is safe in any folder, made from whatever the user called the thing. */
export function fileNameFor(name: string, extension: string): string {
  const stem = [...toId(name)].slice(0, 60).join("") || "unnamed";
  return `${RESERVED_ON_WINDOWS.test(stem) ? `${stem}-ship` : stem}.${extension}`;
}

/** File names for things that go in one folder. Those that would clash are numbered. */
export function distinctFileNames(names: readonly string[], extension: string): string[] {
  const uses = new Map<string, number>();
  return names.map((name) => {
    const file = fileNameFor(name, extension);
    const use = (uses.get(file) ?? 0) + 1;
    uses.set(file, use);
    // No name made by fileNameFor has a second dot, so a numbered one cannot clash with another.
    return use === 1 ? file : fileNameFor(name, `${use}.${extension}`);
  });
}
