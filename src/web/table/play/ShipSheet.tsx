import type { ReactNode } from "react";
import { showFigure } from "../../../core/figure.ts";
import { evaluateShip } from "../../../registry/ships.ts";
import type { Ship } from "../../../registry/systems.ts";
import { Dialog } from "../../kit/Dialog.tsx";
import { Headline } from "../../sheet/Headline.tsx";
import { Legend, Marked } from "../../sheet/Marked.tsx";
import { Steps } from "../../sheet/Steps.tsx";
import { Portrait } from "../../ships/Portrait.tsx";

/** A ship's sheet as it came into the battle. Each number opens to its steps. */
export function ShipSheet({ ship, onClose }: { ship: Ship; onClose: () => void }): ReactNode {
  const sheet = evaluateShip(ship);
  return (
    <Dialog title={ship.name} onClose={onClose}>
      <Portrait ship={ship} />
      <Headline sheet={sheet} />
      <div>
        {Object.entries(sheet.stats).map(([id, stat]) => (
          <details key={id} className="table-stat">
            <summary>
              {stat.label}
              <b className="table-stat-value">
                <Marked figure={stat} />
              </b>
            </summary>
            <Steps figure={stat} />
          </details>
        ))}
      </div>
      {sheet.tables.map(({ id, title, columns, rows }) => (
        <section key={id}>
          <h3 className="rubric">{title}</h3>
          {[...rows.entries()].map(([order, row]) => {
            const [name, ...cells] = row.map((cell) => (typeof cell === "string" ? cell : showFigure(cell)));
            return (
              <p key={order}>
                <b>{name}.</b>{" "}
                {cells.flatMap((cell, index) => (cell ? `${columns[index + 1]}: ${cell}` : [])).join(" · ")}
              </p>
            );
          })}
        </section>
      ))}
      {[...sheet.traits.entries()].map(([order, { name, text }]) => (
        <p key={order}>
          <b>{name}.</b> {text}
        </p>
      ))}
      <Legend />
    </Dialog>
  );
}
