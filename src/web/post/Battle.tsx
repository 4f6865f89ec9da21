import { type ReactNode, use, useMemo, useState } from "react";
import type { SeatClient } from "../../live/seat-client.ts";
import type { Snapshot } from "../../table/snapshot.ts";
import type { BattleBoards } from "../table/boards.ts";
import { Pictures } from "../table/chart/pictures.ts";
import { usePointers } from "../table/chart/pointing.ts";
import { type Scene, sceneOf } from "../table/play/scene.ts";
import { Post } from "./Post.tsx";
import { sentPictures } from "./sent-pictures.ts";
import type { Shown } from "./shown.ts";
import { Television } from "./Television.tsx";

const FILES = import.meta.glob<BattleBoards>("../systems/*/table/in-battle.ts", { import: "default" });

const loaded = new Map<string, Promise<BattleBoards>>();

function loadBoards(system: string): Promise<BattleBoards> {
  const load = FILES[`../systems/${system}/table/in-battle.ts`];
  const boards = loaded.get(system) ?? load?.() ?? Promise.reject(new Error("This page has no board for the battle."));
  loaded.set(system, boards);
  return boards;
}

/** It knows the snapshot before, for the shots and wounds since. */
function useScene(snapshot: Snapshot): Scene {
  const [shown, show] = useState(() => ({ snapshot, scene: sceneOf(snapshot) }));
  if (shown.snapshot === snapshot) return shown.scene;
  const scene = sceneOf(snapshot, shown.snapshot);
  show({ snapshot, scene });
  return scene;
}

interface Props extends Pick<Shown, "snapshot" | "notice" | "logbook"> {
  readonly client: SeatClient;
  readonly name: string;
  readonly watches: boolean;
  readonly isSending: boolean;
}

export function Battle({ client, name, watches, snapshot, notice, logbook, isSending }: Props): ReactNode {
  const boards = use(loadBoards(snapshot.system));
  const scene = useScene(snapshot);
  const pointers = usePointers(client);
  const pictures = useMemo(() => sentPictures(client), [client]);
  const shown = { snapshot, scene, boards, pointers, notice, logbook };
  return (
    <Pictures value={pictures}>
      {watches ? <Television {...shown} /> : <Post {...shown} client={client} name={name} isSending={isSending} />}
    </Pictures>
  );
}
