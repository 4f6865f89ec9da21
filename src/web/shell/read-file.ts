import { isKeelsonFile, systemNamedIn } from "../../core/file-kinds.ts";
import { recognise } from "../../documents/kinds/kinds.ts";
import { formOfFile } from "../../documents/store/forms.ts";
import { checkSize } from "../../documents/text.ts";
import { isMeantForKeelson, readUnknownFile } from "../../documents/unknown-file.ts";
import type { Held } from "../extensions.ts";
import { hrefOfRecord, storeForm } from "../storage/store-form.ts";
import { shipsByPath } from "../table/stored/files.ts";
import { READERS } from "./installed.ts";

const A_MAP = 'This is a map. Open a ship, and under Deck plan press "Use my own map".';
const UNKNOWN_KIND =
  "Keelson cannot open this. It opens its own files (YAML, JSON or zip), and 5etools files and Foundry VTT actors (JSON).";

export function isPictureFile({ type, name }: File): boolean {
  return type.startsWith("image/") || /\.(?:png|jpe?g|webp)$/i.test(name);
}

/** Stores what a file holds: a picture, another tool's file, or one of Keelson's own. A scenario goes to `putOff`. */
export async function readFile(file: File, putOff?: (file: File) => void): Promise<Held[]> {
  const { name } = file;
  if (isPictureFile(file)) return (await import("../pictures/open-picture.ts")).openPicture(file);
  if (/\.(?:uvtt|dd2vtt|df2vtt)$/i.test(name)) return [{ skipped: A_MAP }];
  checkSize(file.size, name);
  const { text, data } = readUnknownFile(new Uint8Array(await file.arrayBuffer()), name, UNKNOWN_KIND);
  // One file may hold both ships and creatures, so every reader has its turn.
  const foreign = isKeelsonFile(data) ? [] : await Promise.all(READERS.map((reader) => reader({ name, data })));
  if (foreign.some(Boolean)) return foreign.flatMap((held) => held ?? []);
  if (!isMeantForKeelson(data)) return [{ skipped: UNKNOWN_KIND }];
  const kind = recognise(data);
  if (!kind) return [{ skipped: "This is a brief for the optimiser. Run it with keelson optimize." }];
  if (kind.namesShips && putOff) {
    putOff(file);
    return [];
  }
  const form = formOfFile(kind, { name, text }, kind.namesShips ? await shipsByPath(systemNamedIn(data)) : undefined);
  return [{ name: form.name, href: hrefOfRecord({ kind: kind.id, id: await storeForm(form) }) }];
}
