import { proxy } from "comlink";
import type { ReactNode } from "react";
import { create } from "zustand";
import { type Proposal, shortfallOf } from "../../../analysis/balance.ts";
import { amount, whole } from "../../../core/fields.ts";
import { counted, showChance } from "../../../core/wording.ts";
import { profileOf } from "../../../registry/ships.ts";
import type { Ship } from "../../../registry/systems.ts";
import { Refusal, SelectInput, TextInput } from "../../kit/Inputs.tsx";
import { EXAMPLES } from "../../ships/examples.ts";
import { Portrait } from "../../ships/Portrait.tsx";
import { SHIP } from "../../ships/stored.ts";
import { useUnbinned } from "../../storage/records.ts";
import { RateBar } from "../charts/RateBar.tsx";
import { LabPage, Panel } from "../LabPage.tsx";
import { seedOf, typedIn, useFight, useSampling } from "../questions.ts";
import { useJob } from "../threads/job.ts";
import { searchOffThread, workersOf } from "../threads/threads.ts";
import { showInterval } from "../wording.ts";
import { FightPanel, SamplingPanel } from "./Choices.tsx";
import { candidates } from "./candidates.ts";
import { stage } from "./scenarios.ts";
import { ToTheTable } from "./ToTheTable.tsx";
import { Verdict } from "./Verdict.tsx";
import { UNKNOWN_RATE } from "./WinRate.tsx";

const SOURCES = [
  { value: "both", label: "My fleet and the examples" },
  { value: "fleet", label: "My fleet" },
  { value: "examples", label: "The examples" },
] as const;

interface Answer {
  readonly proposals: readonly Proposal[];
  readonly shortfall: string | undefined;
}

const useTarget = create(() => ({ percent: "65", rounds: "", from: "both" as (typeof SOURCES)[number]["value"] }));

function LineUp({ opponents, scenario, simulation }: Proposal): ReactNode {
  const rate = simulation.winRates[simulation.party] ?? UNKNOWN_RATE;
  const foes = scenario.battle.filter(({ id, side = id }) => side !== simulation.party).map(({ ship }) => ship as Ship);
  const flagship = foes.reduce((one, other) => (profileOf(other).lengthFeet > profileOf(one).lengthFeet ? other : one));
  return (
    <li>
      <Portrait ship={flagship} />
      <div className="stack">
        <div>
          <h3>{opponents}</h3>
          <Verdict simulation={simulation} />
        </div>
        <RateBar {...rate} />
        <div className="lab-spread">
          <span className="aside">
            {showChance(rate.rate)} ({showInterval(rate)}) of {counted(simulation.runs, "battle")}
          </span>
          <ToTheTable scenario={scenario} />
        </div>
      </div>
    </li>
  );
}

export function Balance(): ReactNode {
  const target = useTarget();
  const own = useUnbinned(SHIP).map(({ id }) => id);
  const question = { ...target, ...useSampling(), fight: useFight(), own: target.from === "examples" ? [] : own };
  const job = useJob<typeof question, Answer>(question, async (asked, { stop, dropped, report }) => {
    const winRate = typedIn("Win rate", amount({ max: 100 }), asked.percent.replace(/%\s*$/, "")) / 100;
    const rounds = asked.rounds.trim() ? typedIn("Rounds", whole({ min: 1, max: 1000 }), asked.rounds) : undefined;
    const { scenario } = await stage(asked.fight);
    const examples = EXAMPLES.filter(({ system }) => asked.from !== "fleet" && system === scenario.system);
    const fleet = await candidates([...asked.own, ...examples.map(({ id }) => id)]);
    const { count, play } = workersOf(asked.cores);
    const wanted = { fleet, winRate, rounds, count, seed: seedOf(asked.seed) };
    const tell = (tried: number, nearest: Proposal[]): void =>
      report({ words: `${counted(tried, "line-up")} tried`, soFar: { proposals: nearest, shortfall: undefined } });
    const proposals = await searchOffThread({ stop, dropped }, (jobs) =>
      jobs.balance(scenario, wanted, proxy(play), proxy(tell)),
    );
    // A search that was cut short has not shown that anything is out of reach.
    return { proposals, shortfall: stop.aborted ? undefined : shortfallOf(proposals, wanted) };
  });
  const panels = (
    <>
      <FightPanel />
      <Panel title="The fight you want">
        <TextInput
          label="Win rate, %"
          numeric
          value={target.percent}
          onChange={(percent) => useTarget.setState({ percent })}
        />
        <TextInput
          label="Rounds"
          numeric
          placeholder="Any"
          value={target.rounds}
          onChange={(rounds) => useTarget.setState({ rounds })}
        />
        <div>
          <SelectInput
            label="Opponents from"
            value={target.from}
            options={SOURCES}
            onChange={(from) => useTarget.setState({ from })}
          />
        </div>
      </Panel>
      <SamplingPanel searching />
    </>
  );
  return (
    <LabPage job={job} question={panels} method={() => "The party stays as it is. The nearest line-up comes first."}>
      {({ proposals, shortfall }) => (
        <>
          <Refusal reason={shortfall} />
          <ol className="lab-line-ups" aria-label="Line-ups">
            {[...proposals.entries()].map(([place, proposal]) => (
              <LineUp key={place} {...proposal} />
            ))}
          </ol>
        </>
      )}
    </LabPage>
  );
}
