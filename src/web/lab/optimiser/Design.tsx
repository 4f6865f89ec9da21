import { Plus } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { showFigure } from "../../../core/figure.ts";
import { listed, titleOf } from "../../../core/wording.ts";
import { evaluateShip } from "../../../registry/ships.ts";
import { type Ship, systemOf } from "../../../registry/systems.ts";
import { entriesOf } from "../../../ship/design-space.ts";
import { Button } from "../../kit/Button.tsx";
import { attempt, toast } from "../../kit/toast.ts";
import { goTo } from "../../shell/route.ts";
import { Portrait } from "../../ships/Portrait.tsx";
import { addShip } from "../../ships/stored.ts";
import { renamed } from "../../storage/subject.ts";
import { OddsTable } from "../charts/OddsTable.tsx";
import { partName } from "./typed-brief.ts";

async function keep(design: Ship): Promise<void> {
  const ship = renamed(design, "optimised");
  const id = await addShip(ship);
  toast(`${ship.name} is in your fleet.`, { label: "Open", run: () => goTo("ship", id) });
}

/** A design, beside the ship that it started from. `stats` are shown as well as its headline. */
export function Design({ ship, start, stats }: { ship: Ship; start: Ship; stats: readonly string[] }): ReactNode {
  const system = systemOf(ship.system);
  const [now, was] = useMemo(() => [evaluateShip(ship).stats, evaluateShip(start).stats], [ship, start]);
  return (
    <section className="lab-design" aria-label="Design">
      <div className="stack">
        <Portrait ship={ship} />
        <Button look="primary" icon={Plus} onPress={() => attempt(() => keep(ship))}>
          Add to my fleet
        </Button>
      </div>
      <div className="stack">
        <h3>{system.describe(ship)}</h3>
        <OddsTable headings={["Stat", start.name, "This design"]}>
          {[...new Set([...stats, ...system.headline, "totalCost"])].map(
            (id) =>
              now[id] && (
                <tr key={id}>
                  <th scope="row">{now[id].label}</th>
                  <td className="aside">{was[id] && showFigure(was[id])}</td>
                  <td>{showFigure(now[id])}</td>
                </tr>
              ),
          )}
        </OddsTable>
        {(["modifications", "weapons"] as const).map((list) => {
          const parts = entriesOf(ship, list).map(
            ({ id, count }) => `${count > 1 ? `${count}\u00a0×\u00a0` : ""}${partName(ship, id)}`,
          );
          return (
            parts.length > 0 && (
              <p key={list}>
                <b>{titleOf(list)}.</b> {listed(parts)}.
              </p>
            )
          );
        })}
      </div>
    </section>
  );
}
