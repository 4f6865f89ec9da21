/** What the buttons and the keys do. Each change is one undo step, and is announced. */
import { keelOf, mirrorAcrossKeel } from "../../decks/edit-areas.ts";
import { resizePiece, rotatePiece } from "../../decks/edit-pieces.ts";
import { addDeck, removeDeck, restoreDeck, withDeck } from "../../decks/edit-structure.ts";
import { copySelection, deleteSelection, extentOf, isPiece, type Selection } from "../../decks/selection.ts";
import { planOf, withPlan } from "../../decks/ship-plan.ts";
import { type Deck, deckTitle, type Plan } from "../../plan/plan.ts";
import { ownPlanOf } from "../../registry/ships.ts";
import type { Ship } from "../../registry/systems.ts";
import { becoming } from "../form/field.ts";
import { toast } from "../kit/toast.ts";
import { unlessRefused } from "../kit/unless-refused.ts";
import type { Editor } from "../shipyard/editor.ts";
import { type Board, surveyedOf } from "./board.ts";
import { describeSelection, describeSheet } from "./describe.ts";
import { TOOLS, type ToolId } from "./tools.ts";

/** Says whether the ship changed. */
export function changePlan(board: Board, change: (plan: Plan) => Plan, what: string): boolean {
  const { editor, kept } = board.getState();
  const ship = unlessRefused(() => withPlan(kept.ship, change(kept.chart.plan)));
  const refusal = typeof ship === "string" ? ship : editor.getState().edit(becoming(ship), "plan");
  editor.getState().endGesture();
  if (refusal) toast(refusal);
  const now = board.getState().kept;
  board.setState({ said: refusal ?? (now === kept ? "Nothing changed." : `${what}. ${describeSheet(now.sheet)}`) });
  return now !== kept;
}

export function changeDeck(board: Board, change: (deck: Deck) => Deck, what: string, selection?: Selection): boolean {
  const state = board.getState();
  const changed = changePlan(board, (plan) => withDeck(plan, state.deck, change(surveyedOf(state).deck)), what);
  board.setState({ selection });
  return changed;
}

export function takeUp(board: Board, tool: ToolId): void {
  const { name, hint } = TOOLS[tool];
  const selection = tool === "select" ? board.getState().selection : undefined;
  board.setState({
    tool,
    selection,
    stocked: 0,
    turns: 0,
    stroke: undefined,
    draft: undefined,
    said: `${name}. ${hint}`,
  });
}

export function showDeck(board: Board, deck: number): void {
  const shown = board.getState().kept.chart.plan.decks[deck];
  if (shown)
    board.setState({ deck, selection: undefined, stroke: undefined, draft: undefined, said: deckTitle(shown, deck) });
}

export function addDeckBelow(board: Board): void {
  if (changePlan(board, addDeck, "Added a deck"))
    board.setState(({ kept }) => ({ deck: kept.chart.survey.length - 1 }));
}

export function renameDeck(board: Board, name: string): void {
  const state = board.getState();
  const { ship, chart } = state.kept;
  const plan = withDeck(chart.plan, state.deck, { ...surveyedOf(state).deck, deckName: name || undefined });
  const refusal = state.editor.getState().edit(becoming(withPlan(ship, plan)), `deck name ${state.deck}`);
  if (refusal) toast(refusal);
}

/** It asks the editor, since the board may have been left for another tab by now. */
function putBack(editor: Editor, before: Plan, deck: number): void {
  const { value: ship, edit } = editor.getState();
  const plan = ownPlanOf(ship);
  const refusal = edit(becoming(withPlan(ship, plan ? restoreDeck(plan, before, deck) : before)));
  if (refusal) toast(refusal);
}

export function removeShownDeck(board: Board): void {
  const { deck, editor, kept } = board.getState();
  const what = kept.chart.survey.length > 1 ? "Removed the deck" : "Cleared the deck";
  if (!changePlan(board, (plan) => removeDeck(plan, deck), what)) return;
  toast(`${what}.`, { label: "Put it back", run: () => putBack(editor, kept.chart.plan, deck) });
  if (kept.chart.survey.length === 1) board.setState({ tool: "hull" });
}

export function takeMap(board: Board, mapped: Ship, deck: number): void {
  if (changePlan(board, () => planOf(mapped), "Took the deck from a map"))
    board.setState(({ redrawn }) => ({ deck, redrawn: redrawn + 1, overlay: undefined, keel: undefined }));
}

export function removePicture(board: Board): void {
  changeDeck(board, (deck) => ({ ...deck, deckPicture: undefined }), "Removed the picture");
}

export function mirrorDeck(board: Board): void {
  changeDeck(board, (deck) => mirrorAcrossKeel(deck, board.getState().keel), "Mirrored across the keel");
}

export function toggleMirroring(board: Board): void {
  const state = board.getState();
  const keel = state.keel === undefined ? keelOf(surveyedOf(state).deck) : undefined;
  board.setState({ keel, said: `Mirroring ${keel === undefined ? "off" : "on"}.` });
}

export function rotateSelected(board: Board): void {
  const { selection } = board.getState();
  if (isPiece(selection)) changeDeck(board, (deck) => rotatePiece(deck, selection), "Rotated", selection);
}

export function growSelected(board: Board, longer: number, wider: number): void {
  const state = board.getState();
  const { selection } = state;
  const rect = extentOf(surveyedOf(state).deck, state.selection);
  if (!isPiece(selection) || !rect) return;
  const size = { ...rect, w: Math.max(1, rect.w + longer), h: Math.max(1, rect.h + wider) };
  changeDeck(
    board,
    (deck) => resizePiece(deck, selection, size),
    `Resized to ${size.w} by ${size.h} squares`,
    selection,
  );
}

export function deleteSelected(board: Board): void {
  const state = board.getState();
  const { selection } = state;
  if (!selection) return;
  changeDeck(
    board,
    (deck) => deleteSelection(deck, selection),
    `Deleted ${describeSelection(surveyedOf(state), selection)}`,
  );
}

export function copySelected(board: Board): void {
  const state = board.getState();
  if (!state.selection) return;
  const copied = copySelection(surveyedOf(state).deck, state.selection);
  board.setState({ copied, said: `Copied ${describeSelection(surveyedOf(state), state.selection)}.` });
}

export function beginPaste(board: Board): void {
  if (board.getState().copied) takeUp(board, "paste");
}
