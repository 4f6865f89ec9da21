/** The drawing board: the tool in hand, the stroke under way, and the ship as that stroke would leave it. */
import { createContext, useContext } from "react";
import { createStore, type StoreApi, useStore } from "zustand";
import type { Sheet } from "../../core/sheet.ts";
import type { Selection } from "../../decks/selection.ts";
import { type Chart, chartOf } from "../../decks/ship-plan.ts";
import type { Stroke } from "../../decks/stroke.ts";
import type { Point } from "../../geometry/outline.ts";
import type { Square } from "../../geometry/squares.ts";
import type { Deck } from "../../plan/plan.ts";
import type { SurveyedDeck } from "../../plan/survey.ts";
import type { Ship } from "../../registry/systems.ts";
import type { Editor } from "../shipyard/editor.ts";
import type { ToolId } from "./tools.ts";

export interface Drawn {
  readonly ship: Ship;
  readonly sheet: Sheet;
  readonly chart: Chart;
}

export interface Overlay {
  readonly kind: "walk" | "spread";
  readonly deck: number;
  readonly from: Square;
}

export interface BoardState {
  readonly editor: Editor;
  /** The ship as the Shipyard has it. */
  readonly kept: Drawn;
  /** The ship during a drag. It reaches the Shipyard, its history and storage only when the drag ends. */
  readonly draft?: Drawn & { readonly selection?: Selection };
  readonly deck: number;
  readonly tool: ToolId;
  /** Which of the tool's stock is in hand. */
  readonly stocked: number;
  /** Quarter turns of the piece in hand, or of the cursor towards a side of its square. */
  readonly turns: number;
  readonly stroke?: Stroke;
  /** Where the pointer or the keyboard's cursor is. */
  readonly pointer?: Point;
  readonly cursor?: Square;
  readonly selection?: Selection;
  readonly copied?: Deck;
  /** The line that strokes are mirrored across, while they are. */
  readonly keel?: number;
  readonly naming?: Square;
  readonly overlay?: Overlay;
  /** How often a new plan has been generated. The view fits itself to each. */
  readonly redrawn: number;
  readonly speed: string;
  readonly labels: boolean;
  readonly ink: boolean;
  /** What was last announced. */
  readonly said: string;
}

export type Board = StoreApi<BoardState>;

function keptBy(editor: Editor): Drawn {
  const { value: ship, sheet } = editor.getState();
  return { ship, sheet, chart: chartOf(ship) };
}

export function createBoard(editor: Editor): Board {
  const usual = { deck: 0, redrawn: 0, stocked: 0, turns: 0, speed: "30", labels: true, ink: false, said: "" };
  return createStore<BoardState>(() => ({ ...usual, editor, kept: keptBy(editor), tool: "select" }));
}

/** Keeps the board up with edits, undo and other tabs. Pieces may have been renumbered, so it lets go of them. */
export function followShip(board: Board): () => void {
  const { editor } = board.getState();
  return editor.subscribe(({ value }, before) => {
    if (value === before.value) return;
    const kept = keptBy(editor);
    const deck = Math.min(board.getState().deck, kept.chart.survey.length - 1);
    board.setState({ kept, deck, draft: undefined, stroke: undefined, selection: undefined });
  });
}

export function shownOf({ draft, kept }: BoardState): Drawn {
  return draft ?? kept;
}

export function surveyedOf({ kept, deck }: Pick<BoardState, "kept" | "deck">): SurveyedDeck {
  return kept.chart.survey[deck] as SurveyedDeck;
}

export const BoardContext = createContext<Board | undefined>(undefined);

export function useBoardStore(): Board {
  const board = useContext(BoardContext);
  if (!board) throw new Error("This belongs inside the deck plan.");
  return board;
}

export function useBoard<Picked>(pick: (state: BoardState) => Picked): Picked {
  return useStore(useBoardStore(), pick);
}
