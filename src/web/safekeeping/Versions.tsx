import { useLiveQuery } from "dexie-react-hooks";
import type { ReactNode } from "react";
import type { ShipActionProps } from "../extensions.ts";
import { Changes } from "../form/Changes.tsx";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { attempt, toast } from "../kit/toast.ts";
import { loadShip, saveShip, type Version } from "../ships/stored.ts";
import { outcomeOf, useEditor } from "../shipyard/editor.ts";
import { readJournal } from "../storage/records.ts";

const MOST_SHOWN = 100;

export default function Versions({ id, ship, onClose }: ShipActionProps): ReactNode {
  const sheet = useEditor((state) => state.sheet);
  const versions = useLiveQuery(() => readJournal(id) as Promise<Version[]>, [id]);
  const earlier = (versions ?? []).slice(-MOST_SHOWN).flatMap(({ saved, document }, number) => {
    const outcome = outcomeOf(ship, [{ path: [], value: document }]);
    return typeof outcome === "string"
      ? []
      : [
          {
            ...outcome,
            number,
            when: new Date(saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
          },
        ];
  });
  async function restore(version: (typeof earlier)[number]): Promise<void> {
    await saveShip(id, (await loadShip(id)).revision ?? 0, version.ship);
    toast(`${version.ship.name} is as she was on ${version.when}. What she was just now is an earlier version too.`);
    onClose();
  }
  return (
    <Dialog title="Earlier versions" onClose={onClose}>
      <p className="aside">
        A version is kept before your first change on each visit, and every five minutes while you work.
      </p>
      {versions && earlier.length === 0 && <p>There are none yet.</p>}
      <ul className="stack">
        {earlier.toReversed().map((version) => (
          <li key={version.number} className="stack">
            <div className="row">
              <h3>{version.when}</h3>
              <span className="aside">{version.ship.name}</span>
              <Button onPress={() => attempt(() => restore(version))}>Restore</Button>
            </div>
            <Changes before={sheet} after={version.sheet} most={4} otherwise="The same numbers" />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
