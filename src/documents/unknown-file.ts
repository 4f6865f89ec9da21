/** A file that the user opens may be anything at all, and a parser's complaint about a PDF helps nobody. */
import { peek } from "../core/fields.ts";
import { isKeelsonFile, kindOfFile } from "../core/file-kinds.ts";
import { InputError } from "../core/input-error.ts";
import { readJson } from "./json.ts";
import { decodeText } from "./text.ts";

const NAMED_AS_DATA = /\.(?:ya?ml|json)$/i;
/** Notes, or YAML as a plain editor saves it. */
const NAMED_AS_TEXT = /\.txt$|(?:^|[/\\])[^./\\]+$/i;

/** A file's text and data. If it has none, its name decides whether the user reads the cause, the `refusal`, or both. */
export function readUnknownFile(bytes: Uint8Array, name: string, refusal: string): { text: string; data: unknown } {
  try {
    const text = decodeText(bytes, name);
    return { text, data: readJson(text, name) };
  } catch (error) {
    if (!(error instanceof InputError) || NAMED_AS_DATA.test(name)) throw error;
    const causes = NAMED_AS_TEXT.test(name) ? error.problems : [];
    throw new InputError([{ message: refusal, path: [] }, ...causes], name);
  }
}

/** Even one that lacks its first line, of which its own reader has more to say. */
export function isMeantForKeelson(data: unknown): boolean {
  return isKeelsonFile(data) || kindOfFile(data) !== "ship" || typeof peek(data, "system") === "string";
}
