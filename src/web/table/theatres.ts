import { HEX } from "./hex/theatre.ts";
import { RANGE } from "./range/theatre.ts";
import type { Theatre } from "./theatre.ts";

/** By the system's id. A system that fights is one more entry here. */
export const THEATRES: Readonly<Record<string, Theatre>> = { wildspace: HEX, astral: RANGE };

export function theatreOf({ system }: { readonly system: string }): Theatre {
  return THEATRES[system] as Theatre;
}
