import { Flag, Package } from "lucide-react";
import type { ReactNode } from "react";
import { prizesOf } from "../../campaign/prizes.ts";
import { showLoad } from "../../campaign/trade/hold.ts";
import { listed } from "../../core/wording.ts";
import type { Draft } from "../../upkeep/draft.ts";
import { Button } from "../kit/Button.tsx";
import type { Entering } from "./entry-form.ts";

interface Props extends Entering {
  readonly draft: Draft;
}

/** Today's beaten ships. The first victor takes them here, and any other from her card. */
export function Prizes({ draft: { state, ships }, onAsk, onEnter }: Props): ReactNode {
  return state.prizes?.map((prize) => {
    const { id, ship, cargo, isWreck } = prize;
    const victor = ships.find((her) => prizesOf(her).includes(prize));
    const request = { ship: victor?.record.id, args: { prize: id } };
    const load = cargo.length > 0 ? listed(cargo.map((each) => showLoad(state, each))) : "an empty hold";
    return (
      victor && (
        <div key={id} className="logbook-story">
          <p>
            <b>{ship.name}</b> {isWreck ? "is a wreck" : "is a prize"}, with {load}. She is left behind when the
            calendar moves on.
          </p>
          <div className="row">
            {cargo.length > 0 && (
              <Button look="primary" icon={Package} onPress={() => onEnter({ deed: "plunder", ...request })}>
                Take her cargo
              </Button>
            )}
            {!isWreck && (
              <Button
                look={cargo.length > 0 ? "plain" : "primary"}
                icon={Flag}
                onPress={() => onAsk({ deed: "prize", ...request })}
              >
                Put a prize crew aboard
              </Button>
            )}
          </div>
        </div>
      )
    );
  });
}
