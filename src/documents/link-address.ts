/** Where a link points. What it carries lies after the "#", which a browser never sends to the host. */
import { InputError } from "../core/input-error.ts";

const OWN_MACHINE = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/;

/** Discord's limit for a message, which is the lowest of the usual chat programs. */
export const LONGEST_IN_CHAT = 2000;
/** Chromium opens no longer address. */
export const LONGEST_IN_BROWSER = 2_000_000;

/** The address of a published Keelson in its clean form. Refuses one that nobody else could open. */
export function readAddress(typed: string): string {
  const text = typed.trim();
  const given = text.includes("://") ? text : `https://${text}`;
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || /\s|%20/.test(url.host))
    throw new InputError("Give a web address, such as https://example.org/keelson/.");
  if (OWN_MACHINE.test(url.hostname))
    throw new InputError(`${url.hostname} means "this computer", so a link to it would open for nobody else.`);
  // A name and password before the host are left behind, so that no link gives them away.
  return url.origin + url.pathname + (/\/$|\.html?$/i.test(url.pathname) ? "" : "/");
}

/** As `readAddress`, but with nothing for an address that will not do. */
export function publicAddress(typed: string): string | undefined {
  try {
    return readAddress(typed);
  } catch {
    return undefined;
  }
}

export function linkTo(address: string, code: string): string {
  return `${address}#/open/${code}`;
}
