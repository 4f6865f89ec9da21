import { type ReactNode, useState } from "react";
import type { Param, Typed } from "../../campaign/deed.ts";
import type { Berth } from "../../campaign/state.ts";
import { titleOf } from "../../core/wording.ts";
import type { SystemPack } from "../../documents/pack-text.ts";
import { SelectInput, TextInput } from "../kit/Inputs.tsx";
import { attempt } from "../kit/toast.ts";
import { loadPack, usePacks } from "../packs/stored.ts";
import { hrefTo } from "../shell/route.ts";
import { useShipOptions } from "../ships/options.ts";
import { loadShip } from "../ships/stored.ts";
import { useRecords } from "../storage/records.ts";
import { BATTLE, loadBattle } from "../table/stored/battles.ts";

interface Props {
  readonly param: Param;
  readonly berth: Berth | undefined;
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
      options={useShipOptions(props.berth?.ship.system)}
      load={async (id) => (await loadShip(id)).ship}
    />
  );
}

function BattleInput(props: Props): ReactNode {
  const battles = (useRecords(BATTLE) ?? []).filter(({ binned }) => !binned);
  const options = battles.map(({ id, name, summary }) => ({
    value: id,
    label: `${name}, ${summary.over ? "over" : "still going"}`,
  }));
  return <StoredInput {...props} options={options} load={async (id) => (await loadBattle(id)).table} />;
}

function PackInput(props: Props): ReactNode {
  const options = usePacks().map(({ id, system, pack, revision }) => ({
    value: id,
    label: `${pack.name} (${system}${revision === undefined ? " example" : ""})`,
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
  const { param, berth, typed, value, onChange } = props;
  const { label, kind, otherwise } = param;
  const change = (text: string): void => onChange(text === "" ? undefined : text);
  if (kind === "ship") return <ShipInput {...props} />;
  if (kind === "battle") return <BattleInput {...props} />;
  if (kind === "pack") return <PackInput {...props} />;
  if (kind === "flag") {
    return (
      <label className="row">
        <input type="checkbox" checked={Boolean(value)} onChange={({ target }) => onChange(target.checked)} /> {label}
      </label>
    );
  }
  if (kind === "choice") {
    const options = [{ value: "", label: titleOf(otherwise ?? "choose…") }, ...(param.choices?.(berth, typed) ?? [])];
    return <SelectInput label={label} value={String(value ?? "")} options={options} onChange={change} />;
  }
  return (
    <TextInput
      label={label}
      placeholder={otherwise && titleOf(otherwise)}
      value={String(value ?? "")}
      onChange={change}
    />
  );
}
