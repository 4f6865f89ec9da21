import type { ReactNode } from "react";
import { create } from "zustand";
import { type Comparison, compare, type Simulation } from "../../../analysis/simulation.ts";
import { InputError } from "../../../core/input-error.ts";
import { choicesField, type Ruling } from "../../../core/rulings.ts";
import { listed, showSigned, showTenths } from "../../../core/wording.ts";
import { systemOf } from "../../../registry/systems.ts";
import { SelectInput, TextInput } from "../../kit/Inputs.tsx";
import { exampleId } from "../../ships/examples.ts";
import { loadShip } from "../../ships/stored.ts";
import { type Draft, nameOf, nameOfSide } from "../../table/set-up/draft.ts";
import { Chances } from "../charts/Chances.tsx";
import { LabPage, Panel } from "../LabPage.tsx";
import { typedIn, useFight, useSampling } from "../questions.ts";
import { ShipSelect } from "../ShipSelect.tsx";
import { useJob } from "../threads/job.ts";
import { FightPanel, SamplingPanel } from "./Choices.tsx";
import { methodOf, sampled } from "./sampling.ts";
import { packsIn, type Staged, stage, withoutPacks, withRulings, withShip } from "./scenarios.ts";
import { Verdict } from "./Verdict.tsx";
import { UNKNOWN_RATE, WinRate } from "./WinRate.tsx";

const KINDS = [
  { value: "design", label: "Another design" },
  { value: "rulings", label: "Other rulings" },
  { value: "packs", label: "No house rules" },
] as const;

interface Change {
  readonly kind: (typeof KINDS)[number]["value"];
  /** The first ship, if the scenario has none of this id. */
  readonly entry: string;
  readonly ship: string;
  /** As typed, and empty for those left alone. */
  readonly rulings: Readonly<Record<string, string>>;
}

interface Compared extends Comparison {
  readonly titles: readonly [string, string];
  /** The name of the side whose wins are counted. */
  readonly party: string;
  readonly notes: readonly (string | undefined)[];
}

const useChange = create<Change>(() => ({
  kind: "design",
  entry: "",
  ship: exampleId("red-gannet"),
  rulings: {},
}));

function entryIn({ battle }: Draft, id: string): Draft["battle"][number] {
  return battle.find((entry) => entry.id === id) ?? (battle[0] as Draft["battle"][number]);
}

async function changed(staged: Staged, change: Change): Promise<Staged & Pick<Compared, "titles">> {
  const { scenario } = staged;
  if (change.kind === "design") {
    const old = entryIn(scenario, change.entry);
    const { ship } = await loadShip(change.ship);
    return { ...withShip(staged, old.id, ship), titles: [`With ${old.ship.name}`, `With ${ship.name}`] };
  }
  if (change.kind === "packs") {
    const packs = packsIn(scenario);
    if (packs.length === 0) throw new InputError("Neither this scenario nor its ships have any house rules.");
    return { ...withoutPacks(scenario), titles: [`With ${listed(packs)}`, "Without"] };
  }
  const { rulings } = systemOf(scenario.system).rulebook;
  const tried = rulings.filter(({ id }) => change.rulings[id]?.trim());
  const chosen = tried.map(({ id, name }) => typedIn(name, choicesField(rulings), { [id]: change.rulings[id] }));
  const title = tried.length > 0 ? `Changed: ${listed(tried.map(({ name }) => name))}` : "No ruling changed yet";
  return { ...withRulings(scenario, Object.assign({}, ...chosen)), titles: ["As it stands", title] };
}

function RulingChoice({ ruling: { id, name, choices, range } }: { ruling: Ruling }): ReactNode {
  const rulings = useChange((change) => change.rulings);
  const input = {
    label: name,
    value: rulings[id] ?? "",
    onChange: (typed: string) => useChange.setState({ rulings: { ...rulings, [id]: typed } }),
  };
  const options = choices.map(({ value, label }) => ({ value: String(value), label }));
  return (
    <div>
      {range ? (
        <TextInput {...input} numeric placeholder="As it stands" />
      ) : (
        <SelectInput {...input} options={[{ value: "", label: "As it stands" }, ...options]} />
      )}
    </div>
  );
}

function ChangePanel(): ReactNode {
  const { kind, entry, ship } = useChange();
  const scenario = useJob(useFight(), stage).result?.scenario;
  return (
    <Panel title="The change">
      <div>
        <SelectInput
          label="Compare it with"
          value={kind}
          options={KINDS}
          onChange={(to) => useChange.setState({ kind: to })}
        />
      </div>
      {scenario && kind === "design" && (
        <>
          <div>
            <SelectInput
              label="In place of"
              value={entryIn(scenario, entry).id}
              options={scenario.battle.map((it) => ({ value: it.id, label: nameOf(it) }))}
              onChange={(id) => useChange.setState({ entry: id })}
            />
          </div>
          <ShipSelect label="Try" value={ship} onChange={(id) => useChange.setState({ ship: id })} />
        </>
      )}
      {scenario &&
        kind === "rulings" &&
        systemOf(scenario.system).rulebook.rulings.map((ruling) => <RulingChoice key={ruling.id} ruling={ruling} />)}
    </Panel>
  );
}

function longestOf({ first, second }: Comparison): number {
  return Math.max(2, first.lengths.length, second.lengths.length) - 1;
}

function Column({ title, simulation, longest }: { title: string; longest: number; simulation: Simulation }): ReactNode {
  const { winRates, party, lengths, runs, meanRounds } = simulation;
  const rate = winRates[party] ?? UNKNOWN_RATE;
  return (
    <section className="lab-column stack" aria-label={title}>
      <h3>{title}</h3>
      <WinRate rate={rate} />
      <Verdict simulation={simulation} />
      <Chances
        title="Length of the fight"
        axis="Rounds"
        span={[1, longest]}
        of={{ min: 0, chances: lengths.map((count) => count / runs) }}
      >
        {showTenths(meanRounds)} rounds on average.
      </Chances>
    </section>
  );
}

function Difference({ party, difference: { rate, low, high } }: Compared): ReactNode {
  const points = (share: number): string => showSigned(Math.round(1000 * share) / 10);
  const word = low > 0 ? "Better:" : high < 0 ? "Worse:" : "No clear change:";
  return (
    <div>
      <p className="lab-verdict">
        <b>{word}</b> {points(rate)} points of win rate for {party}.
      </p>
      <p className="aside">
        From {points(low)} to {points(high)}. Both are played on the same dice, so the luck that they share drops out.
      </p>
    </div>
  );
}

export function Compare(): ReactNode {
  const question = { fight: useFight(), change: useChange(), sampling: useSampling() };
  const job = useJob<typeof question, Compared>(question, async ({ fight, change, sampling }, context) => {
    const one = await stage(fight);
    const other = await changed(one, change);
    const answerOf = (it: Comparison): Compared => ({
      ...it,
      party: nameOfSide(one.scenario, it.first.party),
      titles: other.titles,
      notes: [one.note, other.note],
    });
    return answerOf(await compare(one.scenario, other.scenario, sampled(sampling, context, answerOf)));
  });
  const panels = (
    <>
      <FightPanel />
      <ChangePanel />
      <SamplingPanel />
    </>
  );
  return (
    <LabPage job={job} question={panels} method={({ first }) => methodOf(first)}>
      {(compared) =>
        compared.first.runs > 0 && (
          <>
            <Difference {...compared} />
            <div className="lab-charts">
              <Column title={compared.titles[0]} simulation={compared.first} longest={longestOf(compared)} />
              <Column title={compared.titles[1]} simulation={compared.second} longest={longestOf(compared)} />
            </div>
            {compared.notes.some(Boolean) && <p className="aside">{compared.notes.join(" ")}</p>}
          </>
        )
      }
    </LabPage>
  );
}
