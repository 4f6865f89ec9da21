/** Text packed into a code that survives a chat program, or says that it did not. See docs/developers/storage.md. */
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { InputError } from "../core/input-error.ts";
import { LIMITS } from "../core/limits.ts";
import { showNumber } from "../core/wording.ts";
import { decodeText } from "./text.ts";

const CODE_VERSION = 1;
const CHECK_DIGITS = 8;
/** Deflate swells a thousandfold at most, so no piece of this size unpacks to more than a few megabytes. */
const PIECE_BYTES = 4096;

const TOO_LARGE = `The link is too large. The limit is ${LIMITS.fileBytes / 1e6} MB, packed or unpacked.`;
const ASK_AGAIN = "Ask for it again, or for a file.";
const DAMAGED = `This link was cut short or changed on its way here. ${ASK_AGAIN}`;

/** FNV-1a, 32 bits. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(CHECK_DIGITS, "0");
}

export function toCode(text: string): string {
  const bytes = strToU8(text);
  if (bytes.length > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
  // Not the usual "_", which chat programs take for italics.
  const packed = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true))
    .replaceAll("+", "-")
    .replaceAll("/", ".")
    .replaceAll("=", "");
  return `keelson${CODE_VERSION}-${packed.length + CHECK_DIGITS}-${packed}${checksum(packed)}`;
}

function unpacked(packed: string): Uint8Array {
  const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll(".", "/")), true);
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((piece) => {
    size += piece.length;
    if (size > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
    pieces.push(piece);
  });
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    stream.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  const whole = new Uint8Array(size);
  let filled = 0;
  for (const piece of pieces) {
    whole.set(piece, filled);
    filled += piece.length;
  }
  return whole;
}

/** The code's letters, from a link to any host or from the code alone, whatever is written around it. */
function bodyIn(pasted: string): string {
  // Mail breaks long lines and quotes them with ">", and chat programs slip in spaces of no width.
  const joined = pasted.replace(/[\s>\p{Cf}]/gu, "");
  // The host or its folder may be called keelson2-1- too, but neither stands after a "#".
  const start = Math.max(0, joined.search(/(#|%23)(\/|%2F)open/i));
  const [, version, length, rest = ""] = /keelson(\d{1,4})-(?:(\d{1,9})-([\w.-]*))?/i.exec(joined.slice(start)) ?? [];
  if (version === undefined) {
    const begun = /#\/open|^keelson\d*$/i.test(joined);
    throw new InputError(
      begun ? `This link was cut short. ${ASK_AGAIN}` : 'This is no Keelson link or code. A code starts "keelson1-".',
    );
  }
  if (Number(version) > CODE_VERSION)
    throw new InputError("This link is from a newer Keelson than this one. Update Keelson to open it.");
  if (length === undefined) throw new InputError(`This link was cut short. ${ASK_AGAIN}`);
  if (Number(length) > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
  if (rest.length < Number(length)) {
    const arrived = `${showNumber(rest.length)} of its ${showNumber(Number(length))} characters arrived`;
    throw new InputError(`This link was cut short: only ${arrived}. Chat programs do that to long ones. ${ASK_AGAIN}`);
  }
  return rest.slice(0, Number(length));
}

export function fromCode(pasted: string): string {
  if (pasted.length > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
  const body = bodyIn(pasted);
  const packed = body.slice(0, -CHECK_DIGITS);
  if (checksum(packed) !== body.slice(-CHECK_DIGITS)) throw new InputError(DAMAGED);
  try {
    return decodeText(unpacked(packed));
  } catch (error) {
    throw (error as Error).message === TOO_LARGE ? error : new InputError(DAMAGED);
  }
}
