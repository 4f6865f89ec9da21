import { Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { BATTLE_SYSTEMS, type BattleSystem, muster } from "../../campaign/muster.ts";
import { berthsOf, type CampaignState } from "../../campaign/state.ts";
import { readScenario } from "../../documents/scenario-text.ts";
import { ConversionReport } from "../conversion/ConversionReport.tsx";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { SelectInput } from "../kit/Inputs.tsx";
import { attempt } from "../kit/toast.ts";
import { useShipOptions } from "../ships/options.ts";
import { loadShip } from "../ships/stored.ts";
import { scenarioHref, storeScenario } from "../table/stored/scenarios.ts";

const RULES = { wildspace: "On a hex map (wildspace)", astral: "Without a map (astral)" };

export function MusterDialog({ state, onClose }: { state: CampaignState; onClose: () => void }): ReactNode {
  const afloat = berthsOf(state).filter(({ built }) => built);
  const [left, setLeft] = useState<readonly string[]>(afloat.slice(4).map(({ id }) => id));
  const [system, setSystem] = useState<BattleSystem>(
    afloat.every(({ ship }) => ship.system === "astral") ? "astral" : "wildspace",
  );
  const [enemy, setEnemy] = useState("");
  const ours = afloat.filter(({ id }) => !left.includes(id));
  const options = useShipOptions();
  async function setUp(): Promise<void> {
    const { scenario } = muster(state, system, ours, enemy ? [(await loadShip(enemy)).ship] : []);
    location.assign(scenarioHref(await storeScenario(readScenario(scenario))));
  }
  return (
    <Dialog title="Set up a battle" onClose={onClose}>
      <fieldset>
        <legend className="field-label">Our ships, as they are today</legend>
        {afloat.map(({ id, ship }) => (
          <label key={id} className="row">
            <input
              type="checkbox"
              checked={!left.includes(id)}
              onChange={({ target }) => setLeft(target.checked ? left.filter((other) => other !== id) : [...left, id])}
            />
            {ship.name}
          </label>
        ))}
      </fieldset>
      <SelectInput
        label="Fought"
        value={system}
        options={BATTLE_SYSTEMS.map((value) => ({ value, label: RULES[value] }))}
        onChange={setSystem}
      />
      <SelectInput
        label="Against"
        value={enemy}
        options={[{ value: "", label: "Ships that I will place myself" }, ...options]}
        onChange={setEnemy}
      />
      {muster(state, system, ours, []).conversions.map(({ original, conversion }, index) => (
        <details key={index}>
          <summary>{original.name} is converted to fight</summary>
          <ConversionReport report={conversion} />
        </details>
      ))}
      <p className="aside">Afterwards, come back and enter the battle's losses.</p>
      <Button look="primary" icon={Swords} isDisabled={ours.length === 0} onPress={() => attempt(setUp)}>
        Take them to the Table
      </Button>
    </Dialog>
  );
}
