import "../desk.css";
import "./play.css";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Glyph } from "../../kit/Button.tsx";
import { useTitle } from "../../shell/route.ts";

interface Props {
  readonly title: string;
  readonly back?: string;
  readonly tools?: ReactNode;
  readonly board: ReactNode;
  /** The panel beside the board. */
  readonly children: ReactNode;
}

/** The frame of every page that has a board. */
export function Desk({ title, back, tools, board, children }: Props): ReactNode {
  useTitle(title);
  return (
    <div className="desk" data-alone={back === undefined}>
      <header className="desk-bar">
        {back && (
          <a className="button button-quiet button-icon" href={back} aria-label="Back" title="Back">
            <Glyph icon={ArrowLeft} />
          </a>
        )}
        <h1>{title}</h1>
        {tools}
      </header>
      <div className="desk-board">{board}</div>
      <div className="desk-panel">{children}</div>
    </div>
  );
}
