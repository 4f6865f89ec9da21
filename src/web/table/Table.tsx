import { type ReactNode, useEffect, useState } from "react";
import type { ScreenProps } from "../extensions.ts";
import { Empty } from "../kit/Empty.tsx";
import { messageOf } from "../kit/toast.ts";
import { hrefTo } from "../shell/route.ts";
import { Home } from "./home/Home.tsx";
import { Play } from "./play/Play.tsx";
import { PlayerView } from "./play/PlayerView.tsx";
import { Replay } from "./play/Replay.tsx";
import { Sitting } from "./play/sitting.ts";
import { SetUp } from "./set-up/SetUp.tsx";
import { battleHref, loadBattle } from "./stored/battles.ts";
import { loadScenario } from "./stored/scenarios.ts";

let latest: Sitting | undefined;

/** Play that is not stored yet outlasts a visit to another screen. */
async function sittingAt(id: string): Promise<Sitting> {
  const unsaved = latest?.id === id && ["saving", "failed"].includes(latest.saver.state.getState());
  if (!latest || !unsaved) latest = new Sitting(await loadBattle(id));
  return latest;
}

async function pageAt(kind: string, id: string, mode: string | undefined): Promise<ReactNode> {
  if (kind === "scenario") return <SetUp loaded={await loadScenario(id)} />;
  const sitting = await sittingAt(id);
  if (mode === "replay") return <Replay table={sitting.table} back={battleHref(id)} />;
  return mode === "players" ? <PlayerView sitting={sitting} /> : <Play sitting={sitting} />;
}

function Stored({ kind, id, mode }: { kind: string; id: string; mode: string | undefined }): ReactNode {
  const [page, setPage] = useState<ReactNode>();
  useEffect(() => {
    pageAt(kind, id, mode).then(setPage, (error) =>
      setPage(
        <Empty title="This cannot be opened">
          {messageOf(error)} <a href={hrefTo("table")}>Back to the Table</a>
        </Empty>,
      ),
    );
  }, [kind, id, mode]);
  return page;
}

/** `#/table`, `#/table/scenario/<id>`, and `#/table/battle/<id>` with perhaps `/players` or `/replay`. */
export default function Table({ path }: ScreenProps): ReactNode {
  const [kind, id, mode] = path;
  return kind && id ? <Stored key={path.join("/")} kind={kind} id={id} mode={mode} /> : <Home />;
}
