import "./FigureButton.css";
import { createContext, type ReactNode, useContext } from "react";
import { type Figure, showFigure } from "../../core/figure.ts";
import type { Sheet } from "../../core/sheet.ts";
import { Marked } from "../sheet/Marked.tsx";
import { useEditor } from "./editor.ts";

/** A stat's id, or a cell of one of the sheet's tables. An open explanation follows its place as the sheet changes. */
export type FigurePlace = string | { readonly table: string; readonly row: number; readonly column: number };

export const ExplainContext = createContext<(place: FigurePlace) => void>(() => undefined);

export function figureAt(sheet: Sheet, place: FigurePlace): Figure | undefined {
  if (typeof place === "string") return sheet.stats[place];
  const cell = sheet.tables.find(({ id }) => id === place.table)?.rows[place.row]?.[place.column];
  return typeof cell === "object" ? cell : undefined;
}

/** A number that opens to its steps. */
export function FigureButton({ figure, place }: { figure: Figure; place: FigurePlace }): ReactNode {
  const explain = useContext(ExplainContext);
  return (
    <button
      type="button"
      className="figure"
      data-unknown={figure.value === null || undefined}
      aria-haspopup="dialog"
      onClick={() => explain(place)}
    >
      <span className="unseen">{figure.label}: </span>
      <Marked figure={figure} />
    </button>
  );
}

/** One of the sheet's stats, or what the choice being previewed would make it. */
export function StatButton({ id }: { id: string }): ReactNode {
  const stat = useEditor(({ sheet }) => sheet.stats[id]);
  const previewed = useEditor(({ preview }) => preview?.sheet.stats[id]);
  if (!stat) return null;
  if (previewed && previewed.value !== stat.value)
    return <ins className="figure-preview">→ {showFigure(previewed)}</ins>;
  return <FigureButton figure={stat} place={id} />;
}
