import "./RecordSheet.css";
import type { ReactNode } from "react";
import { showStep, showValue } from "../../core/figure.ts";
import { grouped } from "../../core/grouped.ts";
import type { SheetTable, Stat } from "../../core/sheet.ts";
import { type Ship, systemOf } from "../../registry/systems.ts";
import { FindingList } from "../form/Findings.tsx";
import { Scroller } from "../kit/Scroller.tsx";
import { Rival } from "../lab/rival/Rival.tsx";
import { Headline } from "../sheet/Headline.tsx";
import { Legend, Marks } from "../sheet/Marked.tsx";
import { Portrait } from "../ships/Portrait.tsx";
import { RECORD_SHEET } from "./Bench.tsx";
import { useEditor, useShip } from "./editor.ts";
import { FigureButton, StatButton } from "./FigureButton.tsx";

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="record-part">
      <h3 className="rubric">{title}</h3>
      {children}
    </section>
  );
}

function Line({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="record-line">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function ListTable({ table: { id, title, columns, rows } }: { table: SheetTable }): ReactNode {
  return (
    <Part title={title}>
      <Scroller label={`${title} table`} className="record-table">
        <table>
          <thead className="aside">
            <tr>
              {columns.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...rows.entries()].map(([row, cells]) => (
              <tr key={row}>
                {[...cells.entries()].map(([column, cell]) => (
                  <td key={column}>
                    {typeof cell === "string" ? (
                      cell
                    ) : (
                      <FigureButton figure={cell} place={{ table: id, row, column }} />
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </Part>
  );
}

function Bill({ id, bill }: { id: string; bill: Stat }): ReactNode {
  const lines = bill.steps.filter(({ mark }) => mark !== "overridden" && mark !== "ignored");
  return (
    <Part title="Bill">
      <dl className="record-bill">
        {[...lines.entries()].map(([order, step]) => (
          <Line key={order} label={step.label}>
            {step.operation === "add" || step.operation === "set"
              ? showValue(step.amount, bill)
              : showStep(step, bill).change}
            <Marks sources={[step.source]} />
          </Line>
        ))}
        <Line label="Total">
          <StatButton id={id} />
        </Line>
      </dl>
    </Part>
  );
}

function LivePortrait(): ReactNode {
  return <Portrait ship={useEditor(({ preview, value }) => (preview?.value ?? value) as Ship)} />;
}

/** The whole sheet of a ship of any system. */
export function RecordSheet(): ReactNode {
  const ship = useShip();
  const sheet = useEditor((state) => state.sheet);
  const system = systemOf(ship.system);
  const bill = system.bill && sheet.stats[system.bill];
  return (
    <section id={RECORD_SHEET} tabIndex={-1} className="record-sheet paper" aria-label="Record sheet">
      <header>
        <div>
          <p className="rubric">{system.plays}</p>
          <h2>{sheet.name}</h2>
          <p className="record-about">{system.describe(ship)}</p>
          <p className="aside">Open any number to see its working.</p>
        </div>
        <LivePortrait />
      </header>
      <Headline sheet={sheet} show={(id) => <StatButton id={id} />} />
      <FindingList findings={sheet.findings} />
      <Rival />
      <div className="record-groups">
        {grouped(Object.entries(sheet.stats), ([, { group }]) => group).map(([group, stats]) => (
          <Part key={group} title={group}>
            <dl>
              {stats.map(([id, { label }]) => (
                <Line key={id} label={label}>
                  <StatButton id={id} />
                </Line>
              ))}
            </dl>
          </Part>
        ))}
      </div>
      {sheet.tables.map((table) => (
        <ListTable key={table.id} table={table} />
      ))}
      {sheet.traits.length > 0 && (
        <Part title="Traits">
          {[...sheet.traits.entries()].map(([order, { name, text, source }]) => (
            <p key={order} className="record-prose">
              <strong>{name}.</strong> {text}
              <Marks sources={[source]} />
            </p>
          ))}
        </Part>
      )}
      {system.bill && bill && <Bill id={system.bill} bill={bill} />}
      {ship.notes && (
        <Part title="Notes">
          <p className="record-prose">{ship.notes}</p>
        </Part>
      )}
      <Legend />
    </section>
  );
}
