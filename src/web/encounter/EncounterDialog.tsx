import "./encounter.css";
import { proxy } from "comlink";
import { Dices, Pencil, Square, Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Encounter } from "../../analysis/encounter/encounter.ts";
import { foesInWords, oddsInWords } from "../../analysis/encounter/encounter-words.ts";
import type { Scenario } from "../../battle/scenario.ts";
import { deriveSeed, randomSeed } from "../../core/dice.ts";
import { counted } from "../../core/wording.ts";
import { readScenario } from "../../documents/scenario-text.ts";
import { FOES, type Foe } from "../../upkeep/foe-ids.ts";
import type { VoyagePack } from "../../upkeep/voyage-tables.ts";
import { CREATURE, CREATURES } from "../creatures/stored.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { named, Refusal, SelectInput, titled } from "../kit/Inputs.tsx";
import { attempt } from "../kit/toast.ts";
import { candidates } from "../lab/fight/candidates.ts";
import { useJob } from "../lab/threads/job.ts";
import { CORES, searchOffThread, workersOf } from "../lab/threads/threads.ts";
import { EXAMPLES } from "../ships/examples.ts";
import { Portrait } from "../ships/Portrait.tsx";
import { SHIP } from "../ships/stored.ts";
import { useUnbinned } from "../storage/records.ts";
import { loadStored } from "../storage/subject.ts";
import { battleHref, startBattle } from "../table/stored/battles.ts";
import { scenarioHref, storeScenario } from "../table/stored/scenarios.ts";

const MOST_THREADS = 4;
const ODDS = [
  { value: "95", label: "Easy: the party wins 95%" },
  { value: "85", label: "Medium: the party wins 85%" },
  { value: "75", label: "Hard: the party wins 75%" },
  { value: "50", label: "Deadly: the party wins 50%" },
  { value: "25", label: "Hopeless: the party wins 25%" },
];

interface Props {
  /** It holds only the players' side. */
  readonly party: Scenario;
  readonly foe?: Foe;
  readonly seed?: number;
  readonly goods?: readonly string[];
  readonly tables?: VoyagePack;
  readonly onClose: () => void;
}

function Foes({ encounter, tables }: { encounter: Encounter; tables: VoyagePack | undefined }): ReactNode {
  return (
    <>
      <p className="encounter-motive">{encounter.scenario.notes}</p>
      <ul className="encounter-foes" aria-label="The enemy">
        {foesInWords(encounter.scenario, tables).map(({ id, name, about, ship }) => (
          <li key={id}>
            {ship && <Portrait ship={ship} />}
            <div>
              <h3>{name}</h3>
              <p>{about}</p>
            </div>
          </li>
        ))}
      </ul>
      <Refusal reason={encounter.shortfall} />
    </>
  );
}

export default function EncounterDialog({ party, foe = "pirates", seed, goods, tables, onClose }: Props): ReactNode {
  const [asked, setAsked] = useState(() => ({
    foe,
    percent: "75",
    design: "",
    creature: "",
    seed: seed ?? randomSeed(),
  }));
  const ships = useUnbinned(SHIP);
  const creatures = useUnbinned(CREATURE);
  const usual = [
    ...ships.filter(({ summary }) => summary.system === party.system),
    ...EXAMPLES.filter(({ system }) => system === party.system),
  ];
  const question = { ...asked, designs: asked.design ? [asked.design] : usual.map(({ id }) => id) };
  const job = useJob<typeof question, Encounter>(
    question,
    async ({ designs, percent, ...rest }, { stop, dropped, report }) => {
      const creature = rest.creature ? (await loadStored(CREATURES, rest.creature)).value : undefined;
      const { count, play } = workersOf(Math.min(CORES, MOST_THREADS));
      const wanted = {
        ...rest,
        winRate: Number(percent) / 100,
        fleet: await candidates(designs),
        creature,
        goods,
        count,
      };
      const tell = (battles: number): void => report({ words: `${counted(battles, "battle")} fought` });
      return searchOffThread({ stop, dropped }, (jobs) => jobs.fitEncounter(party, wanted, proxy(play), proxy(tell)));
    },
  );
  const isWorking = job.state === "working";
  const encounter = isWorking ? undefined : job.result;
  const open = (hrefOf: (scenario: Scenario) => Promise<string>) => () =>
    attempt(async () => location.assign(await hrefOf(readScenario(encounter?.scenario))));
  const choice = (name: keyof typeof asked) => (value: string) => setAsked({ ...asked, [name]: value });
  const isCreatures = asked.foe === "creatures";
  return (
    <Dialog title="Tonight's encounter" onClose={onClose}>
      <div className="encounter-choices">
        <SelectInput label="Foe" value={asked.foe} options={titled(FOES)} onChange={choice("foe")} />
        <SelectInput label="How hard" value={asked.percent} options={ODDS} onChange={choice("percent")} />
        {ships.length > 0 && !isCreatures && (
          <SelectInput
            label="Sailing in"
            value={asked.design}
            options={[{ value: "", label: "Whatever fits" }, ...named(ships)]}
            onChange={choice("design")}
          />
        )}
        {creatures.length > 0 && (
          <SelectInput
            label={isCreatures ? "Creature" : "Led by"}
            value={asked.creature}
            options={[{ value: "", label: "Keelson's choice" }, ...named(creatures)]}
            onChange={choice("creature")}
          />
        )}
      </div>
      {encounter && <Foes encounter={encounter} tables={tables} />}
      <Refusal reason={job.error} />
      {isWorking ? (
        <div className="row">
          <progress aria-label="Progress" />
          <span className="aside">{job.progress?.words ?? "Mustering…"}</span>
          <Button icon={Square} onPress={job.stop}>
            Stop
          </Button>
        </div>
      ) : (
        <p role="status">{encounter && oddsInWords(encounter)}</p>
      )}
      <div className="row">
        <Button
          look="primary"
          icon={Swords}
          isDisabled={!encounter}
          onPress={open(async (it) => battleHref(await startBattle(it)))}
        >
          Open the battle
        </Button>
        <Button icon={Dices} onPress={() => setAsked({ ...asked, seed: deriveSeed(asked.seed, 1) })}>
          Another
        </Button>
        <Button
          look="quiet"
          icon={Pencil}
          isDisabled={!encounter}
          onPress={open(async (it) => scenarioHref(await storeScenario(it)))}
        >
          Adapt it first
        </Button>
      </div>
    </Dialog>
  );
}
