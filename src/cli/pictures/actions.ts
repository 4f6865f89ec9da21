/** What `keelson picture` does. */

import { InputError } from "../../core/input-error.ts";
import { picturesInText } from "../../core/picture-name.ts";
import { formatOf } from "../../documents/data-text.ts";
import { readJson } from "../../documents/json.ts";
import { CREATURE_KIND } from "../../documents/kinds/creature.ts";
import type { Kind } from "../../documents/kinds/kind.ts";
import { recognise } from "../../documents/kinds/kinds.ts";
import { SHIP_KIND } from "../../documents/kinds/ship.ts";
import { checkPictureSize, measureOf, type Picture, pictureFrom } from "../../documents/pictures/picture.ts";
import type { Destination } from "../files.ts";
import { readBytes, readText, saveChange } from "../files.ts";
import { findPicture, handOver } from "../picture-sources.ts";
import { print, printJson } from "../terminal.ts";
import { checkDecodes } from "./decoding.ts";

interface Options extends Destination {
  readonly remove?: boolean;
  readonly json?: boolean;
}

const PICTURED: readonly Kind[] = [SHIP_KIND, CREATURE_KIND];

async function list(file: string, { json }: Options): Promise<void> {
  const pictures = [];
  for (const name of picturesInText(readText(file))) {
    const bytes = await findPicture(name);
    const { width = null, height = null } = bytes ? measureOf(bytes) : {};
    pictures.push({ name, missing: !bytes, width, height });
  }
  const lines = pictures.map(({ name, missing, width, height }) =>
    missing ? `${name}  missing, or changed since it was named` : `${name}  ${width} × ${height}`,
  );
  if (json) printJson({ pictures });
  else print(lines.length > 0 ? lines : "It names no picture.");
}

async function change(file: string, given: Picture | undefined, { output, force, json }: Options): Promise<void> {
  const text = readText(file);
  const kind = recognise(readJson(text, file));
  if (!kind || !PICTURED.includes(kind)) throw new InputError("Only a ship or a creature takes a picture.", file);
  const value = { ...(kind.parse(text, file) as object), picture: given?.name };
  const target = output ?? file;
  const written = kind.write(value, formatOf(target), formatOf(file) === "json" ? undefined : { name: file, text });
  handOver(given ? [given] : []);
  await saveChange(file, written, { output, force });
  const { name } = kind.contents(value);
  if (json) printJson({ file: target, picture: given?.name ?? null });
  else print(given ? `Gave ${name} a picture. Keep ${given.name} beside ${target}.` : `${name} now has no picture.`);
}

async function pictureAt(image: string): Promise<Picture> {
  const given = pictureFrom(readBytes(image, checkPictureSize), image);
  await checkDecodes(given, image);
  return given;
}

/** Gives its name. It is written beside any file that then names it. */
export async function handOverPicture(image: string): Promise<string> {
  const given = await pictureAt(image);
  handOver([given]);
  return given.name;
}

export async function picture(file: string, image: string | undefined, options: Options): Promise<void> {
  if (image !== undefined && options.remove) throw new InputError("Give an image or --remove, not both.");
  if (image !== undefined) return change(file, await pictureAt(image), options);
  if (options.remove) return change(file, undefined, options);
  if (options.output !== undefined) throw new InputError("Give an image, or --remove.");
  return list(file, options);
}
