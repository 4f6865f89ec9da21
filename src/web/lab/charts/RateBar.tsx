import "./RateBar.css";
import type { ReactNode } from "react";

/** A share of 1, with a bracket over its interval if it was sampled. The figures are always given beside it. */
export function RateBar({ rate, low, high }: { rate: number; low?: number; high?: number }): ReactNode {
  return (
    <span className="rate-bar" aria-hidden>
      <span style={{ width: `${100 * rate}%` }} />
      {low !== undefined && high !== undefined && (
        <i style={{ left: `${100 * low}%`, width: `${100 * (high - low)}%` }} />
      )}
    </span>
  );
}
