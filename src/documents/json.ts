import { inFile } from "../core/input-error.ts";
import { jsonIn } from "./long-text.ts";
import { checkSize } from "./text.ts";
import { readYaml } from "./yaml.ts";

/** For files that programs write, which are JSON as a rule, and whose problems need no line. */
export function readJson(text: string, file?: string): unknown {
  checkSize(text.length, file);
  const data = inFile(file, () => jsonIn(text));
  // Either it is YAML, or that parser will name the line where it breaks.
  return data === undefined ? readYaml(text, file, (found) => found) : data;
}
