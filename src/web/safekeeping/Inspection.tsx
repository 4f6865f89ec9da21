import { Download, Stethoscope } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { counted } from "../../core/wording.ts";
import { fileNameFor } from "../../documents/file-name.ts";
import { damageIn } from "../../documents/store/forms.ts";
import type { WholeRecord } from "../../documents/store/record.ts";
import { Button } from "../kit/Button.tsx";
import { download } from "../kit/download.ts";
import { attempt } from "../kit/toast.ts";
import { setBinned } from "../storage/records.ts";

/** How much this browser keeps, and what of it is damaged. */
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
