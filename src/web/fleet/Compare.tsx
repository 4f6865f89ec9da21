import "./Compare.css";
import { useLiveQuery } from "dexie-react-hooks";
import { Star } from "lucide-react";
import { type ReactNode, useState } from "react";
import { compareParts, compareSheets } from "../../core/comparison.ts";
import { type Figure, showFigure } from "../../core/figure.ts";
import { grouped } from "../../core/grouped.ts";
import { evaluateShip } from "../../registry/ships.ts";
import { systemOf } from "../../registry/systems.ts";
import type { ScreenProps } from "../extensions.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { Tick } from "../kit/Inputs.tsx";
import { Legend, Marked } from "../sheet/Marked.tsx";
import { Steps } from "../sheet/Steps.tsx";
import { Verdict } from "../sheet/Verdict.tsx";
import { hrefTo, useTitle } from "../shell/route.ts";
import { Portrait } from "../ships/Portrait.tsx";
import { loadShip } from "../ships/stored.ts";

export default function Compare({ path: ids }: ScreenProps): ReactNode {
  useTitle("Side by side");
  const loaded = useLiveQuery(() => Promise.all(ids.map(loadShip)), [ids.join()]);
  const [onlyDifferences, setOnlyDifferences] = useState(false);
  const [opened, setOpened] = useState<Figure>();
  if (!loaded) return null;
  const ships = loaded.map(({ id, ship }) => ({ id, ship, sheet: evaluateShip(ship) }));
  const sheets = ships.map(({ sheet }) => sheet);
  const isShown = ({ differs }: { differs: boolean }): boolean => differs || !onlyDifferences;
  const rows = compareSheets(sheets).filter(isShown);
  const parts = compareParts(sheets).filter(isShown);
  const heading = (group: string): ReactNode => (
    <tr>
      <th className="rubric" scope="rowgroup" colSpan={ships.length + 1}>
        {group}
      </th>
    </tr>
  );
  return (
    <div className="page compare stack">
      <h1>Side by side</h1>
      <div className="row compare-options">
        <a href={hrefTo("fleet", "compare", ...ids)}>Choose other ships</a>
        <Tick label="Only what differs" checked={onlyDifferences} onChange={setOnlyDifferences} />
        <span className="compare-best">
          <Star aria-hidden /> Best
        </span>
      </div>
      <div className="compare-sheet paper">
        <table style={{ minWidth: `${6 + 6.5 * ships.length}rem` }}>
          <thead>
            <tr>
              <td />
              {ships.map(({ id, ship, sheet }) => (
                <th key={id} scope="col">
                  <Portrait ship={ship} />
                  <a href={hrefTo("ship", id)}>{ship.name}</a>
                  <p className="aside">
                    {systemOf(ship.system).plays} · {systemOf(ship.system).describe(ship)}
                  </p>
                  <Verdict sheet={sheet} />
                </th>
              ))}
            </tr>
          </thead>
          {grouped(rows, ({ info }) => info.group).map(([group, members]) => (
            <tbody key={group}>
              {heading(group)}
              {members.map(({ id, info, stats, best }) => (
                <tr key={id}>
                  <th scope="row">{info.label}</th>
                  {stats.map((stat, index) => (
                    <td key={ships[index]?.id} className={best[index] ? "compare-best" : undefined}>
                      {stat ? (
                        <button type="button" onClick={() => setOpened(stat)}>
                          {best[index] && <Star role="img" aria-label="Best" />} <Marked figure={stat} />
                        </button>
                      ) : (
                        "—"
                      )}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          ))}
          {grouped(parts, ({ group }) => group).map(([group, members]) => (
            <tbody key={group} className="compare-parts">
              {heading(group)}
              {members.map(({ name, cells }) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  {cells.map((cell, index) => (
                    <td key={ships[index]?.id}>{cell ?? "—"}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
        {rows.length + parts.length === 0 && <p className="aside">Their sheets are the same.</p>}
      </div>
      <Legend />
      {opened && (
        <Dialog title={`${opened.label}: ${showFigure(opened)}`} onClose={() => setOpened(undefined)}>
          <Steps figure={opened} />
        </Dialog>
      )}
    </div>
  );
}
