import { type ReactNode, useMemo } from "react";
import { meetingOf } from "../../campaign/encounter.ts";
import { readScenario } from "../../documents/scenario-text.ts";
import type { ShipDraft } from "../../upkeep/draft.ts";
import { TonightsEncounter } from "../encounter/TonightsEncounter.tsx";

export function Meeting({ her, onClose }: { her: ShipDraft; onClose: () => void }): ReactNode {
  const { scenario, foe, seed, goods, tables } = useMemo(() => meetingOf(her), [her]);
  const party = useMemo(() => readScenario(scenario), [scenario]);
  return <TonightsEncounter party={party} foe={foe} seed={seed} goods={goods} tables={tables} onClose={onClose} />;
}
