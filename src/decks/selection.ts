/** Picking things up: a piece, or an area with all that is in it. */
import { areaOf, boundsOf, type Rect, type Square } from "../geometry/squares.ts";
import { type Deck, EMPTY_DECK } from "../plan/plan.ts";
import type { PieceAt } from "../plan/survey.ts";
import { clearArea, copyArea } from "./edit-areas.ts";
import { movePiece, pieceAt, removePiece, resizePiece } from "./edit-pieces.ts";
import { cornerNear, type Stroke, spanOf, squareAt } from "./stroke.ts";

export type Selection = PieceAt | Rect;

export function isPiece(selection: Selection | undefined): selection is PieceAt {
  return selection !== undefined && "list" in selection;
}

export function extentOf(deck: Deck, selection: Selection | undefined): Rect | undefined {
  return isPiece(selection) ? deck[selection.list][selection.index] : selection;
}

/** Clockwise, so that each is two places from its opposite. */
export function cornersOf({ x, y, w, h }: Rect): Square[] {
  return [
    [x, y],
    [x + w, y],
    [x + w, y + h],
    [x, y + h],
  ];
}

/** How near a corner, in squares, a stroke must start to take hold of it. */
const GRIP = 0.3;

/** A stroke resizes the selected piece by a corner, or moves the piece that it starts on, or else selects an area. */
export function grab(
  deck: Deck,
  selected: Selection | undefined,
  stroke: Stroke,
): { deck: Deck; selection?: Selection } {
  const { from, to } = stroke;
  const held = isPiece(selected) ? extentOf(deck, selected) : undefined;
  const corners = held ? cornersOf(held) : [];
  const gripped = corners.findIndex(([x, y]) => Math.hypot(x - from[0], y - from[1]) <= GRIP);
  if (isPiece(selected) && gripped >= 0) {
    const ends = [corners[(gripped + 2) % 4] as Square, cornerNear(to)];
    const size = boundsOf(ends.map(([x, y]) => ({ x, y, w: 0, h: 0 })));
    return {
      deck: areaOf(size) > 0 ? resizePiece(deck, selected, size) : smallest(deck, selected, size, gripped),
      selection: selected,
    };
  }
  const start = squareAt(from);
  const end = squareAt(to);
  const at = pieceAt(deck, start);
  const piece = extentOf(deck, at);
  if (at && piece)
    return { deck: movePiece(deck, at, [piece.x + end[0] - start[0], piece.y + end[1] - start[1]]), selection: at };
  const area = spanOf(stroke);
  return { deck, selection: areaOf(area) > 1 ? area : undefined };
}

/** A piece squeezed flat keeps one square, on the side of the fixed corner where it stood. */
function smallest(deck: Deck, at: PieceAt, { x, y, w, h }: Rect, gripped: number): Deck {
  const aft = gripped === 0 || gripped === 3;
  const port = gripped <= 1;
  return resizePiece(deck, at, { x: w === 0 && aft ? x - 1 : x, y: h === 0 && port ? y - 1 : y, w, h });
}

export function copySelection(deck: Deck, selection: Selection): Deck {
  if (!isPiece(selection)) return copyArea(deck, selection);
  return { ...EMPTY_DECK, [selection.list]: [{ ...deck[selection.list][selection.index], x: 0, y: 0 }] };
}

export function deleteSelection(deck: Deck, selection: Selection): Deck {
  return isPiece(selection) ? removePiece(deck, selection) : clearArea(deck, selection);
}
