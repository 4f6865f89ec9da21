import { FlagOff } from "lucide-react";
import type { ReactNode } from "react";
import { type CampaignState, findInFleet, type Happening } from "../../upkeep/state.ts";
import { Button } from "../kit/Button.tsx";
import type { Entering } from "./entry-form.ts";

interface Props extends Pick<Entering, "onEnter"> {
  readonly state: CampaignState;
  readonly question: Happening;
}

export function Question({ state, question: { ship = "", text, mayBeLost }, onEnter }: Props): ReactNode {
  const name = findInFleet(state, ship)?.ship.name;
  return (
    <div className="logbook-question">
      <p role="alert">
        <b>For the GM, aboard {name}.</b> {text}
      </p>
      {mayBeLost && (
        <Button look="primary" icon={FlagOff} onPress={() => onEnter({ deed: "remove", ship })}>
          Take {name} out of the fleet
        </Button>
      )}
    </div>
  );
}
