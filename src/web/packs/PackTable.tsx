import { Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Edit } from "../../core/edit.ts";
import { entryChanges } from "../../core/pack-changes.ts";
import type { Pack, TableInfo } from "../../core/packs.ts";
import { titleOf } from "../../core/wording.ts";
import { systemOf } from "../../registry/systems.ts";
import { Button, IconButton } from "../kit/Button.tsx";
import { Dropdown } from "../kit/Menu.tsx";
import { causeOf } from "../kit/refusal-words.ts";
import { toast } from "../kit/toast.ts";
import { EntryForm } from "./EntryForm.tsx";
import { PackEntry } from "./PackEntries.tsx";
import { type LoadedPack, restoreEntry } from "./stored.ts";

interface Props {
  readonly loaded: LoadedPack;
  readonly table: string;
  readonly edit: (edits: readonly Edit[]) => Promise<unknown>;
}

/** One table of the rules, with what the pack adds to it and changes in it. */
export function PackTable({ loaded, table, edit }: Props): ReactNode {
  const { rulebook } = systemOf(loaded.system);
  const { kind, closed } = rulebook.tables[table] as TableInfo;
  const entries = (loaded.pack as Pack).tables[table] ?? [];
  const builtIn = rulebook.catalog()[table]?.all ?? [];
  const changes = entryChanges(rulebook, loaded.pack).filter((change) => change.table === table);
  // With no id, the form is for a new entry.
  const [open, setOpen] = useState<{ id?: string }>();
  const placeOf = (id: string | undefined): Edit["path"] => {
    const index = entries.findIndex((entry) => entry.id === id);
    return ["tables", table, index < 0 ? entries.length : index];
  };

  async function remove(id: string, name: string): Promise<void> {
    const index = entries.findIndex((entry) => entry.id === id);
    const entry = entries[index];
    try {
      await edit([{ path: placeOf(id) }]);
    } catch (error) {
      return toast(`${name} could not be taken out. ${causeOf(error)}`);
    }
    if (loaded.revision === undefined || !entry) return;
    toast(`Took ${name} out of the pack.`, { label: "Undo", run: () => restoreEntry(loaded.id, table, index, entry) });
  }

  return (
    <section className="pack-table" aria-label={titleOf(table)}>
      <header>
        <h2 className="rubric">{titleOf(table)}</h2>
        <Dropdown rows={builtIn.map(({ id, name }) => ({ name, run: () => setOpen({ id }), show: () => name }))}>
          <Button look="quiet" icon={Pencil} aria-label={`Change one of the ${table}`}>
            Change
          </Button>
        </Dropdown>
        <Button look="quiet" icon={Plus} aria-label={`New ${kind}`} hidden={closed} onPress={() => setOpen({})}>
          New
        </Button>
      </header>
      {changes.length > 0 && (
        <ul>
          {changes.map((change) => (
            <PackEntry key={change.id} change={change}>
              <IconButton icon={Pencil} label={`Edit ${change.name}`} onPress={() => setOpen({ id: change.id })} />
              <IconButton
                icon={Trash2}
                label={`Remove ${change.name}`}
                onPress={() => remove(change.id, change.name)}
              />
            </PackEntry>
          ))}
        </ul>
      )}
      {open && (
        <EntryForm
          rulebook={rulebook}
          table={table}
          pack={loaded.pack}
          id={open.id}
          onSave={(value) => edit([{ path: placeOf(open.id), value }])}
          onClose={() => setOpen(undefined)}
        />
      )}
    </section>
  );
}
