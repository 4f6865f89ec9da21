/** Controls for values that are no part of a ship. Those bound to one are in `form/`. */
import "../form/field.css";
import { type ReactNode, useId } from "react";

interface Labelled<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function TextInput({
  label,
  value,
  onChange,
  placeholder,
  numeric,
}: Labelled<string> & { placeholder?: string; numeric?: boolean }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        className="input"
        autoComplete="off"
        inputMode={numeric ? "decimal" : undefined}
        {...{ value, placeholder }}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}

export function SelectInput<Value extends string>({
  label,
  value,
  onChange,
  options,
}: Labelled<Value> & { options: readonly { value: Value; label: string }[] }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      <select id={id} className="input" value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
