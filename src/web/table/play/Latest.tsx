import type { ReactNode } from "react";
import type { Snapshot } from "../../../table/snapshot.ts";
import { latestIn } from "./scene.ts";

/** What has just happened, for where the log is far below. A screen reader hears it from the log. */
export function Latest({ log }: Pick<Snapshot, "log">): ReactNode {
  return (
    <p className="turn-latest" aria-hidden>
      <span>{latestIn(log.lines) || "Nothing has happened yet."}</span>
    </p>
  );
}
