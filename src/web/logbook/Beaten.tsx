import { FlagOff } from "lucide-react";
import type { ReactNode } from "react";
import type { ShipDraft } from "../../upkeep/draft.ts";
import { Button } from "../kit/Button.tsx";
import type { Entering } from "./entry-form.ts";

interface Props extends Pick<Entering, "onEnter"> {
  readonly her: ShipDraft;
}

/** It stays until the GM says whether she is lost. */
export function Beaten({ her: { name, record }, onEnter }: Props): ReactNode {
  if (!record.beaten) return null;
  return (
    <div className="logbook-question stack">
      <p role="alert">
        <b>{name}</b> ended a battle {record.beaten}. If she is lost, her cargo goes with her, and her crew's wages fall
        due.
      </p>
      <div className="row">
        <Button look="primary" icon={FlagOff} onPress={() => onEnter({ deed: "remove", ship: record.id })}>
          Take {name} out of the fleet
        </Button>
        <Button onPress={() => onEnter({ deed: "regain", ship: record.id })}>She is got back</Button>
      </div>
    </div>
  );
}
