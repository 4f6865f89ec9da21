import { Trash2 } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Button } from "../kit/Button.tsx";
import type { StoredRecord } from "../storage/database.ts";

const Bin = lazy(() => import("./Bin.tsx"));

/** Opens the bin, if any of these records is in it. */
export function BinButton({ records }: { records: readonly StoredRecord[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const binned = records.filter((record) => record.binned);
  return (
    <>
      {binned.length > 0 && (
        <Button icon={Trash2} onPress={() => setOpen(true)}>
          Bin ({binned.length})
        </Button>
      )}
      <Suspense>{isOpen && <Bin records={binned} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
