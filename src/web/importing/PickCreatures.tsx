import "./PickCreatures.css";
import { type ReactNode, useMemo, useState } from "react";
import { counted, listed, showNumber } from "../../core/wording.ts";
import type { Creature } from "../../creature/creature.ts";
import { showChallenge } from "../../creature/creature-words.ts";
import { creaturesIn, type ImportedCreatures } from "../../documents/foreign/creatures/import-creatures.ts";
import type { ForeignFile } from "../../documents/foreign/foreign-file.ts";
import { CREATURE_KIND } from "../../documents/kinds/creature.ts";
import { storedForm } from "../../documents/store/forms.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { SelectInput, TextInput, Tick } from "../kit/Inputs.tsx";
import { Scroller } from "../kit/Scroller.tsx";
import { attempt, toast } from "../kit/toast.ts";
import { OpenFiles } from "../shell/OpenFiles.tsx";
import { useOffered } from "../shell/open-files.ts";
import { goTo } from "../shell/route.ts";
import { hrefOfRecord, storeForm } from "../storage/store-form.ts";
import { type Row, rowsMatching, rowsOf } from "./rows.ts";

/** From so few, all are most likely wanted. */
const ALL_TICKED_UP_TO = 12;
const MOST_LISTED = 600;
const MOST_NAMED = 5;

function close(): void {
  useOffered.setState({ files: [] });
}

async function store(creatures: readonly Creature[]): Promise<void> {
  close();
  const ids = await Promise.all(creatures.map((creature) => storeForm(storedForm(CREATURE_KIND, creature))));
  if (ids.length === 1 && ids[0]) location.hash = hrefOfRecord({ kind: CREATURE_KIND.id, id: ids[0] });
  else goTo("fleet", "creatures");
  toast(`Imported ${counted(ids.length, "creature")}.`);
}

/** Ships are stored without asking, and a GM who did not know it would open their file again. */
function BroughtIn(): ReactNode {
  const { opened } = useOffered();
  if (opened.length === 0) return null;
  const ships = hrefOfRecord({ kind: "ship", id: "" });
  const what = counted(opened.length, opened.every(({ href }) => href.startsWith(ships)) ? "ship" : "item");
  const names = opened.length > MOST_NAMED ? "" : `: ${listed(opened.map(({ name }) => name))}`;
  return (
    <p role="status">
      Already brought in {what}
      {names}. {opened.length === 1 ? "It stays" : "They stay"} even if you import no creature.
    </p>
  );
}

function Unread({ skipped }: Pick<ImportedCreatures, "skipped">): ReactNode {
  const lines = [...new Set(skipped.map(({ name, reason }) => `${name}. ${reason}`))];
  return (
    <details className="pick-unread" open={lines.length <= 3}>
      <summary>{counted(skipped.length, "entry", "entries")} could not be read</summary>
      <Scroller label="Why they could not be read" className="pick-reasons">
        <ul>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </Scroller>
    </details>
  );
}

export default function PickCreatures({ files }: { files: readonly ForeignFile[] }): ReactNode {
  const { creatures, skipped } = useMemo(() => creaturesIn(files), [files]);
  const rows = useMemo(() => rowsOf(creatures), [creatures]);
  const [search, setSearch] = useState("");
  const [challenge, setChallenge] = useState("");
  const [chosen, setChosen] = useState<ReadonlySet<string>>();
  const ticked = chosen ?? new Set(rows.length <= ALL_TICKED_UP_TO ? rows.map(({ key }) => key) : []);
  const found = rowsMatching(rows, search, challenge === "" ? undefined : Number(challenge));
  const picked = rows.filter(({ key }) => ticked.has(key)).map(({ creature }) => creature);
  const challenges = [...new Set(creatures.flatMap((it) => it.challenge ?? []))].sort((one, other) => one - other);
  function tick(some: readonly Row[], isTicked: boolean): void {
    const keys = new Set(some.map(({ key }) => key));
    setChosen(new Set(isTicked ? [...ticked, ...keys] : [...ticked].filter((key) => !keys.has(key))));
  }
  return (
    <Dialog title="Import creatures" onClose={close}>
      <BroughtIn />
      <div className="pick-filters">
        <TextInput label="Search by name or type" type="search" value={search} onChange={setSearch} />
        <SelectInput
          label="Challenge"
          value={challenge}
          onChange={setChallenge}
          options={[
            { value: "", label: "Any" },
            ...challenges.map((it) => ({ value: `${it}`, label: showChallenge(it) })),
          ]}
        />
      </div>
      <div className="pick-all">
        <Tick
          label={
            found.length === rows.length ? `All ${showNumber(rows.length)}` : `All ${showNumber(found.length)} found`
          }
          checked={found.length > 0 && found.every(({ key }) => ticked.has(key))}
          onChange={(isTicked) => tick(found, isTicked)}
        />
      </div>
      <ul className="pick-list" aria-label="Creatures in the file">
        {found.slice(0, MOST_LISTED).map((row) => (
          <li key={row.key}>
            <Tick
              label={row.creature.name}
              checked={ticked.has(row.key)}
              onChange={(isTicked) => tick([row], isTicked)}
            />
            <span className="aside">{row.about}</span>
          </li>
        ))}
        {found.length === 0 && (
          <li className="aside">{rows.length > 0 ? "None matches." : "No creature could be read."}</li>
        )}
        {found.length > MOST_LISTED && (
          <li className="aside">Search to see the other {showNumber(found.length - MOST_LISTED)}.</li>
        )}
      </ul>
      {skipped.length > 0 && <Unread skipped={skipped} />}
      <div className="pick-actions">
        <OpenFiles label="Add files" />
        <Button look="primary" isDisabled={picked.length === 0} onPress={() => attempt(() => store(picked))}>
          Import {counted(picked.length, "creature")}
        </Button>
      </div>
    </Dialog>
  );
}
