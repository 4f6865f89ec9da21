import "./packs.css";
import { useLiveQuery } from "dexie-react-hooks";
import { Plus } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { describePack } from "../../documents/kinds/pack.ts";
import { newPack } from "../../documents/pack-text.ts";
import { SYSTEM_IDS, USUAL_SYSTEM } from "../../registry/systems.ts";
import type { ScreenProps } from "../extensions.ts";
import { BinButton } from "../fleet/BinButton.tsx";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Empty } from "../kit/Empty.tsx";
import { SelectInput, TextInput } from "../kit/Inputs.tsx";
import { showMoment } from "../kit/show-moment.ts";
import { attempt, messageOf } from "../kit/toast.ts";
import { OpenFiles } from "../shell/OpenFiles.tsx";
import { hrefTo, useTitle } from "../shell/route.ts";
import { playsOf, useIsShown } from "../ships/shown-systems.ts";
import { useSystemOptions } from "../ships/system-options.ts";
import { useRecords } from "../storage/records.ts";
import { PackMenu } from "./PackMenu.tsx";
import { PackPage } from "./PackPage.tsx";
import { addNamedApart, EXAMPLE_PACKS, loadPack, PACK, packHref } from "./stored.ts";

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
              {updated && ` · ${showMoment(updated)}`}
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
  const [isMaking, setMaking] = useState(false);
  if (!records) return null;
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
          <p className="motto">Add to any table in the rules, or change it. Your parts work wherever the book's do.</p>
        </div>
        <div className="row">
          <OpenFiles />
          <BinButton records={records} />
          <Button look="primary" icon={Plus} onPress={() => setMaking(true)}>
            New pack
          </Button>
        </div>
      </header>
      <Shelf title="Your packs" cards={own} />
      <Shelf title="Examples" cards={examples} />
      {isMaking && <NewPack onClose={() => setMaking(false)} />}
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
