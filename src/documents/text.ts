import { InputError } from "../core/input-error.ts";
import { LIMITS } from "../core/limits.ts";

/** Call this with a file's size before loading it. */
export function checkSize(bytes: number, file?: string): void {
  if (bytes > LIMITS.fileBytes) {
    throw new InputError(`The file is too large. The limit is ${LIMITS.fileBytes / 1e6} MB.`, file);
  }
}

export function decodeText(bytes: Uint8Array, file?: string): string {
  checkSize(bytes.length, file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError("The file is not UTF-8 text. Save it again with UTF-8 as its encoding.", file);
  }
}
