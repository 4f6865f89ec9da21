import { type FormEvent, type ReactNode, useState } from "react";
import type { Form, FormField } from "../../../battle/forms.ts";
import type { Choice, Given } from "../../../battle/order-fields.ts";
import { LARGEST_NUMBER, LONGEST_NAME } from "../../../battle/order-limits.ts";
import { Button } from "../../kit/Button.tsx";
import { filledIn, Refusal, SelectInput, TextInput, Tick } from "../../kit/Inputs.tsx";

interface SeveralProps extends Pick<FormField, "label" | "name"> {
  readonly choices: readonly Choice[];
  readonly usual: string | undefined;
}

function Several({ label, name, choices, usual }: SeveralProps): ReactNode {
  const [chosen, choose] = useState(usual === undefined ? [] : [usual]);
  return (
    <fieldset className="field field-wide order-several">
      <legend className="field-label">{label}</legend>
      <input type="hidden" name={name} value={chosen.join(" ")} />
      {choices.map(({ value, label }) => (
        <Tick
          key={value}
          label={label}
          checked={chosen.includes(value)}
          onChange={(on) => choose(on ? [...chosen, value] : chosen.filter((other) => other !== value))}
        />
      ))}
    </fieldset>
  );
}

function FieldInput({ field, usual }: { field: FormField; usual: string | undefined }): ReactNode {
  const { name, label, typedAs, required, choices, ifEmpty } = field;
  const implied = choices?.find((choice) => choice.label === ifEmpty);
  const shared = { label, name, required, defaultValue: usual || implied?.value };
  const none = ifEmpty === undefined || implied ? [] : [{ value: "", label: ifEmpty }];
  if (choices && typedAs === "ids") return <Several label={label} name={name} choices={choices} usual={usual} />;
  if (choices) return <SelectInput {...shared} options={[...none, ...choices]} />;
  if (typedAs === "dice") return <TextInput {...shared} placeholder="8d6, or 28" />;
  if (typedAs === "text") return <TextInput {...shared} maxLength={LONGEST_NAME} />;
  return <TextInput {...shared} type="number" min={typedAs === "count" ? 0 : -LARGEST_NUMBER} max={LARGEST_NUMBER} />;
}

interface Props extends Form {
  readonly onChange: (given: Given) => void;
  /** Gives the reason, if it is refused. */
  readonly give: (given: Given) => string | undefined | Promise<string | undefined>;
  readonly onGiven: () => void;
}

/** One order's form, for the GM or a player. */
export function OrderForm({ about, fields, usual, onChange, give, onGiven }: Props): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const reason = await give(filledIn(event.currentTarget));
    if (reason === undefined) onGiven();
    else setRefusal(reason);
  }
  return (
    <form className="stack" onSubmit={submit} onChange={({ currentTarget }) => onChange(filledIn(currentTarget))}>
      <p className="aside">{about.replaceAll("`", "")}</p>
      <div className="fields">
        {fields.map((field) => (
          <FieldInput key={field.name} field={field} usual={usual[field.name]} />
        ))}
      </div>
      <Refusal reason={refusal} />
      <Button type="submit" look="primary">
        Make it so
      </Button>
    </form>
  );
}
