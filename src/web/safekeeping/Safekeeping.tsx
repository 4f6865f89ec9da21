import "./Safekeeping.css";
import { Download, ShieldCheck, Stethoscope } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { counted } from "../../core/wording.ts";
import { fileNameFor } from "../../documents/file-name.ts";
import type { KeptRecord } from "../../documents/records.ts";
import { Button } from "../kit/Button.tsx";
import { download } from "../kit/download.ts";
import { attempt, messageOf } from "../kit/toast.ts";
import { loadCampaign } from "../logbook/stored.ts";
import { loadPack } from "../packs/stored.ts";
import { OpenFiles } from "../shell/OpenFiles.tsx";
import { useTitle } from "../shell/route.ts";
import { loadShip } from "../ships/stored.ts";
import { setBinned } from "../storage/records.ts";
import { loadBattle } from "../table/stored/battles.ts";
import { loadScenario } from "../table/stored/scenarios.ts";
import { downloadBackup } from "./backups.ts";
import { useFolder } from "./folder-status.ts";
import { readAllKept } from "./kept.ts";

const LOADERS = new Map<string, (id: string) => Promise<unknown>>([
  ["ship", loadShip],
  ["scenario", loadScenario],
  ["battle", loadBattle],
  ["campaign", loadCampaign],
  ["pack", loadPack],
]);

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
  useEffect(() => void navigator.storage?.persisted().then(setGranted), []);
  if (granted) return <p>The browser has promised to keep Keelson's data until you clear it yourself.</p>;
  return (
    <>
      <p>
        The browser may clear Keelson's data if the disk runs short.
        {asked &&
          " It has declined to promise otherwise. Installing Keelson from the browser's menu usually changes its mind."}
      </p>
      <div>
        <Button
          icon={ShieldCheck}
          onPress={() =>
            attempt(() =>
              navigator.storage
                .persist()
                .then(setGranted)
                .then(() => setAsked(true)),
            )
          }
        >
          Ask it to keep everything
        </Button>
      </div>
    </>
  );
}

function Inspection(): ReactNode {
  const [found, setFound] = useState<{ total: number; damaged: { record: KeptRecord; cause: string }[] }>();
  async function inspect(): Promise<void> {
    const all = (await readAllKept()).filter(({ binned }) => !binned);
    const damaged: { record: KeptRecord; cause: string }[] = [];
    for (const record of all)
      await LOADERS.get(record.kind)?.(record.id).catch((error) => damaged.push({ record, cause: messageOf(error) }));
    setFound({ total: all.length, damaged });
  }
  useEffect(() => void attempt(inspect), []);
  return (
    <>
      <p role="status">
        {found
          ? `${counted(found.total, "thing")} kept. ${found.damaged.length > 0 ? `${found.damaged.length} cannot be opened.` : "Nothing is damaged."}`
          : "Looking…"}
      </p>
      {found?.damaged.map(({ record, cause }) => (
        <div key={record.id} className="row">
          <h3>{record.name}</h3>
          <p className="refusal">{cause}</p>
          <Button
            icon={Download}
            onPress={() => download(fileNameFor(`${record.name} damaged`, "json"), JSON.stringify(record, null, 2))}
          >
            Download it as it is
          </Button>
          <Button icon={Stethoscope} onPress={() => attempt(() => setBinned(record.id, true).then(inspect))}>
            Set it aside in the bin
          </Button>
        </div>
      ))}
    </>
  );
}

export default function Safekeeping(): ReactNode {
  useTitle("Safekeeping");
  const { path, problems } = useFolder();
  return (
    <div className="page safekeeping stack">
      <h1>Safekeeping</h1>
      <Part title="Back up and restore">
        <p>
          One file holds every ship, scenario, battle, campaign and pack, with the bin and earlier versions. Opening it
          adds what is missing and overwrites nothing.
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
        <Inspection />
      </Part>
      <Part title="In a folder">
        {path ? (
          <p>
            Everything is also kept as ordinary files in <code>{path}</code>. Change either, and the other follows.
          </p>
        ) : (
          <p>
            To keep everything as ordinary files as well, start Keelson with <code>keelson serve --library FOLDER</code>
            .
          </p>
        )}
        {problems.map((problem) => (
          <p key={problem} className="refusal">
            {problem}
          </p>
        ))}
      </Part>
    </div>
  );
}
