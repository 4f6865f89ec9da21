/** Labelled controls that are bound to nothing. */
import "../form/field.css";
import { type ComponentProps, type ReactNode, useId } from "react";
import { titleOf } from "../../core/wording.ts";

export type Choice = readonly [value: string, label: string];

export function titled(ids: readonly string[]): Choice[] {
  return ids.map((id) => [id, titleOf(id)]);
}

export function Input({
  label,
  wide,
  ...input
}: { label: string; wide?: boolean } & ComponentProps<"input">): ReactNode {
  return (
    <label className={wide ? "field field-wide" : "field"}>
      <span className="field-label">{label}</span>
      <input className="input" autoComplete="off" {...input} />
    </label>
  );
}

type SelectProps = { label: string; choices: readonly Choice[]; wide?: boolean } & ComponentProps<"select">;

export function Select({ label, choices, wide, ...select }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className={wide ? "field field-wide" : "field"}>
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      <select id={id} className="input" {...select}>
        {choices.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Tick({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): ReactNode {
  return (
    <label className="desk-tick">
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
