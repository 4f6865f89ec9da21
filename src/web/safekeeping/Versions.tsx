import { useLiveQuery } from "dexie-react-hooks";
import { type ReactNode, useMemo, useState } from "react";
import type { Saved } from "../../documents/folder/sides.ts";
import type { StoredForm } from "../../documents/store/forms.ts";
import { formOfVersion, mergeOf } from "../../documents/store/merge.ts";
import type { Version } from "../../documents/store/record.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { showMoment } from "../kit/show-moment.ts";
import { attempt, messageOf, toast } from "../kit/toast.ts";
import { database } from "../storage/database.ts";
import { saveRecord } from "../storage/records.ts";
import { storeForm } from "../storage/store-form.ts";
import { readWhole } from "../storage/whole.ts";

const PAGE = 20;

interface Props {
  readonly id: string;
  /** Says how a version differs from the present one. */
  readonly describe?: (form: StoredForm) => ReactNode;
  readonly onClose: () => void;
}

async function restore(record: Saved, form: StoredForm): Promise<void> {
  const { kind: _kind, journal: _journal, ...contents } = form;
  const merge = mergeOf(record, form);
  if (merge) await saveRecord(record.id, record.revision, contents, merge.lines, true);
  else await storeForm(form);
}

function inBrief({ summary }: StoredForm): ReactNode {
  return (
    <p className="aside">{[summary.about, summary.round && `round ${summary.round}`].filter(Boolean).join(", ")}</p>
  );
}

function Earlier({
  record,
  version,
  describe = inBrief,
  onClose,
}: Omit<Props, "id"> & { record: Saved; version: Version }): ReactNode {
  const form = useMemo(() => {
    try {
      return formOfVersion(record, version);
    } catch (error) {
      return messageOf(error);
    }
  }, [record, version]);
  async function choose(chosen: StoredForm): Promise<void> {
    await restore(record, chosen);
    toast(`${chosen.name} is back as of ${showMoment(version.saved)}. The version that this replaces is kept too.`);
    onClose();
  }
  return (
    <li className="stack">
      <div className="row">
        <h3>{showMoment(version.saved)}</h3>
        {typeof form === "object" && (
          <>
            <span className="aside">{form.name}</span>
            <Button onPress={() => attempt(() => choose(form))}>Restore</Button>
          </>
        )}
      </div>
      {typeof form === "object" ? describe(form) : <p className="refusal">It cannot be opened. {form}</p>}
    </li>
  );
}

/** The earlier versions of a record of any kind, newest first. */
export function Versions({ id, describe, onClose }: Props): ReactNode {
  const record = useLiveQuery(async () => (await readWhole(database, id)) ?? null, [id]);
  const [shown, setShown] = useState(PAGE);
  const versions = [...(record?.versions ?? []).entries()].reverse();
  return (
    <Dialog title="Earlier versions" onClose={onClose}>
      <p className="aside">
        A version is kept before your first change on each visit, every five minutes while you work, and whenever a file
        replaces it.
      </p>
      {record !== undefined && versions.length === 0 && <p>There are none yet.</p>}
      <ul className="stack">
        {record &&
          versions
            .slice(0, shown)
            .map(([number, version]) => (
              <Earlier key={number} record={record} version={version} describe={describe} onClose={onClose} />
            ))}
      </ul>
      {versions.length > shown && <Button onPress={() => setShown(shown + PAGE)}>Show older ones</Button>}
    </Dialog>
  );
}
