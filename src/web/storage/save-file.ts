import { formatOf, type TextFormat } from "../../documents/data-text.ts";
import { fileNameFor } from "../../documents/file-name.ts";
import { CREATURE_KIND } from "../../documents/kinds/creature.ts";
import type { Kind } from "../../documents/kinds/kind.ts";
import { SHIP_KIND } from "../../documents/kinds/ship.ts";
import { saveDocument } from "../pictures/save-document.ts";
import type { Loaded, Named, Subject } from "./subject.ts";

/** The whole table would bring the battles' code with it. */
const WRITERS: Readonly<Record<Subject["kind"], Kind>> = { ship: SHIP_KIND, creature: CREATURE_KIND };

/** One that came from a file of this format goes back under the same name, with its comments. */
export function saveAsFile({ kind }: Subject, { value, source }: Loaded<Named>, format: TextFormat): Promise<void> {
  const original = source && formatOf(source.name) === format ? source : undefined;
  return saveDocument(original?.name ?? fileNameFor(value.name, format), WRITERS[kind].write(value, format, original));
}
