/** What the `share` commands do. */
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { counted, showNumber } from "../../core/wording.ts";
import { formatOf, writeData } from "../../documents/data-text.ts";
import { readJson } from "../../documents/json.ts";
import { recognise } from "../../documents/kinds/kinds.ts";
import {
  asShared,
  hasNotes,
  nameOfShared,
  picturesLeftOut,
  readLink,
  type Shared,
  secretsOfShared,
  sharedData,
  writeCode,
} from "../../documents/link.ts";
import { LONGEST_IN_CHAT, linkTo } from "../../documents/link-address.ts";
import { checkSize, decodeText } from "../../documents/text.ts";
import { shipsIn } from "../battle/scenario-files.ts";
import { bestiaryIdOf, loadCreature } from "../creatures/creature-files.ts";
import type { Destination } from "../files.ts";
import { createFile, readText } from "../files.ts";
import { print, printJson, warn } from "../terminal.ts";

interface Options extends Destination {
  readonly address?: string;
  readonly notes?: boolean;
  readonly secrets?: boolean;
  readonly json?: boolean;
}

function loadShared(file: string): Shared {
  if (bestiaryIdOf(file)) return { kind: "creature", creature: loadCreature(file) };
  const text = readText(file);
  const kind = recognise(readJson(text, file));
  return asShared(kind, () => kind?.parse(text, file, shipsIn(dirname(file))), file);
}

export async function makeLink(file: string, { address, notes, secrets, output, force, json }: Options): Promise<void> {
  const shared = loadShared(file);
  const code = writeCode(shared, { notes, secrets });
  const link = address === undefined ? null : linkTo(address, code);
  const text = link ?? code;
  if (output !== undefined) await createFile(output, `${text}\n`, force);
  if (json) printJson({ kind: shared.kind, name: nameOfShared(shared), link, code });
  else print(output === undefined ? text : `Wrote the ${link ? "link" : "code"} to ${output}.`);
  if (!link)
    warn("This is a code, which any Keelson opens. A link needs --address, the place where your players open Keelson.");
  if (!notes && hasNotes(shared)) warn("It leaves out the notes. Add --notes to send them too.");
  const pictures = picturesLeftOut(shared, { secrets });
  if (pictures > 0)
    warn(`It leaves out ${counted(pictures, "picture")}. To keep pictures, send the file with its "pictures" folder.`);
  const hidden = secretsOfShared(shared);
  if (hidden && secrets) warn("It carries what the scenario hides from the players.");
  else if (hidden) warn(`To keep its secrets, it leaves out ${hidden}. Add --secrets to send it whole to another GM.`);
  if (text.length > LONGEST_IN_CHAT)
    warn(`At ${showNumber(text.length)} characters, some chat programs will cut it short. The file is safer.`);
}

async function standardInput(): Promise<string> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of process.stdin) {
    size += piece.length;
    checkSize(size);
    pieces.push(piece);
  }
  return decodeText(Buffer.concat(pieces));
}

async function pastedText(given: string): Promise<string> {
  if (given === "-") return await standardInput();
  const looksLikeFile = /\.[a-z]{2,4}$/i.test(given) && !/keelson\d+-|#/.test(given);
  return existsSync(given) || looksLikeFile ? readText(given) : given;
}

export async function openLink(given: string, { output, force, json }: Options): Promise<void> {
  const shared = readLink(await pastedText(given));
  const data = sharedData(shared);
  if (output !== undefined) await createFile(output, writeData(data, formatOf(output)), force);
  if (json) printJson(data);
  else if (output === undefined) print(writeData(data, "yaml").trimEnd());
  else print(`Wrote the ${shared.kind} ${nameOfShared(shared)} to ${output}.`);
}
