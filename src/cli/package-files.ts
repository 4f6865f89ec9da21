import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

/** A file that ships with Keelson. This module lies two folders deep, both as source and when built. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** The ids of the examples in a folder of `examples`. */
export function exampleIds(folder: string): string[] {
  return readdirSync(packageFile(`examples/${folder}`)).map((name) => basename(name, ".yaml"));
}
