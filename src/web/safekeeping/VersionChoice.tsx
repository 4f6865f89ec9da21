import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { counted, titleOf } from "../../core/wording.ts";
import type { WholeRecord } from "../../documents/store/record.ts";
import { Button } from "../kit/Button.tsx";
import { SelectInput } from "../kit/Inputs.tsx";
import { Versions } from "./Versions.tsx";

export function VersionChoice({ records }: { records: readonly WholeRecord[] }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const [open, setOpen] = useState<string>();
  const options = records
    .filter(({ versions }) => versions.length > 0)
    .sort((one, other) => other.updated - one.updated)
    .map(({ id, kind, name, versions }) => ({
      value: id,
      label: `${titleOf(kind)}: ${name} (${counted(versions.length, "version")})`,
    }));
  const id = (options.find(({ value }) => value === chosen) ?? options[0])?.value;
  if (id === undefined) return <p>Once something has been changed, what it was before is here.</p>;
  return (
    <div className="row safekeeping-versions">
      <SelectInput label="Of" options={options} value={id} onChange={setChosen} />
      <Button icon={History} onPress={() => setOpen(id)}>
        Show its earlier versions
      </Button>
      {open && <Versions id={open} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
