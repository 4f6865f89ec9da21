import { ArrowLeftRight } from "lucide-react";
import { type ReactNode, useEffect, useId, useState } from "react";
import type { Scenario } from "../../battle/scenario.ts";
import { whyNotEnter } from "../../campaign/aftermath.ts";
import { draftOf, type Logbook } from "../../campaign/logbook.ts";
import { titleOf } from "../../core/wording.ts";
import type { Creature } from "../../creature/creature.ts";
import { describeCreature } from "../../creature/creature-words.ts";
import { creatureOf } from "../../creature/reference.ts";
import type { SystemPack } from "../../documents/pack-text.ts";
import { readScenario } from "../../documents/scenario-text.ts";
import type { Choice, Param, Typed } from "../../upkeep/deed.ts";
import type { ShipDraft } from "../../upkeep/draft.ts";
import type { VoyagePack } from "../../upkeep/voyage-tables.ts";
import { CreaturePicker } from "../creatures/CreaturePicker.tsx";
import { Button } from "../kit/Button.tsx";
import { named, SelectInput, TextInput, Tick } from "../kit/Inputs.tsx";
import { attempt } from "../kit/toast.ts";
import { loadPack, usePacks } from "../packs/stored.ts";
import { hrefTo } from "../shell/route.ts";
import { useShipOptions } from "../ships/options.ts";
import { playsOf, useIsShown } from "../ships/shown-systems.ts";
import { loadShip } from "../ships/stored.ts";
import type { StoredRecord } from "../storage/database.ts";
import { useRecords } from "../storage/records.ts";
import { finished } from "../table/set-up/draft.ts";
import { BATTLE, loadBattle } from "../table/stored/battles.ts";
import { loadScenario, SCENARIO } from "../table/stored/scenarios.ts";
import { optionsOf } from "./entry-form.ts";
import { PictureInput } from "./PictureInput.tsx";
import { TablesInput } from "./TablesInput.tsx";

interface Props {
  readonly param: Param;
  readonly book: Logbook;
  readonly her: ShipDraft | undefined;
  readonly typed: Typed;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

function StoredInput({
  param,
  onChange,
  options,
  load,
}: Pick<Props, "param" | "onChange"> & {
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

function ShipInput(props: Props): ReactNode {
  return (
    <StoredInput
      {...props}
      options={useShipOptions(props.her?.ship.system)}
      load={async (id) => (await loadShip(id)).ship}
    />
  );
}

function CreatureInput({ param, value, onChange }: Props): ReactNode {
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

function BattleInput(props: Props): ReactNode {
  const { book } = props;
  const records = useRecords(BATTLE);
  const [options, setOptions] = useState<Choice[]>();
  useEffect(() => void (records && battlesToEnter(book, records).then(setOptions)), [book, records]);
  if (options?.length === 0) return <p className="field-wide">No battle of this campaign is waiting to be entered.</p>;
  return options && <StoredInput {...props} options={options} load={async (id) => (await loadBattle(id)).table} />;
}

function ScenarioInput(props: Props): ReactNode {
  const own = useRecords(SCENARIO)?.filter(({ binned }) => !binned);
  const load = async (id: string): Promise<Scenario> => readScenario(finished((await loadScenario(id)).draft));
  return (
    <>
      <StoredInput {...props} options={named(own ?? [])} load={load} />
      <p className="aside field-wide">
        Set one up first, at <a href={hrefTo("table")}>the Table</a>. Your fleet takes the place of its players' side.
      </p>
    </>
  );
}

function PackInput(props: Props): ReactNode {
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

export function ParamInput(props: Props): ReactNode {
  const { param, her, typed, value, onChange } = props;
  const { label, kind, otherwise } = param;
  const list = useId();
  const change = (text: string): void => onChange(text === "" ? undefined : text);
  if (kind === "ship") return <ShipInput {...props} />;
  if (kind === "creature") return <CreatureInput {...props} />;
  if (kind === "scenario") return <ScenarioInput {...props} />;
  if (kind === "battle") return <BattleInput {...props} />;
  if (kind === "pack") return <PackInput {...props} />;
  if (kind === "tables") return <TablesInput value={value as VoyagePack | undefined} onChange={onChange} />;
  if (kind === "picture") return <PictureInput {...props} />;
  if (kind === "flag") return <Tick label={label} checked={Boolean(value)} onChange={onChange} />;
  if (kind === "choice")
    return (
      <SelectInput
        label={label}
        value={String(value ?? "")}
        options={optionsOf(param, her, typed, props.book)}
        onChange={change}
      />
    );
  if (param.isLong)
    return (
      <div className="field field-wide">
        <label className="field-label" htmlFor={list}>
          {label}
        </label>
        <textarea
          id={list}
          className="input"
          rows={4}
          value={String(value ?? "")}
          onChange={({ target }) => (otherwise ? onChange : change)(target.value)}
        />
      </div>
    );
  const suggestions = param.choices?.(her, typed, props.book.state) ?? [];
  return (
    <>
      <TextInput
        label={label}
        placeholder={otherwise && titleOf(otherwise)}
        list={suggestions.length > 0 ? list : undefined}
        value={String(value ?? "")}
        onChange={change}
      />
      <datalist id={list}>
        {suggestions.map((it) => (
          <option key={it.value} value={it.label} />
        ))}
      </datalist>
    </>
  );
}
