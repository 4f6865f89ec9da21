import { FastForward } from "lucide-react";
import type { ReactNode } from "react";
import { daysToNextEnd } from "../../campaign/standing.ts";
import { counted } from "../../core/wording.ts";
import { type CampaignState, fleetOf } from "../../upkeep/state.ts";
import { Button } from "../kit/Button.tsx";
import type { Entering } from "./entry-form.ts";

interface Props extends Entering {
  readonly state: CampaignState;
}

/** Letting time pass is the next step while a voyage or a job is under way, and nothing would be left astern. */
function isNextStep(state: CampaignState): boolean {
  const fleet = fleetOf(state);
  const isWaiting = fleet.some(({ voyage, job }) => voyage ?? job);
  return isWaiting && !fleet.some(({ sighting, beaten }) => sighting ?? beaten) && !state.prizes?.length;
}

export function Calendar({ state, onAsk, onEnter }: Props): ReactNode {
  const next = daysToNextEnd(state);
  const advance = (days: number) => () => onEnter({ deed: "advance", args: { days } });
  return (
    <div className="row logbook-calendar">
      <Button look={isNextStep(state) ? "primary" : "plain"} icon={FastForward} onPress={advance(next)}>
        Advance {counted(next, "day")}
      </Button>
      {next > 1 && (
        <Button look="quiet" onPress={advance(1)}>
          A day
        </Button>
      )}
      <Button look="quiet" onPress={advance(7)}>
        A week
      </Button>
      <Button look="quiet" onPress={() => onAsk({ deed: "advance", args: { days: "30" } })}>
        More…
      </Button>
    </div>
  );
}
