import "./Headline.css";
import type { ReactNode } from "react";
import type { Sheet, Stat } from "../../core/sheet.ts";
import { systemOf } from "../../registry/systems.ts";
import { Marked } from "./Marked.tsx";

/** The few numbers that say most about a ship. */
export function Headline({ sheet, show }: { sheet: Sheet; show?: (id: string, stat: Stat) => ReactNode }): ReactNode {
  return (
    <dl className="headline">
      {systemOf(sheet.system).headline.map((id) => {
        const stat = sheet.stats[id];
        return (
          stat && (
            <div key={id}>
              <dt>{stat.label}</dt>
              <dd>{show ? show(id, stat) : <Marked figure={stat} />}</dd>
            </div>
          )
        );
      })}
    </dl>
  );
}
