/** All that this browser keeps: how much, what is damaged, and the earlier versions of each thing. */
import { useLiveQuery } from "dexie-react-hooks";
import { Download, History, Stethoscope } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { counted, titleOf } from "../../core/wording.ts";
import { fileNameFor } from "../../documents/file-name.ts";
import { damageIn } from "../../documents/store/forms.ts";
import type { WholeRecord } from "../../documents/store/record.ts";
import { Button } from "../kit/Button.tsx";
import { download } from "../kit/download.ts";
import { SelectInput } from "../kit/Inputs.tsx";
import { attempt } from "../kit/toast.ts";
import { database } from "../storage/database.ts";
import { setBinned } from "../storage/records.ts";
import { readAllWhole } from "../storage/whole.ts";
import { Versions } from "./Versions.tsx";

/** Undefined while they are being read. */
export function useHoldings(): WholeRecord[] | undefined {
  return useLiveQuery(async () => {
    const all = await database.transaction("r", database.tables, async () => await readAllWhole(database));
    return all.filter(({ binned }) => !binned);
  });
}

export function Inspection({ records }: { records: readonly WholeRecord[] }): ReactNode {
  const damaged = useMemo(
    () => records.map((record) => ({ record, cause: damageIn(record) })).filter(({ cause }) => cause),
    [records],
  );
  const verdict = damaged.length > 0 ? `${damaged.length} cannot be opened.` : "Nothing is damaged.";
  return (
    <>
      <p role="status">
        {records.length > 0 ? `${counted(records.length, "thing")} kept. ${verdict}` : "Nothing is kept here yet."}
      </p>
      {damaged.map(({ record, cause }) => (
        <div key={record.id} className="row">
          <h3>{record.name}</h3>
          <p className="refusal">{cause}</p>
          <Button
            icon={Download}
            onPress={() => download(fileNameFor(`${record.name} damaged`, "json"), JSON.stringify(record, null, 2))}
          >
            Download it as it is
          </Button>
          <Button icon={Stethoscope} onPress={() => attempt(() => setBinned(record.id, true))}>
            Set it aside in the bin
          </Button>
        </div>
      ))}
    </>
  );
}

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
