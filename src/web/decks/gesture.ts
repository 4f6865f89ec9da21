/** A stroke from its start to its end, whether by mouse, finger or keyboard. */
import { type Piece, rotated } from "../../decks/edit-pieces.ts";
import { withDeck } from "../../decks/edit-structure.ts";
import { extentOf, grab, type Selection } from "../../decks/selection.ts";
import { chartOf, withPlan } from "../../decks/ship-plan.ts";
import { acrossKeel, type Stroke, squareAt } from "../../decks/stroke.ts";
import { mirrored } from "../../decks/transform.ts";
import type { Point } from "../../geometry/outline.ts";
import { overlapOf, type Rect } from "../../geometry/squares.ts";
import { type Deck, EMPTY_DECK } from "../../plan/plan.ts";
import { evaluateShip } from "../../registry/ships.ts";
import { unlessRefused } from "../kit/unless-refused.ts";
import { type Board, type BoardState, surveyedOf } from "./board.ts";
import { changeDeck, takeUp } from "./commands.ts";
import { describeMark, describeSelection } from "./describe.ts";
import { type Stocked, stockOf } from "./stock.ts";
import { type InHand, TOOLS } from "./tools.ts";

export function stockInHand({ kept, tool, stocked }: BoardState): Stocked | undefined {
  const { places } = TOOLS[tool];
  return places && stockOf(kept.ship, kept.chart, places)[stocked];
}

function handOf(state: BoardState): InHand {
  let piece = stockInHand(state)?.piece;
  for (let turn = 0; piece && turn < state.turns; turn++) piece = rotated(piece);
  return { surveyed: surveyedOf(state), piece, copied: state.copied };
}

/** What a stroke marks, and then its mirror image unless that would undo it or stand on it. */
export function marksOf(state: BoardState, stroke: Stroke): Rect[][] {
  const { keel } = state;
  const tool = TOOLS[state.tool];
  const marks = tool.marks(stroke, handOf(state));
  if (keel === undefined || !tool.mirrors || !marks[0]) return [marks];
  const images = marks.map((mark) => acrossKeel(mark, keel));
  const clashes = tool.places
    ? overlapOf(marks[0], images[0] as Rect)
    : marks.every(({ y }, at) => y === images[at]?.y);
  return clashes ? [marks] : [marks, images];
}

function outcomeOf(state: BoardState, stroke: Stroke): { deck: Deck; selection?: Selection } {
  const hand = handOf(state);
  const { apply, places } = TOOLS[state.tool];
  let { deck } = hand.surveyed;
  if (state.tool === "select") return grab(deck, state.selection, stroke);
  const image: Piece | undefined =
    places && hand.piece && mirrored({ ...EMPTY_DECK, [places]: [hand.piece] }, 0)[places][0];
  for (const [side, [first, ...rest]] of marksOf(state, stroke).entries())
    if (first && apply) deck = apply(deck, [first, ...rest], side === 0 ? hand : { ...hand, piece: image });
  const selection = places && hand.piece && { list: places, index: hand.surveyed.deck[places].length };
  return { deck, selection };
}

function follow(board: Board, stroke: Stroke): void {
  const state = board.getState();
  const { ship, chart } = state.kept;
  const draft = unlessRefused(() => {
    const { deck, selection } = outcomeOf(state, stroke);
    if (deck === surveyedOf(state).deck) return { ...state.kept, selection };
    const drafted = withPlan(ship, withDeck(chart.plan, state.deck, deck));
    return { ship: drafted, sheet: evaluateShip(drafted), chart: chartOf(drafted), selection };
  });
  board.setState({ stroke, pointer: stroke.to, draft: typeof draft === "string" ? undefined : draft });
}

export function beginStroke(board: Board, at: Point): void {
  const stroke = { from: at, to: at };
  if (TOOLS[board.getState().tool].drags) follow(board, stroke);
  else board.setState({ stroke, pointer: at });
}

/** No dragged mark changes until the pointer crosses a grid line or the middle of a square. */
function quarterAt([x, y]: Point): string {
  return String(squareAt([2 * x, 2 * y]));
}

export function pointAt(board: Board, to: Point): void {
  const { stroke, tool } = board.getState();
  if (!stroke) board.setState({ pointer: to });
  else if (!TOOLS[tool].drags) board.setState({ pointer: to, stroke: { from: to, to } });
  else if (quarterAt(to) !== quarterAt(stroke.to))
    follow(board, { from: stroke.from, via: [...(stroke.via ?? []), stroke.to], to });
}

export function cancelStroke(board: Board): void {
  board.setState({ stroke: undefined, draft: undefined });
}

function endSelecting(board: Board, state: BoardState, stroke: Stroke): void {
  const { deck, selection } = outcomeOf(state, stroke);
  const rect = extentOf(deck, selection);
  if (rect && changeDeck(board, () => deck, `Now ${describeMark(rect)}`, selection)) return;
  const said = selection ? `Selected ${describeSelection(surveyedOf(state), selection)}.` : "Nothing is selected.";
  board.setState({ selection, said });
}

export function endStroke(board: Board): void {
  const state = board.getState();
  const { stroke, tool, deck } = state;
  if (!stroke) return;
  cancelStroke(board);
  const square = squareAt(stroke.to);
  if (tool === "select") endSelecting(board, state, stroke);
  else if (tool === "walk" || tool === "spread") board.setState({ overlay: { kind: tool, deck, from: square } });
  else if (tool === "name")
    board.setState(surveyedOf(state).floor.has(...square) ? { naming: square } : { said: "There is no room here." });
  else {
    const mark = marksOf(state, stroke)[0]?.at(-1);
    if (!mark) return;
    const what = `${stockInHand(state)?.name ?? TOOLS[tool].name} ${describeMark(mark)}`;
    if (tool === "paste") takeUp(board, "select");
    if (changeDeck(board, () => outcomeOf(state, stroke).deck, what) && TOOLS[tool].places)
      board.setState({ selection: outcomeOf(state, stroke).selection });
  }
}
