/** The questions that every page about a fight shares. */
import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import type { Scenario } from "../../../battle/scenario.ts";
import { randomSeed } from "../../../core/dice.ts";
import { showNumber } from "../../../core/wording.ts";
import { Button } from "../../kit/Button.tsx";
import { SelectInput, TextInput, Tick } from "../../kit/Inputs.tsx";
import { playsOf, useIsShown } from "../../ships/shown-systems.ts";
import { useUnbinned } from "../../storage/records.ts";
import { SCENARIO } from "../../table/stored/scenarios.ts";
import { Panel } from "../LabPage.tsx";
import { DUEL, useFight, useSampling } from "../questions.ts";
import { ShipSelect } from "../ShipSelect.tsx";
import { CORES } from "../threads/threads.ts";
import { READY } from "./scenarios.ts";

const RUNS = [200, 1000, 10_000, 100_000, 1_000_000];

function numbered(numbers: readonly number[]): { value: string; label: string }[] {
  return numbers.map((number) => ({ value: String(number), label: showNumber(number) }));
}

export function FightPanel(): ReactNode {
  const { scenario, red, blue, alongside = false } = useFight();
  const own = useUnbinned(SCENARIO);
  const chosen = READY.get(scenario) ?? (own.find(({ id }) => id === scenario)?.document as Scenario | undefined);
  const isShown = useIsShown();
  const options = [
    { value: DUEL, label: "A duel between two ships" },
    ...own.map(({ id, name, summary }) => ({ value: id, label: `${name}: ${summary.about}` })),
    ...[...READY]
      .filter(([id, ready]) => id === scenario || isShown(ready))
      .map(([value, { name, system }]) => ({ value, label: name, group: `Examples: ${playsOf(system)}` })),
  ];
  return (
    <Panel title="The fight">
      <div>
        <SelectInput
          label="Scenario"
          value={scenario}
          options={options}
          onChange={(id) => useFight.setState({ scenario: id })}
        />
      </div>
      {scenario === DUEL ? (
        <>
          <ShipSelect label="Red ship" value={red} onChange={(id) => useFight.setState({ red: id })} />
          <ShipSelect label="Blue ship" value={blue} onChange={(id) => useFight.setState({ blue: id })} />
        </>
      ) : (
        <p className="aside">Computer captains play every side. Set up a scenario of your own at the Table.</p>
      )}
      {chosen?.alongside ? (
        <p className="aside">Its ships start touching.</p>
      ) : (
        <Tick
          label="Start with the ships touching"
          checked={alongside}
          onChange={(on) => useFight.setState({ alongside: on })}
        />
      )}
    </Panel>
  );
}

/** `searching` leaves out the number of battles, which a search sets for itself. */
export function SamplingPanel({ searching }: { searching?: boolean }): ReactNode {
  const { runs, seed, cores } = useSampling();
  return (
    <Panel title="The dice" minor>
      {!searching && (
        <SelectInput
          label="Battles"
          value={String(runs)}
          options={numbered(RUNS)}
          onChange={(count) => useSampling.setState({ runs: Number(count) })}
        />
      )}
      <SelectInput
        label="Cores"
        value={String(cores)}
        options={numbered(Array.from({ length: CORES }, (_, index) => index + 1))}
        onChange={(count) => useSampling.setState({ cores: Number(count) })}
      />
      <div className="lab-line">
        <TextInput label="Seed" numeric value={seed} onChange={(typed) => useSampling.setState({ seed: typed })} />
        <Button icon={Dices} onPress={() => useSampling.setState({ seed: String(randomSeed()) })}>
          Fresh dice
        </Button>
      </div>
    </Panel>
  );
}
