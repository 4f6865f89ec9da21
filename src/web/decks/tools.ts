/** The drawing tools: what each marks with a stroke, and what it does to a deck there. */

import {
  Armchair,
  BrickWall,
  Brush,
  CircleArrowOutDownLeft,
  ClipboardPaste,
  Cog,
  Crosshair,
  DoorClosed,
  DoorOpen,
  Eraser,
  Flame,
  Footprints,
  Hand,
  type LucideIcon,
  MousePointer2,
  Move,
  Scissors,
  SquareArrowDown,
  SquareDashed,
  Tag,
  WavesLadder,
} from "lucide-react";
import { pasteArea } from "../../decks/edit-areas.ts";
import { moveEquipment, type Piece, placePiece } from "../../decks/edit-pieces.ts";
import {
  addWall,
  eraseHull,
  paintHull,
  removeWall,
  swingDoor,
  swingHatch,
  toggleCeilingEntrance,
  toggleDoor,
  toggleStairs,
} from "../../decks/edit-structure.ts";
import { edgeNear, lineOf, runOf, type Stroke, spanOf, squareAt, trailOf } from "../../decks/stroke.ts";
import { areaOf, boundsOf, type Rect, rectOf } from "../../geometry/squares.ts";
import type { Deck } from "../../plan/plan.ts";
import { PIECE_LISTS, type PieceList, type SurveyedDeck } from "../../plan/survey.ts";
import { isDrawn } from "../../registry/ships.ts";
import type { Ship } from "../../registry/systems.ts";

/** What a tool has to work with. */
export interface InHand {
  readonly surveyed: SurveyedDeck;
  readonly piece?: Piece;
  readonly copied?: Deck;
}

interface Tool {
  readonly name: string;
  readonly icon: LucideIcon;
  readonly key?: string;
  readonly hint: string;
  /** It is offered only where the plan is the design, or only where it is not. */
  readonly drawn?: boolean;
  /** What the keyboard's cursor points at, if not a square. */
  readonly aim?: "corner" | "side";
  /** A stroke has a start and an end. Otherwise only the point where it ends counts. */
  readonly drags?: boolean;
  readonly removes?: boolean;
  /** It repeats itself across the keel, while mirroring is on. */
  readonly mirrors?: boolean;
  readonly places?: PieceList;
  marks(stroke: Stroke, hand: InHand): Rect[];
  apply?(deck: Deck, marks: readonly [Rect, ...Rect[]], hand: InHand): Deck;
}

const square = ({ to }: Stroke): Rect[] => [rectOf(squareAt(to))];
const span = (stroke: Stroke): Rect[] => [spanOf(stroke)];
const run = (stroke: Stroke): Rect[] => [runOf(stroke)];

/** A click gives a piece its usual size, and a drag the size that was dragged out. */
function placing(list: PieceList): Pick<Tool, "places" | "drags" | "mirrors" | "marks" | "apply"> {
  return {
    places: list,
    drags: true,
    mirrors: true,
    marks(stroke, { piece }): Rect[] {
      const area = spanOf(stroke);
      return piece ? [areaOf(area) > 1 ? area : { ...area, w: piece.w, h: piece.h }] : [];
    },
    apply: (deck, [rect], { piece }) => (piece ? placePiece(deck, list, { ...piece, ...rect }) : deck),
  };
}

// biome-ignore format: a table
const TABLE = {
  select: {
    name: "Select", icon: MousePointer2, key: "v", drags: true, marks: square,
    hint: "Drag a piece to move it, and its corners to resize it. Drag from an empty square to select an area.",
  },
  pan: {
    name: "Pan", icon: Hand, key: "p", marks: () => [],
    hint: "Drag to move the view. With any tool, so do the right and middle buttons, and two fingers.",
  },
  hull: {
    name: "Hull", icon: SquareDashed, key: "h", drags: true, mirrors: true, marks: span,
    hint: "Drag out a rectangle of hull.",
    apply: (deck, marks) => paintHull(deck, ...marks),
  },
  brush: {
    name: "Paint", icon: Brush, key: "b", drags: true, mirrors: true, marks: trailOf,
    hint: "Paint hull, square by square.",
    apply: (deck, marks) => paintHull(deck, ...marks),
  },
  erase: {
    name: "Erase", icon: Eraser, key: "e", drags: true, mirrors: true, removes: true, marks: span,
    hint: "Drag over hull to erase it. Whatever stood there stays, until you move or delete it.",
    apply: (deck, [area]) => eraseHull(deck, area),
  },
  wall: {
    name: "Wall", icon: BrickWall, key: "w", aim: "corner", drags: true, mirrors: true, marks: run,
    hint: "Drag along a grid line, from corner to corner.",
    apply: (deck, [line]) => addWall(deck, lineOf(line)),
  },
  unwall: {
    name: "Cut wall", icon: Scissors, key: "x", aim: "corner", drags: true, mirrors: true, removes: true, marks: run,
    hint: "Drag along a wall to take it out, with its doors.",
    apply: (deck, [line]) => removeWall(deck, lineOf(line)),
  },
  door: {
    name: "Door", icon: DoorClosed, key: "d", aim: "side", mirrors: true, marks: ({ to }) => [edgeNear(to)],
    hint: "Click the side of a square to add a door or take it away. In the outer wall it is an entrance.",
    apply: (deck, [edge]) => toggleDoor(deck, lineOf(edge)),
  },
  swing: {
    name: "Open, shut", icon: DoorOpen, key: "o", aim: "side",
    hint: "Click a door or a hatch to open or shut it.",
    marks({ to }, { surveyed: { deck } }): Rect[] {
      const [x, y] = squareAt(to);
      const onHatch = deck.stairs.some((each) => each.id === "hatch" && each.x === x && each.y === y);
      return [onHatch && swingDoor(deck, lineOf(edgeNear(to))) === deck ? rectOf([x, y]) : edgeNear(to)];
    },
    apply: (deck, [mark]) => (areaOf(mark) > 0 ? swingHatch(deck, [mark.x, mark.y]) : swingDoor(deck, lineOf(mark))),
  },
  ceiling: {
    name: "Ceiling", icon: CircleArrowOutDownLeft, key: "c", mirrors: true, marks: square,
    hint: "Click a square to add an entrance in its ceiling, or to take it away.",
    apply: (deck, [{ x, y }]) => toggleCeilingEntrance(deck, [x, y]),
  },
  stairs: {
    name: "Stairs", icon: WavesLadder, key: "t", mirrors: true, marks: square,
    hint: "Click a square to add stairs down to the next deck, or to take them away.",
    apply: (deck, [{ x, y }]) => toggleStairs(deck, { id: "stairs", x, y }),
  },
  hatch: {
    name: "Hatch", icon: SquareArrowDown, key: "y", mirrors: true, marks: square,
    hint: "Click a square to add a hatch down to the next deck, or to take it away.",
    apply: (deck, [{ x, y }]) => toggleStairs(deck, { id: "hatch", x, y }),
  },
  station: {
    name: "Station", icon: Cog, key: "s", drawn: true, ...placing("stations"),
    hint: "Click to install it at its least size, or drag out a larger one.",
  },
  equipment: {
    name: "Equipment", icon: Move, key: "q", drawn: true, drags: true,
    hint: "Drag a square of equipment to an empty square of the same station.",
    marks: ({ from, to }) => [from, to].map((point) => rectOf(squareAt(point))),
    apply: (_deck, [from, to = from], { surveyed }) => moveEquipment(surveyed, [from.x, from.y], [to.x, to.y]),
  },
  weapon: {
    name: "Weapon", icon: Crosshair, key: "g", drawn: false, ...placing("weapons"),
    hint: "Click to place one of the ship's weapons. They are bought on the Design tab.",
  },
  furniture: {
    name: "Furniture", icon: Armchair, key: "f", ...placing("furniture"),
    hint: "Click to place it, or drag out its size.",
  },
  name: { name: "Name", icon: Tag, key: "n", marks: square, hint: "Click a room to name it." },
  walk: {
    name: "Walk", icon: Footprints, key: "k", marks: square,
    hint: "Click a square to see how far a character walks from it in a turn, doors counted.",
  },
  spread: {
    name: "Fire", icon: Flame, key: "i", marks: square,
    hint: "Click a square to see what a fire or a breach there reaches, with the doors as they stand.",
  },
  paste: {
    name: "Paste", icon: ClipboardPaste,
    hint: "Click where the copy is to go. Pieces are left out where others already stand.",
    marks({ to }, { copied }): Rect[] {
      const [x, y] = squareAt(to);
      const parts: Rect[] = copied ? [...copied.chassis, ...PIECE_LISTS.flatMap((list): readonly Rect[] => copied[list])] : [];
      return [boundsOf([rectOf([0, 0]), ...parts])].map(({ w, h }) => ({ x, y, w, h }));
    },
    apply: (deck, [{ x, y }], { copied }) => (copied ? pasteArea(deck, copied, [x, y]) : deck),
  },
} satisfies Record<string, Tool>;

export type ToolId = keyof typeof TABLE;
export const TOOLS: Readonly<Record<ToolId, Tool>> = TABLE;

/** Those in the rail, which are those with a key. */
export function toolsFor(ship: Ship): ToolId[] {
  return (Object.keys(TOOLS) as ToolId[]).filter((id) => TOOLS[id].key && TOOLS[id].drawn !== !isDrawn(ship));
}
