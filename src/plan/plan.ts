/** A deck plan, the same in every system. All places and sizes are in 5-foot squares. */
import { boundsOf, FEET_A_SQUARE, type Line, type Rect, type Square } from "../geometry/squares.ts";
import type { HullForm, WeaponLook, WeaponSize } from "../ship/profile.ts";

/** Clockwise from the bow, in the order of a grid's steps. */
export const FACINGS = ["fore", "starboard", "aft", "port"] as const;
export type Facing = (typeof FACINGS)[number];

// biome-ignore format: by the room they go in
export const FURNITURE = [
  "helm", "wheel", "mast", "capstan", "grating", "oars", "boat",
  "bunk", "bed", "hammock", "hammocks", "chest", "locker",
  "table", "bench", "chair", "desk", "shelves", "rug", "plant", "console",
  "stove", "counter", "crate", "barrel", "sacks", "rope", "shot",
] as const;
export type FurnitureId = (typeof FURNITURE)[number];

export interface Furniture extends Rect {
  readonly id: FurnitureId;
  readonly facing?: Facing;
}

// biome-ignore format: a short list
export const STATION_LOOKS = [
  "helm", "engine", "shields", "tanks", "gun", "missiles", "airlock", "sensors", "medical", "cargo", "console",
] as const;
export type StationLook = (typeof STATION_LOOKS)[number];

export interface Station extends Rect {
  readonly id: string;
  /** The side that its equipment stands on, unless `equipment` says where. */
  readonly facing?: Facing;
  /** Counted from the station's own corner, so that they move with it. */
  readonly equipment?: readonly Square[];
  readonly weapons?: readonly { readonly id: string; readonly count: number }[];
}

export interface PlacedWeapon extends Rect {
  readonly name: string;
  readonly look: WeaponLook;
  readonly size: WeaponSize;
  /** Degrees clockwise from the bow. */
  readonly bearing: number;
  readonly turret?: boolean;
}

/** Leads down to the same square of the next deck. */
export interface Stairs {
  readonly id: "stairs" | "hatch";
  readonly x: number;
  readonly y: number;
  /** The way one faces going down. */
  readonly facing?: Facing;
  /** A hatch is shut unless it says so. */
  readonly open?: boolean;
}

/** Names the room that holds its square. */
export interface RoomName {
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

export const QUARTER_TURNS = [0, 90, 180, 270] as const;

/** The GM's own art for a deck. The rectangle is what it covers once it is turned, and need not be of whole squares. */
export interface DeckPicture extends Rect {
  /** The picture's name. */
  readonly file: string;
  /** Degrees clockwise, in quarter turns. */
  readonly turn?: number;
}

export interface Deck {
  readonly deckName?: string;
  readonly deckPicture?: DeckPicture;
  /** Open to the sky, with a rail around it. */
  readonly weather?: boolean;
  /** Their union is the hull. */
  readonly chassis: readonly Rect[];
  readonly walls: readonly Line[];
  readonly doors: readonly Line[];
  /** Those of `doors` that stand open. */
  readonly openDoors: readonly Line[];
  /** A line is in the outer wall, and a square in the ceiling. */
  readonly entrances: readonly (Line | Square)[];
  readonly stairs: readonly Stairs[];
  readonly rooms: readonly RoomName[];
  readonly stations: readonly Station[];
  readonly furniture: readonly Furniture[];
  readonly weapons: readonly PlacedWeapon[];
}

/** What passing a shut door costs, beyond the step. */
export interface DoorCost {
  readonly feet: number;
  /** With this, only one can be opened in a turn. */
  readonly takes?: "action" | "bonus-action";
}

export const USUAL_DOOR_COST: DoorCost = { feet: FEET_A_SQUARE };

export interface Plan {
  /** Of a ship that was drawn under rules which say. */
  readonly doorCost?: DoorCost;
  /** The seed that it was generated from. */
  readonly seed?: number;
  /** The form that its hull was given, which may not be the ship's own. */
  readonly form?: HullForm;
  /** It was drawn from a length and beam that Keelson guessed. */
  readonly estimated?: boolean;
  /** From the top down. */
  readonly decks: readonly Deck[];
}

export const EMPTY_DECK: Deck = {
  chassis: [],
  walls: [],
  doors: [],
  openDoors: [],
  entrances: [],
  stairs: [],
  rooms: [],
  stations: [],
  furniture: [],
  weapons: [],
};

export const MOST_DECKS = 100;

export function sideEntrances({ entrances }: Deck): Line[] {
  return entrances.filter((entrance) => entrance.length === 4);
}

export function ceilingEntrances({ entrances }: Deck): Square[] {
  return entrances.filter((entrance) => entrance.length === 2);
}

export function planBounds({ decks }: Plan): Rect {
  return boundsOf(decks.flatMap(({ chassis }) => chassis));
}

export function deckTitle({ deckName }: Deck, index: number): string {
  return deckName || `Deck ${index + 1}`;
}

/** Degrees clockwise from the bow. */
export function bearingOf(facing: Facing = "fore"): number {
  return FACINGS.indexOf(facing) * 90;
}
