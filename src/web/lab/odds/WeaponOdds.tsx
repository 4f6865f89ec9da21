import { ArrowUpDown } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";
import type { ShipOdds } from "../../../analysis/ship-odds.ts";
import { counted, showChance, showTenths } from "../../../core/wording.ts";
import { Button } from "../../kit/Button.tsx";
import { SelectInput } from "../../kit/Inputs.tsx";
import { loadShip } from "../../ships/stored.ts";
import { Chances } from "../charts/Chances.tsx";
import { ChanceCell, OddsTable } from "../charts/OddsTable.tsx";
import { LabPage, Panel } from "../LabPage.tsx";
import { useFight } from "../questions.ts";
import { ShipSelect } from "../ShipSelect.tsx";
import { type Signals, useJob } from "../threads/job.ts";
import { offThread } from "../threads/threads.ts";
import { conversionNote } from "../wording.ts";
import { WeaponTable } from "./WeaponTable.tsx";

const EDGES = [
  { value: "0", label: "One d20" },
  { value: "1", label: "With advantage" },
  { value: "-1", label: "With disadvantage, as at long range" },
];

const useEdge = create(() => ({ edge: "0" }));

function Charts({ broadside: { chances, meanDamage }, roundsToDestroy: rounds }: ShipOdds): ReactNode {
  const [nothing = 0, ...harm] = chances?.chances ?? [];
  return (
    <div className="lab-charts">
      {chances && meanDamage > 0 && (
        <Chances
          title="A broadside"
          axis="Damage, with every weapon fired once"
          of={{ min: chances.min + 1, chances: harm }}
        >
          {showTenths(meanDamage)} on average. The chance of none at all, which is not drawn, is {showChance(nothing)}.
        </Chances>
      )}
      {rounds && (
        <Chances
          title="Rounds to destroy"
          axis="The round in which it is wrecked"
          colour="var(--rubric)"
          of={{ min: 1, chances: rounds.byRound.map((by, index) => by - (rounds.byRound[index - 1] ?? 0)) }}
        >
          {showTenths(rounds.mean)} on average, with every weapon bearing on a target that does nothing.
        </Chances>
      )}
    </div>
  );
}

function Collisions({ collisions }: ShipOdds): ReactNode {
  if (collisions.length === 0) return null;
  return (
    <OddsTable label="Ramming and crashing" headings={["Ramming and crashing", "Hits", "Damage a try", "To herself"]}>
      {[...collisions.entries()].map(([order, { name, hit, meanDamage, meanRecoil }]) => (
        <tr key={order}>
          <th scope="row">{name}</th>
          <ChanceCell chance={hit} />
          <td>{showTenths(meanDamage)}</td>
          <td>{showTenths(meanRecoil)}</td>
        </tr>
      ))}
    </OddsTable>
  );
}

function verdictOf({ broadside: { meanDamageARound }, roundsToDestroy: rounds }: ShipOdds): [string, string] {
  if (meanDamageARound === 0) return ["Harmless:", "her gunfire can never wreck it."];
  const wreck = rounds ? `and a wreck in about ${counted(rounds.median, "round")}.` : "on average.";
  return [showTenths(meanDamageARound), `damage a round, ${wreck}`];
}

export function WeaponOdds(): ReactNode {
  const { red, blue } = useFight();
  const { edge } = useEdge();
  const job = useJob({ red, blue, edge }, async (asked, { stop }: Signals) => {
    const attacker = (await loadShip(asked.red)).ship;
    const target = (await loadShip(asked.blue)).ship;
    const odds = await offThread(stop, (jobs) => jobs.shipOdds(attacker, target, { edge: Number(asked.edge) }));
    return {
      odds,
      title: `${attacker.name} against ${target.name}`,
      note: conversionNote([attacker, target], odds.system),
    };
  });
  const panel = (
    <Panel title="The shot">
      <ShipSelect label="Attacker" value={red} onChange={(id) => useFight.setState({ red: id })} />
      <ShipSelect label="Target" value={blue} onChange={(id) => useFight.setState({ blue: id })} />
      <div>
        <SelectInput
          label="Attack roll"
          value={edge}
          options={EDGES}
          onChange={(to) => useEdge.setState({ edge: to })}
        />
      </div>
      <Button icon={ArrowUpDown} onPress={() => useFight.setState({ red: blue, blue: red })}>
        Turn the tables
      </Button>
    </Panel>
  );
  return (
    <LabPage
      job={job}
      question={panel}
      method={() => "Exact, for shots in arc. Damage is what passes the threshold, misses included."}
    >
      {({ odds, title, note }) => {
        const [lead, rest] = verdictOf(odds);
        return (
          <>
            <div>
              <h2 className="rubric">{title}</h2>
              <p className="lab-verdict">
                <b>{lead}</b> {rest}
              </p>
              {note && <p className="aside">{note}</p>}
            </div>
            <WeaponTable weapons={odds.weapons} />
            <Charts {...odds} />
            <Collisions {...odds} />
          </>
        );
      }}
    </LabPage>
  );
}
