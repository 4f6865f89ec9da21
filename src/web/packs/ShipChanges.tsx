import { type ReactNode, useMemo } from "react";
import { partDifferences, statDifferences } from "../../registry/house-rules.ts";
import { evaluateShip } from "../../registry/ships.ts";
import type { Ship } from "../../registry/systems.ts";
import { Changes } from "../form/Changes.tsx";
import { Differences } from "./PackEntries.tsx";

/** All that differs on a ship's sheet: her stats, her weapons and her traits. */
export function ShipChanges({ before, after }: { before: Ship; after: Ship }): ReactNode {
  const [was, now] = useMemo(() => [evaluateShip(before), evaluateShip(after)], [before, after]);
  const parts = partDifferences(was, now);
  const same = parts.length + statDifferences(was, now).length === 0;
  return (
    <>
      <Changes
        before={was}
        after={now}
        most={Number.POSITIVE_INFINITY}
        otherwise={same ? "No number on her sheet changes" : undefined}
      />
      <Differences of={parts} />
    </>
  );
}
