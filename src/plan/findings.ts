/** What can be wrong with a plan in any system. */

import type { Finding, Severity } from "../core/findings.ts";
import type { Path } from "../core/input-error.ts";
import { capitalised, counted, titleOf } from "../core/wording.ts";
import type { Region, Regions } from "../geometry/floor.ts";
import { besideLine, type Line, overlapOf, type Rect, rectOf } from "../geometry/squares.ts";
import { deckTitle } from "./plan.ts";
import { flood, misplacedIn, PIECE_LISTS, type PieceAt, roomNames, type Survey, type SurveyedDeck } from "./survey.ts";

export interface PlanFinding extends Finding {
  /** Counted from 0 at the top. */
  readonly deck: number;
  /** The squares at fault. */
  readonly areas: readonly Rect[];
}

export function isOnPlan(finding: Finding): finding is PlanFinding {
  return "areas" in finding;
}

/** A finding within one deck: its `cause` starts at that deck's fields. */
export type Fault = Omit<PlanFinding, "deck">;

/** Enough of one kind on one deck to show what is wrong, however many there are. */
const MOST_OF_A_KIND = 25;

function fault(id: string, severity: Severity, message: string, cause: Path, areas: readonly Rect[]): Fault {
  return { id, severity, message, cause, areas };
}

/** "the helm at 6, 1". */
export function showPiece({ deck, stations }: SurveyedDeck, { list, index }: PieceAt): string {
  const names = {
    stations: stations[index]?.kind.name,
    weapons: deck.weapons[index]?.name,
    furniture: deck.furniture[index]?.id,
  };
  const { x, y } = deck[list][index] as Rect;
  return `the ${names[list]?.toLowerCase()} at ${x}, ${y}`;
}

function sentence(words: string): string {
  return `${capitalised(words)}.`;
}

function misplacedPieces(surveyed: SurveyedDeck): Fault[] {
  const { deck, floor } = surveyed;
  return surveyed.misplaced.slice(0, MOST_OF_A_KIND).map(({ on, ...piece }) => {
    const { x, y, w, h } = deck[piece.list][piece.index] as Rect;
    const rect = { x, y, w, h };
    const cause = [piece.list, piece.index];
    const kind = piece.list === "stations" ? "station" : "piece";
    const severity = kind === "station" ? "error" : "warning";
    const name = showPiece(surveyed, piece);
    if (on) {
      const shared = overlapOf(rect, deck[on.list][on.index] as Rect) ?? rect;
      return fault(`${kind}-overlap`, severity, sentence(`${name} overlaps ${showPiece(surveyed, on)}`), cause, [
        shared,
      ]);
    }
    const nearHull = overlapOf(rect, floor.box);
    const areas = nearHull?.w === w && nearHull.h === h ? floor.rects((cell) => !floor.filled[cell], rect) : [rect];
    return fault(`${kind}-outside`, severity, sentence(`${name} is not wholly inside the chassis`), cause, areas);
  });
}

function dividedPieces(surveyed: SurveyedDeck): Fault[] {
  const { deck, floor, misplaced } = surveyed;
  return PIECE_LISTS.flatMap((list) => {
    const astray = misplacedIn(misplaced, list);
    const divided = [...deck[list].entries()].filter(([index, rect]) => !astray.has(index) && floor.isDivided(rect));
    return divided.slice(0, MOST_OF_A_KIND).map(([index, { x, y, w, h }]) => {
      const id = list === "stations" ? "station-across-wall" : "piece-across-wall";
      const message = sentence(`a wall or door runs through ${showPiece(surveyed, { list, index })}`);
      return fault(id, "warning", message, [list, index], [{ x, y, w, h }]);
    });
  });
}

/** Doors, entrances and stairs that are not where one can be used. */
function strayOpenings({ deck, floor }: SurveyedDeck, below: SurveyedDeck | undefined): Fault[] {
  const lies = (line: Line, squares: number): boolean =>
    floor.edges([line]).some((edge) => floor.squaresBeside(edge) === squares);
  const doors = deck.doors.flatMap((door, index) => {
    if (lies(door, 2)) return [];
    const message = `The door at ${door.join(", ")} is not between two squares of the ship. One in the outer wall is an entrance.`;
    return [fault("stray-door", "warning", message, ["doors", index], [besideLine(door)])];
  });
  const entrances = deck.entrances.flatMap((entrance, index) => {
    if (entrance.length === 2 ? floor.has(...entrance) : lies(entrance, 1)) return [];
    const area = entrance.length === 2 ? rectOf(entrance) : besideLine(entrance);
    const message = `The entrance at ${entrance.join(", ")} is not in the ship's outer wall or ceiling.`;
    return [fault("stray-entrance", "warning", message, ["entrances", index], [area])];
  });
  const stairs = deck.stairs.flatMap(({ id, x, y }, index) => {
    if (floor.has(x, y) && below?.floor.has(x, y)) return [];
    const message = `${titleOf(id)} at ${x}, ${y} must have a square of the ship both here and on the deck below.`;
    return [fault("stray-stairs", "warning", message, ["stairs", index], [rectOf([x, y])])];
  });
  return [doors, entrances, stairs].flatMap((faults) => faults.slice(0, MOST_OF_A_KIND));
}

function areasOf({ floor }: SurveyedDeck, regions: Regions, number: number): Rect[] {
  return floor.rects((cell) => regions.of[cell] === number, regions.all[number]?.bounds);
}

function outOfReach(surveyed: SurveyedDeck, reached: Uint8Array): Fault[] {
  const { floor, rooms, stations, misplaced } = surveyed;
  const entered = new Uint8Array(rooms.all.length);
  for (let cell = 0; cell < reached.length; cell++) if (reached[cell]) entered[rooms.of[cell] as number] = 1;
  const names = roomNames(surveyed);
  const shutRooms = [...entered.keys()].filter((room) => !entered[room]).slice(0, MOST_OF_A_KIND);
  const astray = misplacedIn(misplaced, "stations");
  const ofStations = stations.flatMap(({ x, y, w, h }, index) => {
    if (astray.has(index) || !floor.every({ x, y, w, h }, (cell) => !reached[cell])) return [];
    const message = sentence(`${showPiece(surveyed, { list: "stations", index })} cannot be reached from an entrance`);
    return [fault("unreachable-station", "warning", message, ["stations", index], [{ x, y, w, h }])];
  });
  const ofRooms = shutRooms.map((room) => {
    const name = names.has(room) ? `"${names.get(room)}"` : "The room";
    const message = `${name} at ${floor.square(rooms.all[room]?.first ?? 0).join(", ")} cannot be reached from an entrance.`;
    return fault("unreachable-room", "warning", message, ["doors"], areasOf(surveyed, rooms, room));
  });
  return [...ofStations, ...ofRooms];
}

/** The parts of the hull that are not joined to the largest, side by side or one above another. */
function loosePieces(survey: Survey): Fault[][] {
  const parts = survey.map(({ floor }) => floor.regions(() => true));
  const pieces = parts.map(({ all }) => all.map((region: Region) => ({ region, touching: new Set<object>() })));
  for (const [index, { floor }] of survey.slice(0, -1).entries()) {
    const below = survey[index + 1]?.floor;
    for (let cell = 0; below && cell < floor.filled.length; cell++) {
      if (!floor.filled[cell]) continue;
      const upper = pieces[index]?.[parts[index]?.of[cell] as number];
      const lower = pieces[index + 1]?.[parts[index + 1]?.of[below.cell(...floor.square(cell))] as number];
      if (lower) upper?.touching.add(lower);
      if (upper) lower?.touching.add(upper);
    }
  }
  const [largest] = pieces.flat().sort((one, other) => other.region.squares - one.region.squares);
  const joined = new Set(largest ? [largest] : []);
  for (const { touching } of joined) for (const piece of touching) joined.add(piece as NonNullable<typeof largest>);
  return survey.map((surveyed, index) => {
    const loose = [...(pieces[index]?.entries() ?? [])].filter(([, piece]) => !joined.has(piece));
    return loose.slice(0, MOST_OF_A_KIND).map(([number, { region }]) => {
      const at = surveyed.floor.square(region.first).join(", ");
      const message = `The chassis is in separate pieces: a piece of ${counted(region.squares, "square")} at ${at} shares no side with the rest.`;
      return fault(
        "separate-pieces",
        "error",
        message,
        ["chassis"],
        areasOf(surveyed, parts[index] as Regions, number),
      );
    });
  });
}

/** `pathTo` says where a deck stands in the ship's file. `more` gives the faults that a system's own rules find. */
export function planFindings(
  survey: Survey,
  pathTo: (deck: number) => Path,
  more: (surveyed: SurveyedDeck) => Fault[] = () => [],
): PlanFinding[] {
  const waysIn = survey.flatMap((surveyed, deck) => surveyed.waysIn.map((cell) => ({ deck, cell })));
  const reached = flood(survey, waysIn, { stoppedByDoors: false, stoppedByEquipment: true });
  const loose = loosePieces(survey);
  const findings = survey.flatMap((surveyed, deck) => {
    const faults = [
      ...(loose[deck] ?? []),
      ...misplacedPieces(surveyed),
      ...dividedPieces(surveyed),
      ...more(surveyed),
      ...strayOpenings(surveyed, survey[deck + 1]),
      ...(waysIn.length > 0 ? outOfReach(surveyed, reached[deck] as Uint8Array) : []),
    ];
    const where = survey.length > 1 ? `${deckTitle(surveyed.deck, deck)}: ` : "";
    return faults.map((each) => ({
      ...each,
      deck,
      message: where + each.message,
      cause: [...pathTo(deck), ...each.cause],
    }));
  });
  if (waysIn.length > 0) return findings;
  const noWayIn = fault("no-entrance", "warning", "The ship has no entrance.", [...pathTo(0), "entrances"], []);
  return [...findings, { ...noWayIn, deck: 0, fix: { label: "Add an entrance in the outer wall or the ceiling" } }];
}
