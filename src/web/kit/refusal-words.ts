import { InputError, type Path } from "../../core/input-error.ts";
import { titleOf } from "../../core/wording.ts";
import { messageOf } from "./toast.ts";

/** "Attack damage", for `attack.damage`. */
export function placeInWords(path: Path): string {
  const words = path.map((key) => (typeof key === "number" ? key + 1 : key.replace(/[A-Z]/g, " $&").toLowerCase()));
  return titleOf(words.join(" "));
}

/** Why what a form holds was refused. A form has no file to point into, so each place is put in words, or left out. */
export function refusalOf(error: unknown, placeOf: (path: Path) => string = placeInWords): string {
  if (!(error instanceof InputError) || error.file !== undefined) return messageOf(error);
  return error.problems
    .map(({ path, message }) => [path.length > 0 && placeOf(path), message].filter(Boolean).join(": "))
    .join("\n");
}

/** The cause alone, to stand beside the one box or button that it is about. */
export function causeOf(error: unknown): string {
  return refusalOf(error, () => "");
}
