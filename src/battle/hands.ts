/** A ship's unnamed crew. */
import { fromBestiary } from "../creature/bestiary.ts";
import type { Creature } from "../creature/creature.ts";
import type { Prowess } from "./hooks.ts";
import type { Vessel } from "./state.ts";

export const NO_PROWESS: Prowess = { attack: 0, power: 0, defense: 0, toughness: 0 };

let deckhand: Creature | undefined;

/** Her `crew` counts her named company too. */
export function handsOf({ crew, named }: Vessel): number {
  return Math.max(0, crew - named);
}

export function usualHand(): Creature {
  deckhand ??= fromBestiary("deckhand");
  return deckhand;
}

export function handsStatBlock({ spec }: Vessel): Creature {
  return spec.hands ?? usualHand();
}
