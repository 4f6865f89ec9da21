import { type ReactNode, useState } from "react";
import { type Field, tryRead } from "../../core/fields.ts";
import { Refusal, TextInput } from "./Inputs.tsx";

interface Props {
  readonly label: string;
  /** Give an optional one, if the box may be left empty. */
  readonly field: Field<number | undefined>;
  readonly value: number | undefined;
  readonly placeholder?: string;
  readonly onChange: (value: number | undefined) => void;
}

interface Typing {
  readonly text: string;
  readonly before: number | undefined;
  readonly refusal: string | undefined;
}

/** It follows each key. What cannot be read puts back the number from before the typing, and not one passed on the way. */
export function NumberInput({ field, value, onChange, ...input }: Props): ReactNode {
  const [typing, setTyping] = useState<Typing>();
  function change(text: string): void {
    const before = typing ? typing.before : value;
    const { data, error } = tryRead(field, text.trim() || undefined);
    setTyping({ text, before, refusal: error?.issues[0]?.message });
    onChange(error ? before : data);
  }
  return (
    <div>
      <TextInput
        {...input}
        value={typing?.text ?? String(value ?? "")}
        aria-invalid={typing?.refusal !== undefined}
        onChange={change}
        onBlur={() => setTyping(undefined)}
      />
      <Refusal reason={typing?.refusal} />
    </div>
  );
}
