import { parseShip } from "../../documents/ship-text.ts";
import { checkSize, decodeText } from "../../documents/text.ts";
import { readYaml } from "../../documents/yaml.ts";
import type { Opened } from "../extensions.ts";
import { addShip } from "../ships/stored.ts";
import { READERS } from "./installed.ts";
import { hrefTo } from "./route.ts";

/** Stores what a file holds. It is taken for a ship unless another reader knows it. */
export async function readFile(file: File): Promise<Opened[]> {
  const { name } = file;
  checkSize(file.size, name);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), name);
  const data = readYaml(text, name, (parsed) => parsed);
  for (const reader of READERS) {
    const opened = await reader({ name, text, data });
    if (opened) return opened;
  }
  const ship = parseShip(text, name);
  return [{ name: ship.name, href: hrefTo("ship", await addShip(ship, { name, text })) }];
}
