import type { ReactNode } from "react";
import type { Simulation } from "../../../analysis/simulation.ts";

/** "Hard: the party wins 38%…", with its first word set large. */
export function Verdict({ simulation: { verdict } }: { simulation: Simulation }): ReactNode {
  const [, word, rest] = /^(\w+:|No verdict:)(.*)$/.exec(verdict) ?? [];
  return (
    <p className="lab-verdict">
      {word && <b>{word}</b>}
      {rest ?? verdict}
    </p>
  );
}
