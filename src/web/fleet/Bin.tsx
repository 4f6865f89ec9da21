import "./Bin.css";
import { type ReactNode, useState } from "react";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { attempt } from "../kit/toast.ts";
import type { StoredRecord } from "../storage/database.ts";
import { destroyRecord } from "../storage/destroy.ts";
import { setBinned } from "../storage/records.ts";

/** Binned records of any kind. Nothing leaves it unless the user says so twice. */
export default function Bin({
  records,
  onClose,
}: {
  records: readonly StoredRecord[];
  onClose: () => void;
}): ReactNode {
  const [doomed, setDoomed] = useState<string>();
  return (
    <Dialog title="The bin" onClose={onClose}>
      {records.length === 0 && <p>The bin is empty.</p>}
      <ul>
        {records.map(({ id, name }) => (
          <li key={id} className="bin-entry row">
            <h3>{name}</h3>
            <Button onPress={() => attempt(() => setBinned(id, false))}>Restore</Button>
            <Button look="quiet" onPress={() => setDoomed(doomed === id ? undefined : id)}>
              {doomed === id ? "Keep" : "Delete…"}
            </Button>
            {doomed === id && (
              <p className="row refusal">
                This cannot be undone.
                <Button onPress={() => attempt(() => destroyRecord(id))}>Delete for good</Button>
              </p>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
