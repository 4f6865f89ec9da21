/** Controls for values that are no part of a ship. Those bound to one are in `form/`. */
import "../form/field.css";
import "./Inputs.css";
import { type ComponentProps, type ReactNode, useId } from "react";
import { grouped } from "../../core/grouped.ts";
import { titleOf } from "../../core/wording.ts";

/** Give a `value` and `onChange`, or else a `name`, by which `filledIn` reads it from its form. */
interface Labelled<Value> {
  readonly label: string;
  readonly wide?: boolean;
  readonly value?: Value;
  readonly onChange?: (value: Value) => void;
}

type Native<Tag extends "input" | "select"> = Omit<ComponentProps<Tag>, "value" | "onChange">;

export interface SelectOption<Value extends string = string> {
  readonly value: Value;
  readonly label: string;
  /** The heading that it is listed under. */
  readonly group?: string;
}

export function titled<Id extends string>(ids: readonly Id[]): SelectOption<Id>[] {
  return ids.map((value) => ({ value, label: titleOf(value) }));
}

export function named(things: readonly { readonly id: string; readonly name: string }[]): SelectOption[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

function Labelling(props: { id: string; label: string; wide?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={props.wide ? "field field-wide" : "field"}>
      <label className="field-label" htmlFor={props.id}>
        {props.label}
      </label>
      {props.children}
    </div>
  );
}

type TextProps = Labelled<string> & Native<"input"> & { readonly numeric?: boolean };

export function TextInput({ label, wide, numeric, onChange, ...input }: TextProps): ReactNode {
  const id = useId();
  return (
    <Labelling id={id} label={label} wide={wide}>
      <input
        id={id}
        className="input"
        autoComplete="off"
        inputMode={numeric ? "decimal" : undefined}
        onChange={({ target }) => onChange?.(target.value)}
        {...input}
      />
    </Labelling>
  );
}

type SelectProps<Value extends string> = Labelled<Value> &
  Native<"select"> & { readonly options: readonly SelectOption<Value>[] };

function optionOf({ value, label }: SelectOption): ReactNode {
  return (
    <option key={value} value={value}>
      {label}
    </option>
  );
}

export function SelectInput<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { label, wide, options, onChange, ...select } = props;
  const id = useId();
  return (
    <Labelling id={id} label={label} wide={wide}>
      <select id={id} className="input" onChange={({ target }) => onChange?.(target.value as Value)} {...select}>
        {grouped(options, ({ group = "" }) => group).map(([group, listed]) =>
          group ? (
            <optgroup key={group} label={group}>
              {listed.map(optionOf)}
            </optgroup>
          ) : (
            listed.map(optionOf)
          ),
        )}
      </select>
    </Labelling>
  );
}

interface TickProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Tick({ label, checked, onChange }: TickProps): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

export function Refusal({ reason }: { reason: string | undefined }): ReactNode {
  return (
    reason && (
      <p className="refusal" role="alert">
        {reason}
      </p>
    )
  );
}

/** What a form holds, without the fields left empty. */
export function filledIn(form: HTMLFormElement): Record<string, string> {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  return Object.fromEntries(fields.filter(([, value]) => value));
}
