import type { ReactNode } from "react";

/** The few numbers that decide whether work is worth trying. */
export function Odds({ figures }: { figures: readonly (readonly [string, string])[] }): ReactNode {
  return (
    <dl className="refit-odds">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt className="aside">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
