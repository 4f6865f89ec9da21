import "./OddsTable.css";
import type { ReactNode } from "react";
import { showChance } from "../../../core/wording.ts";
import { RateBar } from "./RateBar.tsx";

interface Props {
  readonly label?: string;
  readonly headings: readonly string[];
  /** Its rows. */
  readonly children: ReactNode;
}

export function OddsTable({ label, headings, children }: Props): ReactNode {
  return (
    <table className="odds-table" aria-label={label}>
      <thead className="aside">
        <tr>
          {[...headings.entries()].map(([column, heading]) => (
            <th key={column} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function ChanceCell({ chance }: { chance: number }): ReactNode {
  return (
    <td>
      <span className="odds-chance">
        <RateBar rate={chance} />
        {showChance(chance)}
      </span>
    </td>
  );
}
