import { toId } from "../core/ids.ts";

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** A name that is safe in any folder, made from whatever the user called the thing. */
export function fileNameFor(name: string, extension: string): string {
  const stem = [...toId(name)].slice(0, 60).join("") || "unnamed";
  return `${RESERVED_ON_WINDOWS.test(stem) ? `${stem}-ship` : stem}.${extension}`;
}
