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

interface Props {
  readonly figure: Figure;
  readonly place: FigurePlace;
  /** What the choice being previewed would make it. */
  readonly previewed?: Figure;
}

/** A number that opens to its steps. */
export function FigureButton({ figure, place, previewed }: Props): ReactNode {
  const explain = useContext(ExplainContext);
  const changes = previewed && previewed.value !== figure.value;
  return (
    <button
      type="button"
      className={changes ? "figure figure-preview" : "figure"}
      data-unknown={figure.value === null || undefined}
      aria-haspopup="dialog"
      onClick={() => explain(place)}
    >
      <span className="unseen">{figure.label}: </span>
      {changes ? `→ ${showFigure(previewed)}` : <Marked figure={figure} />}
    </button>
  );
}

/** One of the sheet's stats. Above the choices it must be `steady`, or a preview could move the control being pointed at. */
export function StatButton({ id, steady }: { id: string; steady?: boolean }): ReactNode {
  const stat = useEditor(({ sheet }) => sheet.stats[id]);
  const previewed = useEditor(({ preview }) => (steady ? undefined : preview?.sheet.stats[id]));
  return stat && <FigureButton figure={stat} place={id} previewed={previewed} />;
}
