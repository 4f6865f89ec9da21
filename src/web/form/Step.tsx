import "./field.css";
import "./Step.css";
import type { ReactNode } from "react";
import { useEditor } from "../shipyard/editor.ts";
import { StatButton } from "../shipyard/FigureButton.tsx";

interface Props {
  /** Its place in the rules' own sequence. */
  readonly number?: number;
  readonly title: string;
  /** The stats that this step decides, shown at its head. */
  readonly stats?: readonly string[];
  readonly children: ReactNode;
}

/** One part of a system's form. */
export function Step({ number, title, stats = [], children }: Props): ReactNode {
  const sheet = useEditor((state) => state.sheet);
  return (
    <section className="step paper" aria-label={title}>
      <header>
        <h2 className="rubric">
          {number !== undefined && <span className="step-number">{number}</span>}
          {title}
        </h2>
        <p className="step-stats aside">
          {stats.map(
            (id) =>
              sheet.stats[id] && (
                <span key={id}>
                  <span aria-hidden>{sheet.stats[id].label}</span> <StatButton id={id} steady />
                </span>
              ),
          )}
        </p>
      </header>
      <div className="fields">{children}</div>
    </section>
  );
}
