import "./Safekeeping.css";
import { useLiveQuery } from "dexie-react-hooks";
import { Download, FolderInput, ShieldCheck } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { counted } from "../../core/wording.ts";
import type { WholeRecord } from "../../documents/store/record.ts";
import { Button } from "../kit/Button.tsx";
import { attempt } from "../kit/toast.ts";
import { OpenFiles } from "../shell/OpenFiles.tsx";
import { useTitle } from "../shell/route.ts";
import { database } from "../storage/database.ts";
import { readAllWhole } from "../storage/whole.ts";
import { downloadBackup } from "./backups.ts";
import { useFolder } from "./folder-status.ts";
import { Inspection } from "./Inspection.tsx";
import { VersionChoice } from "./VersionChoice.tsx";

/** Undefined while they are being read. */
function useHoldings(): WholeRecord[] | undefined {
  return useLiveQuery(async () => {
    const all = await database.transaction("r", database.tables, async () => await readAllWhole(database));
    return all.filter(({ binned }) => !binned);
  });
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="paper stack" aria-label={title}>
      <h2 className="rubric">{title}</h2>
      {children}
    </section>
  );
}

function Persistence(): ReactNode {
  const [granted, setGranted] = useState<boolean>();
  const [asked, setAsked] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setGranted), []);
  async function ask(): Promise<void> {
    setGranted(await navigator.storage.persist());
    setAsked(true);
  }
  if (granted) return <p>The browser has promised to keep Keelson's data until you clear it yourself.</p>;
  if (!navigator.storage?.persist)
    return (
      <p>
        The browser may clear Keelson's data if the disk runs short. It can be asked not to only at an https address or
        at 127.0.0.1, so here a backup is your safeguard.
      </p>
    );
  return (
    <>
      <p>
        The browser may clear Keelson's data if the disk runs short.
        {asked &&
          " It has declined to promise otherwise. Installing Keelson from the browser's menu usually changes its mind."}
      </p>
      <div>
        <Button icon={ShieldCheck} onPress={() => attempt(ask)}>
          Ask it to keep everything
        </Button>
      </div>
    </>
  );
}

function LibraryFolder(): ReactNode {
  const { path, problems, elsewhere, answer } = useFolder();
  return (
    <>
      {path ? (
        <p>
          {elsewhere > 0 ? "New work" : "Everything"} is also kept as ordinary files in <code>{path}</code>. Change
          either, and the other follows.
        </p>
      ) : (
        <p>
          To keep everything as ordinary files as well, start Keelson with <code>keelson serve --library FOLDER</code>.
        </p>
      )}
      {elsewhere > 0 && (
        <div className="row">
          <p>
            {counted(elsewhere, "thing is", "things are")} kept in another folder. Changes wait in this browser until
            that folder is served again.
          </p>
          <Button icon={FolderInput} onPress={() => answer?.("bring them here")}>
            Keep {elsewhere === 1 ? "it" : "them"} in this folder instead
          </Button>
        </div>
      )}
      {problems.map((problem) => (
        <p key={problem} className="refusal">
          {problem}
        </p>
      ))}
    </>
  );
}

export default function Safekeeping(): ReactNode {
  useTitle("Safekeeping");
  const records = useHoldings();
  return (
    <div className="page safekeeping stack">
      <h1>Safekeeping</h1>
      <Part title="Back up and restore">
        <p>
          One file holds every ship, creature, scenario, battle, campaign, pack and picture, with the bin and earlier
          versions. Opening it adds what is missing and overwrites nothing.
        </p>
        <div className="row">
          <Button look="primary" icon={Download} onPress={() => attempt(downloadBackup)}>
            Back up everything
          </Button>
          <OpenFiles />
        </div>
      </Part>
      <Part title="In this browser">
        <Persistence />
        <p>
          Safari deletes a site's data after seven days of browsing without a visit to it. There, add Keelson to the
          Home Screen or the Dock, and keep a backup.
        </p>
        {records ? <Inspection records={records} /> : <p role="status">Looking…</p>}
      </Part>
      <Part title="Earlier versions">{records && <VersionChoice records={records} />}</Part>
      <Part title="In a folder">
        <LibraryFolder />
      </Part>
    </div>
  );
}
