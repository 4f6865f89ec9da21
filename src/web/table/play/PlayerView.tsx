import type { ReactNode } from "react";
import { type Sitting, useMoment } from "./sitting.ts";
import { Watch } from "./Watch.tsx";

/** Even the battle's name is left out, since "Ambush" would give the game away. */
export function PlayerView({ sitting }: { sitting: Sitting }): ReactNode {
  return <Watch table={sitting.table} viewer="players" moment={useMoment(sitting)} title="Player view" prompts />;
}
