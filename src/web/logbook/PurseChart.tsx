import { areaY, lineY, plot, ruleY } from "@observablehq/plot";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { closingBalances } from "../../campaign/ledger.ts";
import type { Logbook } from "../../campaign/logbook.ts";
import { showMoney } from "../../upkeep/draft.ts";

export default function PurseChart({ book, currency }: { book: Logbook; currency: string }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const points = useMemo(() => closingBalances(book, currency), [book, currency]);
  useEffect(() => {
    const shape = { x: "day", y: "balance", curve: "step-after" } as const;
    frame.current?.replaceChildren(
      plot({
        width: frame.current.clientWidth,
        height: 200,
        marginLeft: 48,
        style: { fontFamily: "inherit", fontSize: "12px" },
        x: { label: "Day", interval: 1, tickFormat: "d", ticks: 6, type: "linear" },
        y: { label: null, grid: true, tickFormat: "~s" },
        marks: [
          areaY(points, { ...shape, fill: "var(--accent)", fillOpacity: 0.14 }),
          lineY(points, { ...shape, stroke: "var(--accent)" }),
          ruleY([0]),
        ],
      }),
    );
  }, [points]);
  if (points.length < 2) return null;
  const balances = points.map(({ balance }) => balance);
  const least = balances.reduce((one, other) => Math.min(one, other));
  const most = balances.reduce((one, other) => Math.max(one, other));
  return (
    <figure className="purse-chart paper">
      <figcaption className="rubric">The purse, in {currency}</figcaption>
      <div ref={frame} aria-hidden />
      <p className="aside">
        {least === most
          ? `It has held ${showMoney(most, currency)} at every day's end.`
          : `At a day's end it has held from ${showMoney(least, currency)} to ${showMoney(most, currency)}.`}
      </p>
    </figure>
  );
}
