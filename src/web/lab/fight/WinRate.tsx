import type { ReactNode } from "react";
import type { Rate } from "../../../analysis/summary.ts";
import { showChance } from "../../../core/wording.ts";
import { RateBar } from "../charts/RateBar.tsx";
import { showInterval } from "../wording.ts";

/** For a side that has fought no battle yet. */
export const UNKNOWN_RATE: Rate = { rate: 0, low: 0, high: 1 };

export function WinRate({ rate }: { rate: Rate }): ReactNode {
  return (
    <>
      <p>
        <b className="lab-figure">{showChance(rate.rate)}</b> <span className="aside">wins ({showInterval(rate)})</span>
      </p>
      <RateBar {...rate} />
    </>
  );
}
