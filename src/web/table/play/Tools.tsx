import {
  Dices,
  Download,
  Ellipsis,
  EyeOff,
  FastForward,
  FileOutput,
  Flame,
  Frown,
  Gavel,
  Heart,
  History,
  MonitorPlay,
  Redo2,
  Sailboat,
  Sparkles,
  Swords,
  Undo2,
  UserPlus,
  Users,
  Wrench,
} from "lucide-react";
import { lazy, memo, type ReactNode, Suspense, useEffect, useState } from "react";
import { Button, IconButton } from "../../kit/Button.tsx";
import { Menu } from "../../kit/Menu.tsx";
import { InviteButton } from "../../live/LiveTable.tsx";
import { battleHref, storeBattle } from "../stored/battles.ts";
import { saveBattleFile } from "../stored/files.ts";
import { SaveStatus } from "../stored/SaveStatus.tsx";
import type { StoredBattle } from "../stored/stored-battle.ts";
import { submit } from "./gm-client.ts";

const ExportScene = lazy(() => import("../../export/ExportScene.tsx"));

/** Each opens the dialog of that name, or the form for that order. */
const GM_TOOLS = [
  ["gm-damage", "Damage from a spell or attack…", Sparkles],
  ["gm-spell", "A spell on several targets…", Flame],
  ["gm-condition", "Give or end a condition…", Frown],
  ["gm-set", "Set hit points, crew or initiative…", Heart],
  ["gm-hide", "Hide from the players…", EyeOff],
  ["gm-post", "Give a post to a player…", Users],
  ["gm-dice", "Who rolls the dice…", Dices],
  ["ship", "Bring in a ship…", Sailboat],
  ["character", "Bring in a character or monster…", UserPlus],
  ["gm-crews", "How the crews fight…", Swords],
  ["settle", "Settle it by simulation…", FastForward],
  ["gm-mark", "Any other ruling…", Gavel],
] as const;

interface Props {
  readonly battle: StoredBattle;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly open: (dialog: string) => void;
}

export const Tools = memo(function Tools({ battle, canUndo, canRedo, open }: Props): ReactNode {
  const { id, host, saver } = battle;
  const { table } = host;
  const [isExporting, setExporting] = useState(false);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      if (event.target instanceof Element && event.target.closest("input, textarea, [role=dialog]")) return;
      event.preventDefault();
      submit(host, { kind: key === "y" || event.shiftKey ? "redo" : "undo" });
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [host]);
  const download = (): Promise<void> => saveBattleFile(table);
  const more = [
    { name: "Replay step by step", icon: History, run: () => location.assign(battleHref(id, "replay")) },
    { name: "Keep the damage in my fleet…", icon: Wrench, run: () => open("aftermath") },
    { name: "Export the scene…", icon: FileOutput, run: () => setExporting(true) },
    { name: "Save as a file", icon: Download, run: download },
  ];
  return (
    <>
      <SaveStatus saver={saver} download={download} keepCopy={async () => battleHref(await storeBattle(table))} />
      <div className="desk-tools">
        <IconButton
          icon={Undo2}
          repeats
          label="Undo"
          isDisabled={!canUndo}
          onPress={() => submit(host, { kind: "undo" })}
        />
        <IconButton
          icon={Redo2}
          repeats
          label="Redo"
          isDisabled={!canRedo}
          onPress={() => submit(host, { kind: "redo" })}
        />
        <Menu entries={GM_TOOLS.map(([dialog, name, icon]) => ({ name, icon, run: () => open(dialog) }))}>
          <Button icon={Gavel}>GM</Button>
        </Menu>
        <InviteButton battle={battle} openInvite={() => open("invite")} />
        <Button
          icon={MonitorPlay}
          aria-label="Player view"
          onPress={() => window.open(battleHref(id, "players"), `players-${id}`, "popup,width=1200,height=800")}
        >
          <span className="desk-tool-words">Player view</span>
        </Button>
        <Menu entries={more}>
          <IconButton icon={Ellipsis} label="More" />
        </Menu>
      </div>
      <Suspense>{isExporting && <ExportScene table={table} onClose={() => setExporting(false)} />}</Suspense>
    </>
  );
});
