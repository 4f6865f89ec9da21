import { Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { muster, systemForMuster, whyNotMuster } from "../../campaign/muster.ts";
import { listed } from "../../core/wording.ts";
import { readScenario } from "../../documents/scenario-text.ts";
import { systemsWith } from "../../registry/abilities.ts";
import type { Draft } from "../../upkeep/draft.ts";
import { partyAboard } from "../../upkeep/party.ts";
import { ConversionReport } from "../conversion/ConversionReport.tsx";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { SelectInput, Tick } from "../kit/Inputs.tsx";
import { attempt } from "../kit/toast.ts";
import { useShipOptions } from "../ships/options.ts";
import { loadShip } from "../ships/stored.ts";
import { useSystemOptions } from "../ships/system-options.ts";
import { scenarioHref, storeScenario } from "../table/stored/scenarios.ts";

/** More than this many are not all brought unless they are asked for. */
const USUAL_SQUADRON = 4;

export function MusterDialog({ draft, onClose }: { draft: Draft; onClose: () => void }): ReactNode {
  const built = draft.ships.filter(({ record }) => record.built);
  const afloat = built.filter((her) => !whyNotMuster(her));
  const [left, setLeft] = useState<readonly string[]>(afloat.slice(USUAL_SQUADRON).map(({ record }) => record.id));
  const [system, setSystem] = useState(systemForMuster(afloat));
  const [enemy, setEnemy] = useState("");
  const ours = afloat.filter(({ record }) => !left.includes(record.id));
  const options = useShipOptions();
  const systems = useSystemOptions<string>(systemsWith("battle"), systemForMuster(afloat));
  async function setUp(): Promise<void> {
    const { scenario } = muster(draft, system, ours, enemy ? [(await loadShip(enemy)).ship] : []);
    location.assign(scenarioHref(await storeScenario(readScenario(scenario))));
  }
  return (
    <Dialog title="Set up a battle" onClose={onClose}>
      <fieldset className="stack">
        <legend className="field-label">Our ships, as they are today</legend>
        {built.map((her) => {
          const { id } = her.record;
          const refused = whyNotMuster(her);
          const party = partyAboard(her).map(({ creature }) => creature.name);
          const choose = (checked: boolean): void =>
            setLeft(checked ? left.filter((other) => other !== id) : [...left, id]);
          if (refused)
            return (
              <p key={id} className="aside">
                {refused.reason}
              </p>
            );
          return (
            <Tick
              key={id}
              label={her.name + (party.length > 0 ? `, with ${listed(party)}` : "")}
              checked={!left.includes(id)}
              onChange={choose}
            />
          );
        })}
      </fieldset>
      <SelectInput label="Fought as" value={system} options={systems} onChange={setSystem} />
      <SelectInput
        label="Against"
        value={enemy}
        options={[{ value: "", label: "Ships that I will place myself" }, ...options]}
        onChange={setEnemy}
      />
      {muster(draft, system, ours, []).conversions.map(({ original, conversion }, index) => (
        <details key={index}>
          <summary>{original.name} is converted to fight</summary>
          <ConversionReport report={conversion} />
        </details>
      ))}
      <p className="aside">When the battle ends, one press brings its losses back here.</p>
      <Button look="primary" icon={Swords} isDisabled={ours.length === 0} onPress={() => attempt(setUp)}>
        Take them to the Table
      </Button>
    </Dialog>
  );
}
