import { type ReactNode, useId } from "react";
import { titleOf } from "../../core/wording.ts";
import type { VoyagePack } from "../../upkeep/voyage-tables.ts";
import { SelectInput, TextInput, Tick } from "../kit/Inputs.tsx";
import { optionsOf, type ParamProps } from "./entry-form.ts";
import { PictureInput } from "./PictureInput.tsx";
import { BattleInput, CreatureInput, PackInput, ScenarioInput, ShipInput } from "./StoredInputs.tsx";
import { TablesInput } from "./TablesInput.tsx";

function ChoicesInput({ param, her, typed, book, value, onChange }: ParamProps): ReactNode {
  const chosen = String(value ?? "")
    .split(",")
    .filter(Boolean);
  const tick = (id: string, isTicked: boolean): void =>
    onChange((isTicked ? [...chosen, id] : chosen.filter((other) => other !== id)).join());
  return (
    <fieldset className="field field-wide">
      <legend className="field-label">{param.label}</legend>
      {param.choices?.(her, typed, book.state).map(({ value: id, label }) => (
        <Tick key={id} label={label} checked={chosen.includes(id)} onChange={(isTicked) => tick(id, isTicked)} />
      ))}
    </fieldset>
  );
}

export function ParamInput(props: ParamProps): ReactNode {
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
  if (kind === "choices") return <ChoicesInput {...props} />;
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
