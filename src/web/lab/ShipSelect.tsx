import type { ReactNode } from "react";
import { SelectInput } from "../kit/Inputs.tsx";
import { useShipOptions } from "../ships/options.ts";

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
  return (
    <div>
      <SelectInput {...select} options={isListed ? options : [{ value: select.value, label: "Choose…" }, ...options]} />
    </div>
  );
}
