import "./packs.css";
import { useLiveQuery } from "dexie-react-hooks";
import { Plus, Trash2 } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { newPack } from "../../documents/pack-text.ts";
import { SYSTEM_IDS, USUAL_SYSTEM } from "../../registry/systems.ts";
import type { ScreenProps } from "../extensions.ts";
import { Bin } from "../fleet/Bin.tsx";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Empty } from "../kit/Empty.tsx";
import { SelectInput, TextInput } from "../kit/Inputs.tsx";
import { attempt, messageOf } from "../kit/toast.ts";
import { OpenFiles } from "../shell/OpenFiles.tsx";
import { hrefTo, useTitle } from "../shell/route.ts";
import { playsOf, useIsShown } from "../ships/shown-systems.ts";
import { useSystemOptions } from "../ships/system-options.ts";
import { useRecords } from "../storage/records.ts";
import { PackMenu } from "./PackMenu.tsx";
import { PackPage } from "./PackPage.tsx";
import { addNamedApart, describePack, EXAMPLE_PACKS, loadPack, PACK, packHref } from "./stored.ts";

interface Card {
  readonly id: string;
  readonly name: string;
  readonly system: unknown;
  readonly about: unknown;
  readonly updated?: number;
  readonly notes?: string;
}

function Shelf({ title, cards }: { title: string; cards: readonly Card[] }): ReactNode {
  if (cards.length === 0) return null;
  return (
    <section className="packs-shelf" aria-label={title}>
      <h2 className="rubric">{title}</h2>
      <ul>
        {cards.map(({ id, name, system, about, updated, notes }) => (
          <li key={id} className="pack-card paper">
            <h3>
              <a href={packHref(id)}>{name}</a>
            </h3>
            {notes && <p>{notes}</p>}
            <p className="aside">
              {playsOf(system)} · {String(about)}
              {updated &&
                ` · ${new Date(updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`}
            </p>
            <PackMenu id={id} name={name} isStored={updated !== undefined} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function NewPack({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState("");
  const options = useSystemOptions(SYSTEM_IDS);
  const [system, setSystem] = useState(options[0]?.value ?? USUAL_SYSTEM);
  function create(event: FormEvent): void {
    event.preventDefault();
    attempt(async () => location.assign(packHref(await addNamedApart(newPack(system, name.trim() || "Our table")))));
  }
  return (
    <Dialog title="A new pack" onClose={onClose}>
      <form className="stack" onSubmit={create}>
        <TextInput label="Name" placeholder="Our table" value={name} onChange={setName} />
        <SelectInput label="For these rules" options={options} value={system} onChange={setSystem} />
        <Button type="submit" look="primary">
          Start writing
        </Button>
      </form>
    </Dialog>
  );
}

function Packs(): ReactNode {
  useTitle("House rules");
  const records = useRecords(PACK);
  const isShown = useIsShown();
  const [dialog, setDialog] = useState<"new" | "bin">();
  if (!records) return null;
  const binned = records.filter((record) => record.binned);
  const own = records
    .filter((record) => !record.binned)
    .map(({ id, name, summary: { system, about }, updated }) => ({ id, name, system, about, updated }));
  const examples = EXAMPLE_PACKS.filter(isShown).map(({ id, system, pack }) => ({
    ...pack,
    id,
    system,
    about: describePack(pack),
  }));
  return (
    <div className="page packs">
      <header>
        <div>
          <h1>House rules</h1>
          <p className="packs-motto">
            Add to any table in the rules, or change it. Your parts work wherever the book's do.
          </p>
        </div>
        <div className="row">
          <OpenFiles />
          {binned.length > 0 && (
            <Button icon={Trash2} onPress={() => setDialog("bin")}>
              Bin ({binned.length})
            </Button>
          )}
          <Button look="primary" icon={Plus} onPress={() => setDialog("new")}>
            New pack
          </Button>
        </div>
      </header>
      <Shelf title="Your packs" cards={own} />
      <Shelf title="Examples" cards={examples} />
      {dialog === "new" && <NewPack onClose={() => setDialog(undefined)} />}
      {dialog === "bin" && <Bin records={binned} onClose={() => setDialog(undefined)} />}
    </div>
  );
}

function OnePack({ id }: { id: string }): ReactNode {
  const loaded = useLiveQuery(() => loadPack(id).catch(messageOf), [id]);
  if (typeof loaded !== "string") return loaded && <PackPage loaded={loaded} />;
  return (
    <Empty title="This pack cannot be opened">
      <p>{loaded}</p>
      <a href={hrefTo("house-rules")}>Back to the house rules</a>
    </Empty>
  );
}

export default function HouseRules({ path: [id] }: ScreenProps): ReactNode {
  return id === undefined ? <Packs /> : <OnePack id={id} />;
}
