/** Drawing by keyboard: a cursor stands in for the pointer. */
import type { KeyboardEvent } from "react";
import { squareAt } from "../../decks/stroke.ts";
import type { Point } from "../../geometry/outline.ts";
import { boundsOf, type Square } from "../../geometry/squares.ts";
import { FACINGS } from "../../plan/plan.ts";
import { type Board, type BoardState, shownOf, surveyedOf } from "./board.ts";
import {
  beginPaste,
  copySelected,
  deleteSelected,
  growSelected,
  rotateSelected,
  showDeck,
  takeUp,
  toggleMirroring,
} from "./commands.ts";
import { describeSquare } from "./describe.ts";
import { beginStroke, cancelStroke, endStroke, pointAt, stockInHand } from "./gesture.ts";
import { stockOf } from "./stock.ts";
import { TOOLS, toolsFor } from "./tools.ts";

/** In the order of FACINGS. */
const ARROWS = new Map<string, Square>([
  ["arrowright", [1, 0]],
  ["arrowdown", [0, 1]],
  ["arrowleft", [-1, 0]],
  ["arrowup", [0, -1]],
]);

export const KEYS = [
  ["Arrows", "Move the cursor"],
  ["Enter or Space", "Click, or start and end a drag"],
  ["Escape", "Give up the drag, the selection or the overlay"],
  ["R", "Rotate. With a door tool, point at the next side"],
  ["[ and ]", "Choose another station, weapon or piece of furniture"],
  ["Shift + arrows", "Resize the selected piece"],
  ["Ctrl + C, X, V", "Copy, cut and paste"],
  ["Delete", "Delete the selection"],
  ["M", "Mirror while drawing"],
  ["Page Up, Page Down", "Change decks"],
  ["+, − and 0", "Zoom in, out and to fit"],
] as const;

function cursorOf(state: BoardState): Square {
  const { x, y } = boundsOf(surveyedOf(state).deck.chassis);
  return state.cursor ?? (state.pointer ? squareAt(state.pointer) : [x, y]);
}

function aimOf(state: BoardState): Point {
  const [x, y] = cursorOf(state);
  const { aim } = TOOLS[state.tool];
  const [dx, dy] = (aim === "side" && [...ARROWS.values()][state.turns]) || [0, 0];
  return aim === "corner" ? [x, y] : [x + 0.5 + 0.4 * dx, y + 0.5 + 0.4 * dy];
}

function moveCursor(board: Board, [dx, dy]: Square): void {
  const [x, y] = cursorOf(board.getState());
  const cursor: Square = [x + dx, y + dy];
  board.setState({ cursor });
  pointAt(board, aimOf(board.getState()));
  const state = board.getState();
  board.setState({ said: describeSquare(shownOf(state).chart.survey[state.deck] ?? surveyedOf(state), cursor) });
}

function press(board: Board): void {
  const state = board.getState();
  board.setState({ cursor: cursorOf(state) });
  if (!state.stroke) beginStroke(board, aimOf(state));
  if (state.stroke || !TOOLS[state.tool].drags) endStroke(board);
  else board.setState({ said: `Started at ${cursorOf(state).join(", ")}. Move if you wish, then press Enter again.` });
}

function giveUp(board: Board): void {
  const { stroke, selection, overlay, tool } = board.getState();
  if (stroke) cancelStroke(board);
  else if (selection) board.setState({ selection: undefined });
  else if (overlay) board.setState({ overlay: undefined });
  else if (tool !== "select") takeUp(board, "select");
  if (stroke || selection || overlay) board.setState({ said: "Cancelled." });
}

function turn(board: Board): void {
  const { tool, turns } = board.getState();
  const next = (turns + 1) % 4;
  if (tool === "select") rotateSelected(board);
  else board.setState({ turns: next, said: `Towards ${FACINGS[next]}.` });
}

function chooseStock(board: Board, step: number): void {
  const { kept, tool, stocked } = board.getState();
  const { places } = TOOLS[tool];
  const count = places ? stockOf(kept.ship, kept.chart, places).length : 0;
  if (count === 0) return;
  board.setState({ stocked: (stocked + step + count) % count, turns: 0 });
  board.setState((state) => ({ said: `${stockInHand(state)?.name}.` }));
}

function cut(board: Board): void {
  copySelected(board);
  deleteSelected(board);
}

type Command = (board: Board) => void;

const WITH_CONTROL = new Map<string, Command>(Object.entries({ c: copySelected, x: cut, v: beginPaste }));
const PLAIN = new Map<string, Command>(
  Object.entries({
    enter: press,
    " ": press,
    escape: giveUp,
    r: turn,
    m: toggleMirroring,
    delete: deleteSelected,
    backspace: deleteSelected,
    "[": (board: Board) => chooseStock(board, -1),
    "]": (board: Board) => chooseStock(board, 1),
    pageup: (board: Board) => showDeck(board, board.getState().deck - 1),
    pagedown: (board: Board) => showDeck(board, board.getState().deck + 1),
  }),
);

function commandFor({ kept }: BoardState, event: KeyboardEvent): Command | undefined {
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return WITH_CONTROL.get(key);
  const arrow = ARROWS.get(key);
  if (arrow) return (board) => (event.shiftKey ? growSelected(board, ...arrow) : moveCursor(board, arrow));
  const tool = toolsFor(kept.ship).find((id) => TOOLS[id].key === key);
  return tool ? (board) => takeUp(board, tool) : PLAIN.get(key);
}

export function onKey(board: Board, event: KeyboardEvent): void {
  const command = commandFor(board.getState(), event);
  if (!command) return;
  event.preventDefault();
  command(board);
  const state = board.getState();
  if (state.cursor && !state.stroke) pointAt(board, aimOf(state));
}

/** Shortcuts go on working after a button beside the plan was pressed. Keys that such controls use stay theirs. */
export function onKeyNearby(board: Board, event: KeyboardEvent): void {
  const target = event.target as Element;
  const isNearby = event.currentTarget.contains(target) && target.matches("button, [type=radio]");
  if (isNearby && /^(\S|Delete|Escape)$/.test(event.key)) onKey(board, event);
}
