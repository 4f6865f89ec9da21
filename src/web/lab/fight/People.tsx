import type { ReactNode } from "react";
import { remarksOn } from "../../../analysis/remarks.ts";
import type { Simulation } from "../../../analysis/simulation.ts";
import { showChance } from "../../../core/wording.ts";
import { ChanceCell, OddsTable } from "../charts/OddsTable.tsx";

/** How boarding goes, what was left unplayed, and each character's risk. */
export function People({ simulation }: { simulation: Simulation }): ReactNode {
  const remarks = remarksOn(simulation);
  const fates = Object.entries(simulation.characters);
  const isRisky = fates.some(([, { fell }]) => fell > 0);
  if (remarks.length === 0 && !isRisky) return null;
  return (
    <section className="stack" aria-label="People">
      <h3 className="rubric">People</h3>
      {remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {isRisky && (
        <OddsTable label="Each character's risk" headings={["Character", "Falls", "Dies"]}>
          {fates.map(([id, { name, fell, died }]) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <ChanceCell chance={fell} />
              <td>{showChance(died)}</td>
            </tr>
          ))}
        </OddsTable>
      )}
    </section>
  );
}
