import { ArrowLeft, Pencil } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import type { Edit } from "../../core/edit.ts";
import { packData, readPack, type SystemPack } from "../../documents/pack-text.ts";
import { applyEdits } from "../../journal/edits.ts";
import { systemOf } from "../../registry/systems.ts";
import { Button, IconButton } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { filledIn, Refusal, TextInput } from "../kit/Inputs.tsx";
import { refusalOf } from "../kit/refusal-words.ts";
import { toast } from "../kit/toast.ts";
import { hrefTo, useTitle } from "../shell/route.ts";
import { saveRecord } from "../storage/records.ts";
import { Carriers } from "./Carriers.tsx";
import { PackMenu } from "./PackMenu.tsx";
import { PackTable } from "./PackTable.tsx";
import { RulingInput } from "./RulingInput.tsx";
import { addPack, areVersions, contentsOf, type LoadedPack, packHref, usePacks } from "./stored.ts";
import { renameInCarriers } from "./stored-carriers.ts";

interface Props {
  readonly loaded: LoadedPack;
  /** Throws an InputError, and stores nothing, if the pack could not be read with these edits. */
  readonly edit: (edits: readonly Edit[]) => Promise<SystemPack>;
}

function Details({ loaded, edit, onClose }: Props & { onClose: () => void }): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  const others = usePacks(loaded.system).filter(({ id, revision }) => id !== loaded.id && revision !== undefined);
  async function save(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const { name = "", notes } = filledIn(event.currentTarget);
    const isRenamed = name !== loaded.pack.name;
    if (isRenamed && others.some(({ pack }) => pack.name === name)) throw new Error("Another pack has that name.");
    const { pack } = await edit([
      { path: ["name"], value: name },
      { path: ["notes"], value: notes },
    ]);
    // While another version still has the old name, the ships may as well be following that one.
    if (isRenamed && loaded.revision !== undefined && !others.some((other) => areVersions(other, loaded)))
      await renameInCarriers(loaded, pack.name);
    onClose();
  }
  return (
    <Dialog title="Name and notes" onClose={onClose}>
      <form className="stack" onSubmit={(event) => save(event).catch((error) => setRefusal(refusalOf(error)))}>
        <TextInput label="Name" name="name" required maxLength={200} defaultValue={loaded.pack.name} />
        <label className="field">
          <span className="field-label">Notes</span>
          <textarea className="input" name="notes" rows={4} maxLength={20_000} defaultValue={loaded.pack.notes} />
        </label>
        <Refusal reason={refusal} />
        <Button type="submit" look="primary">
          Save
        </Button>
      </form>
    </Dialog>
  );
}

/** Without the lists and rulings that edits have left empty. */
function pruned({ system, pack }: SystemPack): SystemPack {
  const tables = Object.fromEntries(Object.entries(pack.tables).filter(([, entries]) => entries.length > 0));
  const rulings = Object.keys(pack.rulings ?? {}).length > 0 ? pack.rulings : undefined;
  return readPack({ ...packData({ system, pack }), tables, rulings });
}

export function PackPage({ loaded }: { loaded: LoadedPack }): ReactNode {
  const { id, revision, system, pack } = loaded;
  const { plays, rulebook } = systemOf(system);
  const [naming, setNaming] = useState(false);
  useTitle(pack.name);

  async function edit(edits: readonly Edit[]): Promise<SystemPack> {
    const next = pruned(readPack(applyEdits(packData(loaded), edits)));
    if (revision !== undefined) await saveRecord(id, revision, contentsOf(next));
    else {
      location.replace(packHref(await addPack(next)));
      toast(`${next.pack.name} is now a pack of your own.`);
    }
    return next;
  }

  return (
    <div className="page packs">
      <header>
        <div>
          <a className="pack-back" href={hrefTo("house-rules")}>
            <ArrowLeft aria-hidden /> House rules
          </a>
          <div className="pack-title">
            <h1>{pack.name}</h1>
            <IconButton icon={Pencil} label="Name and notes" onPress={() => setNaming(true)} />
            <PackMenu id={id} name={pack.name} isStored={revision !== undefined} />
          </div>
          {pack.notes && <p className="motto">{pack.notes}</p>}
          <p className="aside">
            For {plays}.{" "}
            {revision === undefined
              ? "This is an example. Your first change makes a copy of your own."
              : "Each change is saved as you make it."}
          </p>
        </div>
      </header>
      <div className="pack-columns">
        <div className="pack-tables paper">
          {Object.keys(rulebook.tables).map((table) => (
            <PackTable key={table} loaded={loaded} table={table} edit={edit} />
          ))}
          {rulebook.rulings.length > 0 && (
            <section className="pack-table" aria-label="Rulings">
              <h2 className="rubric">Rulings</h2>
              <div className="pack-rulings">
                {rulebook.rulings.map((ruling) => (
                  <RulingInput
                    key={ruling.id}
                    edit={edit}
                    ruling={ruling}
                    chosen={String(pack.rulings?.[ruling.id] ?? "")}
                  />
                ))}
              </div>
            </section>
          )}
        </div>
        <Carriers loaded={loaded} />
      </div>
      {naming && <Details loaded={loaded} edit={edit} onClose={() => setNaming(false)} />}
    </div>
  );
}
