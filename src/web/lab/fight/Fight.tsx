import { History, Scale } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Simulation, simulate } from "../../../analysis/simulation.ts";
import { counted, showChance, showTenths } from "../../../core/wording.ts";
import { Button } from "../../kit/Button.tsx";
import { filledIn, SelectInput, TextInput } from "../../kit/Inputs.tsx";
import { goTo, hrefTo } from "../../shell/route.ts";
import { sideClass } from "../../table/chart/SideSign.tsx";
import { nameOfSide } from "../../table/set-up/draft.ts";
import { Chances } from "../charts/Chances.tsx";
import { LabPage } from "../LabPage.tsx";
import { ALONGSIDE, DUEL, type FightChoice, useFight, useSampling } from "../questions.ts";
import { useJob } from "../threads/job.ts";
import { FightPanel, SamplingPanel } from "./Choices.tsx";
import { People } from "./People.tsx";
import { placeOf, Sides } from "./Sides.tsx";
import { methodOf, sampled } from "./sampling.ts";
import { type Staged, stage } from "./scenarios.ts";
import { ToTheTable } from "./ToTheTable.tsx";
import { Verdict } from "./Verdict.tsx";

interface Fought extends Staged {
  readonly simulation: Simulation;
}

function Charts({ scenario, simulation }: Fought): ReactNode {
  const { runs, lengths, meanRounds, medianRounds, hitPointsLeft, party } = simulation;
  const [chosen, choose] = useState(party);
  const sides = Object.keys(hitPointsLeft);
  const side = sides.includes(chosen) ? chosen : party;
  const shares = (counts: readonly number[] = []): number[] => counts.map((count) => count / runs);
  const left = shares(hitPointsLeft[side]);
  return (
    <div className="lab-charts">
      <Chances title="Length of the fight" axis="Rounds" of={{ min: 0, chances: shares(lengths) }}>
        Half are over in {counted(medianRounds, "round")} or fewer. The average is {showTenths(meanRounds)}.
      </Chances>
      <div className={`lab-chosen-chart ${sideClass(placeOf(scenario, side))}`}>
        <Chances
          title="Hit points left"
          axis="Share of its hit points"
          of={{ min: 0, chances: left }}
          colour="var(--side)"
          span={[0, 10]}
          nameOf={(tenths) => (tenths === 0 ? "none" : `≤${tenths}0%`)}
        >
          {nameOfSide(scenario, side)} has nothing left in {showChance(left[0] ?? 0)} of battles, and over half in{" "}
          {showChance(left.slice(6).reduce((sum, share) => sum + share, 0))}.
        </Chances>
        <SelectInput
          label="Side"
          value={side}
          options={sides.map((id) => ({ value: id, label: nameOfSide(scenario, id) }))}
          onChange={choose}
        />
      </div>
    </div>
  );
}

function Watch({ fight, simulation: { runs, seed } }: { fight: FightChoice; simulation: Simulation }): ReactNode {
  const which = fight.scenario === DUEL ? [DUEL, fight.red, fight.blue] : [fight.scenario];
  const where = fight.alongside ? [...which, ALONGSIDE] : which;
  return (
    <form
      className="lab-line"
      onSubmit={(event) => {
        event.preventDefault();
        goTo("lab", "replay", String(seed), filledIn(event.currentTarget).run ?? "1", ...where);
      }}
    >
      <TextInput label="Battle number" name="run" type="number" min={1} max={runs} defaultValue={1} required />
      <Button type="submit" icon={History}>
        Watch it
      </Button>
    </form>
  );
}

export function Fight(): ReactNode {
  const question = { fight: useFight(), sampling: useSampling() };
  const job = useJob<typeof question, Fought>(question, async ({ fight, sampling }, context) => {
    const staged = await stage(fight);
    const answerOf = (simulation: Simulation): Fought => ({ ...staged, simulation });
    return answerOf(await simulate(staged.scenario, sampled(sampling, context, answerOf)));
  });
  const panels = (
    <>
      <FightPanel />
      <SamplingPanel />
    </>
  );
  return (
    <LabPage job={job} question={panels} method={({ simulation }) => methodOf(simulation)}>
      {(fought) =>
        fought.simulation.runs > 0 && (
          <>
            <div>
              <h2 className="rubric">{fought.scenario.name}</h2>
              <Verdict {...fought} />
              {fought.note && <p className="aside">{fought.note}</p>}
            </div>
            <Sides {...fought} />
            <People {...fought} />
            <Charts {...fought} />
            <footer>
              <Watch fight={question.fight} simulation={fought.simulation} />
              <div className="row">
                <ToTheTable scenario={fought.scenario} />
                <a className="button button-primary" href={hrefTo("lab", "balance")}>
                  <Scale aria-hidden />
                  Balance this fight
                </a>
              </div>
            </footer>
          </>
        )
      }
    </LabPage>
  );
}
