import type { ReactNode } from "react";
import { SelectInput } from "../kit/Inputs.tsx";
import { EXAMPLES } from "../ships/examples.ts";
import { exampleOption, useShipOptions } from "../ships/options.ts";

interface Props {
  readonly label: string;
  readonly value: string;
  /** Any, if left out. */
  readonly systems?: readonly string[];
  readonly onChange: (id: string) => void;
}

export function ShipSelect({ systems = [], ...select }: Props): ReactNode {
  const options = useShipOptions(...systems);
  const isListed = options.some(({ value }) => value === select.value);
  const example = EXAMPLES.find(({ id }) => id === select.value);
  const fits = example && (systems.length === 0 || systems.includes(example.system));
  const chosen = fits ? exampleOption(example) : { value: select.value, label: "Choose…" };
  return (
    <div>
      <SelectInput {...select} options={isListed ? options : [chosen, ...options]} />
    </div>
  );
}
