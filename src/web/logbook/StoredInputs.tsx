/** The boxes for settings that are chosen from what this browser keeps. */
import { ArrowLeftRight } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Scenario } from "../../battle/scenario.ts";
import { whyNotEnter } from "../../campaign/aftermath.ts";
import { draftOf, type Logbook } from "../../campaign/logbook.ts";
import { titleOf } from "../../core/wording.ts";
import type { Creature } from "../../creature/creature.ts";
import { describeCreature } from "../../creature/creature-words.ts";
import { creatureOf } from "../../creature/reference.ts";
import type { SystemPack } from "../../documents/pack-text.ts";
import { readScenario } from "../../documents/scenario-text.ts";
import type { Choice } from "../../upkeep/deed.ts";
import { CreaturePicker } from "../creatures/CreaturePicker.tsx";
import { Button } from "../kit/Button.tsx";
import { named, SelectInput } from "../kit/Inputs.tsx";
import { attempt } from "../kit/toast.ts";
import { loadPack, usePacks } from "../packs/stored.ts";
import { hrefTo } from "../shell/route.ts";
import { useShipOptions } from "../ships/options.ts";
import { playsOf, useIsShown } from "../ships/shown-systems.ts";
import { loadShip } from "../ships/stored.ts";
import type { StoredRecord } from "../storage/database.ts";
import { useRecords, useUnbinned } from "../storage/records.ts";
import { finished } from "../table/set-up/draft.ts";
import { BATTLE, loadBattle } from "../table/stored/battles.ts";
import { loadScenario, SCENARIO } from "../table/stored/scenarios.ts";
import type { ParamProps } from "./entry-form.ts";

function StoredInput({
  param,
  onChange,
  options,
  load,
}: Pick<ParamProps, "param" | "onChange"> & {
  options: { value: string; label: string }[];
  load: (id: string) => Promise<unknown>;
}): ReactNode {
  const [id, setId] = useState("");
  function choose(chosen: string): void {
    setId(chosen);
    onChange(undefined);
    if (chosen) attempt(async () => onChange(await load(chosen)));
  }
  return (
    <div className="field-wide">
      <SelectInput
        label={param.label}
        value={id}
        options={[{ value: "", label: titleOf(param.otherwise ?? "choose…") }, ...options]}
        onChange={choose}
      />
    </div>
  );
}

export function ShipInput(props: ParamProps): ReactNode {
  return (
    <StoredInput
      {...props}
      options={useShipOptions(props.her?.ship.system)}
      load={async (id) => (await loadShip(id)).ship}
    />
  );
}

export function CreatureInput({ param, value, onChange }: ParamProps): ReactNode {
  const [isPicking, setPicking] = useState(false);
  const chosen = value as Creature | undefined;
  return (
    <div className="field field-wide">
      <span className="field-label">{param.label}</span>
      <Button icon={ArrowLeftRight} onPress={() => setPicking(true)}>
        {chosen ? `${chosen.name}: ${describeCreature(chosen).toLowerCase()}` : "Choose a stat block"}
      </Button>
      {isPicking && (
        <CreaturePicker
          title={param.label}
          onPick={({ creature }) => onChange(creatureOf(creature))}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}

/** Only those that this campaign's ships fought in, and that it has not entered yet. */
async function battlesToEnter(book: Logbook, records: readonly StoredRecord[]): Promise<Choice[]> {
  const draft = draftOf(book);
  const offers: Choice[] = [];
  for (const { id, name, summary, updated } of records.filter(({ binned }) => !binned)) {
    const loaded = await loadBattle(id).catch(() => undefined);
    if (!loaded || whyNotEnter(draft, loaded.table)) continue;
    offers.push({
      value: id,
      label: `${name}, ${summary.over ? "over" : "still going"} (${new Date(updated).toLocaleString()})`,
    });
  }
  return offers;
}

export function BattleInput(props: ParamProps): ReactNode {
  const { book } = props;
  const records = useRecords(BATTLE);
  const [options, setOptions] = useState<Choice[]>();
  useEffect(() => void (records && battlesToEnter(book, records).then(setOptions)), [book, records]);
  if (options?.length === 0) return <p className="field-wide">No battle of this campaign is waiting to be entered.</p>;
  return options && <StoredInput {...props} options={options} load={async (id) => (await loadBattle(id)).table} />;
}

export function ScenarioInput(props: ParamProps): ReactNode {
  const own = useUnbinned(SCENARIO);
  const load = async (id: string): Promise<Scenario> => readScenario(finished((await loadScenario(id)).draft));
  return (
    <>
      <StoredInput {...props} options={named(own)} load={load} />
      <p className="aside field-wide">
        Set one up first, at <a href={hrefTo("table")}>the Table</a>. Your fleet takes the place of its players' side.
      </p>
    </>
  );
}

export function PackInput(props: ParamProps): ReactNode {
  const isShown = useIsShown();
  const packs = usePacks().filter((each) => each.revision !== undefined || isShown(each));
  const options = packs.map(({ id, system, pack, revision }) => ({
    value: id,
    label: `${pack.name} (${revision === undefined ? "example: " : ""}${playsOf(system)})`,
  }));
  const load = (id: string): Promise<SystemPack> => loadPack(id).then(({ system, pack }) => ({ system, pack }));
  return (
    <>
      <StoredInput {...props} options={options} load={load} />
      <a href={hrefTo("house-rules")}>Write or open house rules</a>
    </>
  );
}
