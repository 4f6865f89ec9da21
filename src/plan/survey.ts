/** Lays a plan out on grids, once, for the checks, the drawing and the overlays to read. */

import { InputError } from "../core/input-error.ts";
import { counted, titleOf } from "../core/wording.ts";
import { Floor, type Regions, SIDE } from "../geometry/floor.ts";
import { holds, type Line, type Rect, type Square } from "../geometry/squares.ts";
import { type EquipmentNeed, facingOf, placeEquipment } from "./equipment.ts";
import {
  ceilingEntrances,
  type Deck,
  type Facing,
  type Plan,
  type Station,
  type StationLook,
  sideEntrances,
} from "./plan.ts";

export const PIECE_LISTS = ["stations", "weapons", "furniture"] as const;
export type PieceList = (typeof PIECE_LISTS)[number];

export interface PieceAt {
  readonly list: PieceList;
  readonly index: number;
}

/** What a system's rules say of one station. */
export interface StationKind {
  readonly name: string;
  readonly look?: StationLook;
  readonly equipment: EquipmentNeed;
}

export interface SurveyedStation extends Rect {
  readonly kind: StationKind;
  readonly facing: Facing;
  /** In the deck's own coordinates. */
  readonly equipment: readonly Square[];
  readonly armed: boolean;
}

export interface SurveyedDeck {
  readonly deck: Deck;
  readonly floor: Floor;
  readonly rooms: Regions;
  readonly stations: readonly SurveyedStation[];
  /** For each cell, whether equipment stands there. */
  readonly blocked: Uint8Array;
  /** The lengths of outer wall that are entrances. */
  readonly gangways: readonly Line[];
  /** The cells that one steps into from outside. */
  readonly waysIn: readonly number[];
  /** Each is outside the hull, or `on` an earlier piece. */
  readonly misplaced: readonly (PieceAt & { readonly on?: PieceAt })[];
}

export type Survey = readonly SurveyedDeck[];

/** Every square is claimed once and a piece stops at its first clash, so even a heap of pieces takes linear time. */
function misplacedPieces(deck: Deck, floor: Floor): SurveyedDeck["misplaced"] {
  const pieces = PIECE_LISTS.flatMap((list) => deck[list].map((rect: Rect, index) => ({ list, index, rect })));
  const owners = new Int32Array(floor.filled.length);
  return pieces.flatMap(({ list, index, rect }, number) => {
    let owner = 0;
    const fits = floor.every(rect, (cell) => {
      owner = owners[cell] as number;
      // Furniture may stand in a station's space, and on a rug.
      const other = owner > 0 ? pieces[owner - 1] : undefined;
      const shares = list === "furniture" && other?.list === "stations";
      if (!floor.filled[cell] || (other && !shares)) return false;
      if (list !== "furniture" || deck.furniture[index]?.id !== "rug") owners[cell] = number + 1;
      return true;
    });
    return fits ? [] : [{ list, index, on: pieces[owner - 1] }];
  });
}

/** The indexes of one list's pieces that are misplaced. */
export function misplacedIn(misplaced: SurveyedDeck["misplaced"], list: PieceList): Set<number> {
  return new Set(misplaced.filter((piece) => piece.list === list).map(({ index }) => index));
}

function surveyDeck(deck: Deck, above: Deck | undefined, kindOf: (station: Station) => StationKind): SurveyedDeck {
  const floor = new Floor(deck.chassis);
  floor.build(deck.walls, SIDE.wall);
  floor.build(deck.doors, SIDE.door);
  floor.build(deck.openDoors, SIDE.openDoor, SIDE.door);
  const gangways = floor.edges(sideEntrances(deck)).filter((edge) => floor.squaresBeside(edge) === 1);
  const waysIn = [
    ...gangways.flatMap((edge) => floor.cellsBeside(edge)),
    ...ceilingEntrances(deck).map((square) => floor.cell(...square)),
  ].filter((cell) => floor.filled[cell]);

  const blocked = new Uint8Array(floor.filled.length);
  const doorways = new Uint8Array(floor.filled.length);
  const landings = [...deck.stairs, ...(above?.stairs ?? [])].map(({ x, y }) => floor.cell(x, y));
  const byDoors = floor.edges(deck.doors).flatMap((edge) => floor.cellsBeside(edge));
  for (const cell of [...waysIn, ...landings, ...byDoors]) doorways[cell] = 1;

  const misplaced = misplacedPieces(deck, floor);
  const astray = misplacedIn(misplaced, "stations");
  const stations = deck.stations.map((station, index): SurveyedStation => {
    const { x, y, w, h } = station;
    const facing = astray.has(index) ? (station.facing ?? "fore") : facingOf(floor, station);
    const placed = { x, y, w, h, facing, kind: kindOf(station), armed: Boolean(station.weapons?.length) };
    if (astray.has(index)) return { ...placed, equipment: [] };
    const given = station.equipment?.map(([dx, dy]): Square => [x + dx, y + dy]).filter((at) => holds(station, at));
    for (const square of given ?? []) blocked[floor.cell(...square)] = 1;
    const equipment = given ?? placeEquipment(floor, placed, placed.kind.equipment, { blocked, doorways });
    return { ...placed, equipment };
  });
  return { deck, floor, rooms: floor.rooms(), stations, blocked, gangways, waysIn, misplaced };
}

export function surveyPlan(
  { decks }: Plan,
  kindOf: (station: Station) => StationKind = ({ id }) => ({ name: titleOf(id), equipment: { squares: 0 } }),
): Survey {
  return decks.map((deck, index) => surveyDeck(deck, decks[index - 1], kindOf));
}

/** `index` counts from 0. Throws an InputError if there is no such deck. */
export function deckIn(survey: Survey, index: number): SurveyedDeck {
  const surveyed = survey[index];
  if (surveyed) return surveyed;
  throw new InputError(`There is no deck ${index + 1}: this ship has ${counted(survey.length, "deck")}.`);
}

export function squareCount(survey: Survey): number {
  return survey.reduce((sum, { floor }) => sum + floor.count, 0);
}

/** The numbers of a weather deck's rooms that lie under the sky: those that a gangway opens into, or else the largest. */
export function openRooms({ deck, rooms, waysIn }: SurveyedDeck): Set<number | undefined> {
  if (!deck.weather) return new Set();
  if (waysIn.length > 0) return new Set(waysIn.map((cell) => rooms.of[cell]));
  const sizes = rooms.all.map(({ squares }) => squares);
  return new Set([sizes.indexOf(sizes.reduce((most, size) => Math.max(most, size), 0))]);
}

/** The names given to a deck's rooms, by each room's number. */
export function roomNames({ deck, floor, rooms }: SurveyedDeck): Map<number, string> {
  return new Map(deck.rooms.map(({ name, x, y }) => [rooms.of[floor.cell(x, y)] as number, name]));
}

export interface Place {
  /** Counted from 0 at the top. */
  readonly deck: number;
  readonly cell: number;
}

export interface Stairway extends Place {
  readonly shut: boolean;
}

/** For each deck, where the stairs and hatches in a cell lead. Those that end outside the hull lead nowhere. */
export function stairways(survey: Survey): Map<number, Stairway[]>[] {
  const ways = survey.map(() => new Map<number, Stairway[]>());
  const join = (from: Place, to: Stairway): void => {
    const known = ways[from.deck]?.get(from.cell) ?? [];
    ways[from.deck]?.set(from.cell, [...known.filter(({ deck }) => deck !== to.deck), to]);
  };
  for (const [index, { deck, floor }] of survey.entries()) {
    const below = survey[index + 1]?.floor;
    for (const { id, x, y, open } of deck.stairs) {
      if (!floor.has(x, y) || !below?.has(x, y)) continue;
      const shut = id === "hatch" && !open;
      const top = { deck: index, cell: floor.cell(x, y), shut };
      const foot = { deck: index + 1, cell: below.cell(x, y), shut };
      join(top, foot);
      join(foot, top);
    }
  }
  return ways;
}

export interface Passage {
  /** Shut doors and hatches stop it. */
  readonly stoppedByDoors: boolean;
  readonly stoppedByEquipment: boolean;
}

/** For each deck and cell, whether something that sets out from `starts` gets there. */
export function flood(survey: Survey, starts: readonly Place[], passage: Passage): Uint8Array[] {
  const reached = survey.map(({ floor }) => new Uint8Array(floor.filled.length));
  const ways = stairways(survey);
  const waiting = [...starts];
  for (let start = waiting.pop(); start; start = waiting.pop()) {
    const { floor, blocked } = survey[start.deck] as SurveyedDeck;
    const seen = reached[start.deck] as Uint8Array;
    const exits = ways[start.deck];
    const cells: number[] = [];
    const enter = (cell: number): void => {
      if (seen[cell] || (passage.stoppedByEquipment && blocked[cell])) return;
      seen[cell] = 1;
      cells.push(cell);
    };
    enter(start.cell);
    for (let cell = cells.pop(); cell !== undefined; cell = cells.pop()) {
      for (const step of floor.steps) {
        const side = floor.side(cell, step);
        if (side !== SIDE.wall && !(passage.stoppedByDoors && side === SIDE.door)) enter(cell + step);
      }
      const onward = exits?.get(cell);
      if (onward) waiting.push(...onward.filter(({ shut }) => !(passage.stoppedByDoors && shut)));
    }
  }
  return reached;
}
