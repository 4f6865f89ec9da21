/** The pictures that a phone may have: those of what it sees, and of a deck only the rooms that it knows. */

import { knownSquares } from "../battle/decks/known-squares.ts";
import { memoryOf } from "../core/remember.ts";
import type { Square } from "../geometry/squares.ts";
import type { DeckPicture } from "../plan/plan.ts";
import type { Snapshot } from "../table/snapshot.ts";
import type { PictureWanted } from "./protocol.ts";

export type PictureJob =
  { readonly file: string } | { readonly picture: DeckPicture; readonly seen: readonly Square[] };

/** Gives a data URL, or undefined if the picture is missing. */
export type Draw = (job: PictureJob) => Promise<string | undefined>;

const MOST_KEPT = 64;

export function pictureJob({ pictures, view }: Snapshot, { of, level }: PictureWanted): PictureJob | undefined {
  if (level === undefined) return Object.hasOwn(pictures, of) ? { file: pictures[of] as string } : undefined;
  const ship = view.decks.flatMap(({ ships }) => ships).find(({ id }) => id === of);
  const picture = ship?.plan.decks[level]?.deckPicture;
  return ship && picture && { picture, seen: knownSquares(ship, level) };
}

/** Each is drawn once, however many phones ask. */
export function drawnOnce(draw: Draw): Draw {
  const drawn = memoryOf<Promise<string | undefined>>(MOST_KEPT);
  return (job) => drawn(JSON.stringify(job), () => draw(job).catch(() => undefined));
}
