import { dot, line } from "@observablehq/plot";
import type { ReactNode } from "react";
import type { TradeOff } from "../../../analysis/optimiser/optimise.ts";
import { showValue } from "../../../core/figure.ts";
import type { StatInfo } from "../../../core/sheet.ts";
import { showNumber, titleOf } from "../../../core/wording.ts";
import { Chart } from "../charts/Chart.tsx";

interface Props {
  readonly curve: readonly TradeOff[];
  readonly goal: StatInfo;
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
}

/** The best that each purse can buy. */
export function TradeOffs({ curve, goal, chosen, onChoose }: Props): ReactNode {
  const { ladder } = goal;
  const points = curve.map(({ cost, value }) => ({
    cost,
    height: ladder ? ladder.indexOf(String(value)) : Number(value),
    words: `${goal.label} ${showValue(value, goal)} for ${showNumber(cost)} gp`,
  }));
  const place = { x: "cost", y: "height" };
  const rungs = ladder && {
    ticks: points.map(({ height }) => height),
    tickFormat: (rung: number) => titleOf(ladder[rung] ?? ""),
  };
  return (
    <div className="stack">
      <Chart
        title={`${goal.label} for the money`}
        options={{
          height: 240,
          marginLeft: ladder ? 72 : 48,
          inset: 8,
          x: { label: "Total cost, gp", labelAnchor: "center", labelArrow: false, tickFormat: "~s", ticks: 6 },
          y: { label: null, grid: true, ticks: 5, ...rungs },
          marks: [
            line(points, { ...place, curve: "step-after", stroke: "var(--accent)" }),
            dot(points, { ...place, r: 3.5, fill: "var(--accent)", title: "words", tip: { fill: "var(--paper)" } }),
            dot(points.slice(chosen, chosen + 1), { ...place, r: 8, stroke: "var(--rubric)", strokeWidth: 2 }),
          ],
        }}
      >
        No design within the brief beats any of these on both counts. Ringed: {points[chosen]?.words}.
      </Chart>
      <label className="field">
        <span className="field-label">Slide to a cheaper design</span>
        <input
          type="range"
          min={0}
          max={curve.length - 1}
          value={chosen}
          aria-valuetext={points[chosen]?.words}
          onChange={({ target }) => onChoose(target.valueAsNumber)}
        />
      </label>
    </div>
  );
}
