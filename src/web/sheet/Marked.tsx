import "./Marked.css";
import type { ReactNode } from "react";
import { type Figure, showFigure } from "../../core/figure.ts";
import { SOURCES, type Source } from "../../core/origin.ts";
import { countingSteps, MARKS } from "../../documents/record/marks.ts";

/** The signs for whichever of `sources` are not the rules' own. */
export function Marks({ sources }: { sources: readonly Source[] }): ReactNode {
  return MARKS.filter(([source]) => sources.includes(source)).map(([source, sign]) => (
    <span key={source} className="mark" role="img" aria-label={SOURCES[source].name} title={SOURCES[source].name}>
      {sign}
    </span>
  ));
}

export function Marked({ figure }: { figure: Figure }): ReactNode {
  return (
    <>
      {showFigure(figure)}
      <Marks sources={countingSteps(figure).map(({ source }) => source)} />
    </>
  );
}

export function Legend(): ReactNode {
  return (
    <p className="legend aside">
      {MARKS.map(([source, sign]) => (
        <span key={source}>
          <b>{sign}</b> {SOURCES[source].name}
        </span>
      ))}
    </p>
  );
}
