import "./Steps.css";
import type { ReactNode } from "react";
import { type Figure, showStep } from "../../core/figure.ts";
import { SOURCES } from "../../core/origin.ts";
import type { Step } from "../../core/trace.ts";
import { Marks } from "./Marked.tsx";

/** How a number was reached. `linkFor` may add a way from a step to what it rests on. */
export function Steps({ figure, linkFor }: { figure: Figure; linkFor?: (step: Step) => ReactNode }): ReactNode {
  return (
    <>
      <table className="steps">
        <thead className="aside">
          <tr>
            <th scope="col">Step and source</th>
            <th scope="col">Change</th>
            <th scope="col">Gives</th>
          </tr>
        </thead>
        <tbody>
          {[...figure.steps.entries()].map(([order, step]) => {
            const { change, result } = showStep(step, figure);
            return (
              <tr key={order} data-mark={step.mark}>
                <th scope="row">
                  <span className="steps-label">{step.label}</span>
                  {step.mark && <span className="steps-mark">{step.mark}</span>}
                  <div className="steps-source aside">
                    <span title={SOURCES[step.source].about}>
                      {SOURCES[step.source].name}
                      {step.pack && `: ${step.pack}`}
                    </span>
                    <Marks sources={[step.source]} /> {linkFor?.(step)}
                  </div>
                </th>
                <td>{change}</td>
                <td>{step.mark === "ignored" ? "" : result}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {figure.note && <p className="steps-note">{figure.note}</p>}
    </>
  );
}
