import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { duelOfDesigns, systemToFight } from "../../../analysis/even-fight.ts";
import { simulate } from "../../../analysis/simulation.ts";
import { counted, showChance, showTenths } from "../../../core/wording.ts";
import { battleAbilityOf } from "../../../registry/battles.ts";
import type { Ship } from "../../../registry/systems.ts";
import { Button, IconButton } from "../../kit/Button.tsx";
import { Dialog } from "../../kit/Dialog.tsx";
import { goTo } from "../../shell/route.ts";
import { EXAMPLES, exampleId } from "../../ships/examples.ts";
import { loadShip } from "../../ships/stored.ts";
import { useEditorStore, useShip } from "../../shipyard/editor.ts";
import { RateBar } from "../charts/RateBar.tsx";
import { WeaponTable } from "../odds/WeaponTable.tsx";
import { DUEL, useFight } from "../questions.ts";
import { ShipSelect } from "../ShipSelect.tsx";
import { type Signals, useJob } from "../threads/job.ts";
import { CORES, offThread, workersOf } from "../threads/threads.ts";
import { conversionNote, showInterval } from "../wording.ts";
import { useRival } from "./chosen.ts";

const RUNS = 1000;
/** The same dice after every edit, so that a change in the rate comes from the design. */
const SEED = 1;
/** One core is left to the page, and more threads than this take longer to start than they save. */
const THREADS = Math.max(1, Math.min(4, CORES - 1));

interface Pairing {
  readonly ship: Ship;
  readonly rival: string;
}

function WinRate(pairing: Pairing): ReactNode {
  const { result, error, state } = useJob(pairing, async ({ ship, rival }, { stop }: Signals) => {
    const foe = (await loadShip(rival)).ship;
    const scenario = duelOfDesigns(ship, foe);
    const simulation = await simulate(scenario, { runs: RUNS, seed: SEED, workers: workersOf(THREADS), signal: stop });
    return { simulation, foe, note: conversionNote([ship, foe], scenario.system) };
  });
  if (error !== undefined) return <p className="refusal">{error}</p>;
  const rate = result?.simulation.winRates.red;
  const { draws = 0, medianRounds = 0 } = result?.simulation ?? {};
  return (
    <>
      <div className="rival-rate" role="status" aria-busy={state === "working"}>
        {rate ? (
          <p>
            <b>{showChance(rate.rate)}</b> of duels won against {result.foe.name}, in about{" "}
            {counted(medianRounds, "round")}.{" "}
            <span className="aside">
              {showInterval(rate)}, from {counted(RUNS, "duel")} without their companies.
              {draws > 0 && ` ${showChance(draws / RUNS)} are drawn.`} {result.note}
            </span>
          </p>
        ) : (
          <p>Fighting {counted(RUNS, "duel")}…</p>
        )}
        <RateBar {...(rate ?? { rate: 0 })} />
      </div>
      {result && <Weapons {...pairing} />}
    </>
  );
}

function Weapons(pairing: Pairing): ReactNode {
  const { result, error, state } = useJob(pairing, async ({ ship, rival }) => {
    const foe = (await loadShip(rival)).ship;
    // It is over sooner than another thread could start, so it is never cut short.
    return offThread(new AbortController().signal, (jobs) => jobs.shipOdds(ship, foe));
  });
  if (!result) return error && <p className="refusal">{error}</p>;
  return (
    <div aria-busy={state === "working"}>
      <WeaponTable weapons={result.weapons} />
      {result.weapons.length > 0 && (
        <p className="aside">Together they do {showTenths(result.broadside.meanDamageARound)} damage a round.</p>
      )}
    </div>
  );
}

function usualRival(ship: Ship): string {
  const system = systemToFight(ship);
  const { rival } = battleAbilityOf(system);
  if (rival !== undefined) return exampleId(rival);
  return (EXAMPLES.find((example) => example.system === system) ?? EXAMPLES[0])?.id ?? "";
}

/** How the ship on the slipway fares against the chosen rival, after each edit. */
export default function LiveDuel(): ReactNode {
  const editor = useEditorStore();
  const ship = useShip();
  const rival = useRival(({ id }) => id) || usualRival(ship);
  const [choosing, setChoosing] = useState(false);
  function study(): void {
    useFight.setState({ scenario: DUEL, red: editor.getState().id, blue: rival });
    goTo("lab");
  }
  return (
    <section className="rival" aria-label="Against a rival">
      <header>
        <h3 className="rubric">Against a rival</h3>
        <Button look="quiet" onPress={() => setChoosing(true)}>
          Change rival
        </Button>
        <Button look="quiet" onPress={study}>
          In the Lab
        </Button>
        <IconButton icon={X} label="Hide the rival" onPress={() => useRival.setState({ shown: false })} />
      </header>
      <WinRate ship={ship} rival={rival} />
      {choosing && (
        <Dialog title="Choose a rival" onClose={() => setChoosing(false)}>
          <ShipSelect label="Rival" value={rival} onChange={(id) => useRival.setState({ id })} />
          <Button look="primary" onPress={() => setChoosing(false)}>
            Done
          </Button>
        </Dialog>
      )}
    </section>
  );
}
