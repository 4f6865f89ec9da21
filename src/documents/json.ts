import { InputError } from "../core/input-error.ts";
import { checkSize } from "./text.ts";
import { checkNesting, readYaml } from "./yaml.ts";

/** For files that programs write, which can be far too long for the YAML parser to read quickly. */
export function readJson(text: string, file?: string): unknown {
  checkSize(text.length, file);
  try {
    const data: unknown = JSON.parse(text);
    checkNesting(data);
    return data;
  } catch (error) {
    if (error instanceof InputError) throw new InputError(error.problems, file);
    // Not JSON: either it is YAML, or that parser will name the line where it breaks.
    return readYaml(text, file, (data) => data);
  }
}
