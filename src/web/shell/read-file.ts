import { readJson } from "../../documents/json.ts";
import { parseShip } from "../../documents/ship-text.ts";
import { checkSize, decodeText } from "../../documents/text.ts";
import type { Opened, Skipped } from "../extensions.ts";
import { addShip } from "../ships/stored.ts";
import { READERS } from "./installed.ts";
import { hrefTo } from "./route.ts";

/** Stores what a file holds. It is taken for a ship unless another reader knows it. */
export async function readFile(file: File): Promise<(Opened | Skipped)[]> {
  const { name } = file;
  if (/\.zip$/i.test(name)) return (await import("../safekeeping/backups.ts")).restoreBackup(file);
  checkSize(file.size, name);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), name);
  const data = readJson(text, name);
  for (const reader of READERS) {
    const opened = await reader({ name, text, data });
    if (opened) return opened;
  }
  const ship = parseShip(text, name);
  return [{ name: ship.name, href: hrefTo("ship", await addShip(ship, { name, text })) }];
}
