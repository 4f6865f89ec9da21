import { Pause, Play, StepBack, StepForward } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Host } from "../../../table/host.ts";
import { GM_SEAT, WATCHER } from "../../../table/seats.ts";
import type { Table } from "../../../table/table.ts";
import { IconButton } from "../../kit/Button.tsx";
import { Tick } from "../../kit/Inputs.tsx";
import { Watch } from "./Watch.tsx";

const STEP_MS = 900;

/** Steps through any battle, stored or not, and never changes it. `back` is the address to return to. */
export function Replay({ table: played, back }: { table: Table; back: string }): ReactNode {
  const [host] = useState(() => new Host(played.replay()));
  const { table } = host;
  const { journal, captains } = table.record;
  const [position, setPosition] = useState(table.record.position);
  const [running, setRunning] = useState(false);
  const [forPlayers, setForPlayers] = useState(false);
  const goTo = useCallback(
    (step: number): void => {
      host.takeUp([], { position: step, waiting: null, captains });
      setPosition(step);
      if (!host.table.canRedo) setRunning(false);
    },
    [host, captains],
  );
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => goTo(table.record.position + 1), STEP_MS);
    return () => clearInterval(timer);
  }, [running, table, goTo]);
  const tools = (
    <>
      <Tick label="As the players saw it" checked={forPlayers} onChange={setForPlayers} />
      <div className="replay-bar">
        <IconButton
          icon={StepBack}
          repeats
          label="Step back"
          isDisabled={!table.canUndo}
          onPress={() => goTo(position - 1)}
        />
        <IconButton
          icon={running ? Pause : Play}
          label={running ? "Pause" : "Play"}
          isDisabled={!table.canRedo}
          onPress={() => setRunning(!running)}
        />
        <IconButton
          icon={StepForward}
          repeats
          label="Step on"
          isDisabled={!table.canRedo}
          onPress={() => goTo(position + 1)}
        />
        <input
          type="range"
          aria-label="Step"
          min={1}
          max={journal.length}
          value={position}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <span className="aside">
          {position} of {journal.length}
        </span>
      </div>
    </>
  );
  const seat = forPlayers ? WATCHER : GM_SEAT;
  return <Watch host={host} seat={seat} back={back} tools={tools} title="Replay" />;
}
