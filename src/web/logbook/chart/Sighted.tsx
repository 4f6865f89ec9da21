import { Dices, Play, Wind } from "lucide-react";
import type { ReactNode } from "react";
import { isFight } from "../../../campaign/chart/sightings.ts";
import { ambushOf } from "../../../campaign/encounter.ts";
import type { EntryRequest } from "../../../campaign/logbook.ts";
import { readScenario } from "../../../documents/scenario-text.ts";
import type { ShipDraft } from "../../../upkeep/draft.ts";
import { Button } from "../../kit/Button.tsx";
import { attempt } from "../../kit/toast.ts";
import { useUnbinned } from "../../storage/records.ts";
import { BATTLE, battleHref, startBattle } from "../../table/stored/battles.ts";

interface Props {
  readonly her: ShipDraft;
  readonly onFight: () => void;
  readonly onEnter: (request: EntryRequest) => void;
}

const RUNS = {
  sail: "Clear for action",
  creature: "Clear for action",
  derelict: "Board it",
  hazard: "Run through it",
  weather: "Ride it out",
};

/** Its battle takes the sighting's seed, by which it is found again if the GM has looked away. */
function JoinAmbush({ her, seed }: { her: ShipDraft; seed: number }): ReactNode {
  const begun = useUnbinned(BATTLE).find(({ summary }) => summary.seed === seed);
  async function begin(): Promise<void> {
    location.assign(battleHref(begun?.id ?? (await startBattle(readScenario(ambushOf(her)?.scenario), seed))));
  }
  return (
    <Button look="primary" icon={Play} onPress={() => attempt(begin)}>
      {begun ? "Back to the battle" : RUNS.sail}
    </Button>
  );
}

/** An encounter that waits for the GM. */
export function Sighted({ her, onFight, onEnter }: Props): ReactNode {
  const { id, sighting } = her.record;
  if (!sighting) return null;
  const choose = (choice: string) => () => onEnter({ deed: "sighting", ship: id, args: { choice } });
  return (
    <div className="logbook-story" role="alert">
      <p>
        <b>From {her.name}'s lookout.</b> {sighting.text}
      </p>
      <div className="row">
        {sighting.scenario ? (
          <JoinAmbush her={her} seed={sighting.seed} />
        ) : (
          <>
            <Button look="primary" icon={Play} onPress={isFight(sighting) ? onFight : choose("run")}>
              {RUNS[sighting.kind]}
            </Button>
            <Button look="quiet" icon={Dices} onPress={choose("reroll")}>
              Reroll
            </Button>
          </>
        )}
        <Button look="quiet" icon={Wind} onPress={choose("wave")}>
          Wave it by
        </Button>
      </div>
    </div>
  );
}
