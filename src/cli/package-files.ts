import { fileURLToPath } from "node:url";

/** A file that ships with Keelson. This module lies two folders deep, both as source and when built. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
