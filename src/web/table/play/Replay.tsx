import { Pause, Play, StepBack, StepForward } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import type { Table } from "../../../table/table.ts";
import { IconButton } from "../../kit/Button.tsx";
import { Tick } from "../inputs.tsx";
import { type Moment, seek } from "./sitting.ts";
import { Watch } from "./Watch.tsx";

const STEP_MS = 900;

/** Steps through any battle, stored or not, and never changes it. `back` is the address to return to. */
export function Replay({ table: played, back }: { table: Table; back: string }): ReactNode {
  const [table] = useState(() => played.replay());
  const [moment, setMoment] = useState<Moment>({ count: 0, advanced: false });
  const [running, setRunning] = useState(false);
  const [forPlayers, setForPlayers] = useState(false);
  const { position, journal, scenario } = table.record;
  const goTo = useCallback(
    (step: number): void => {
      const advanced = step === table.record.position + 1;
      seek(table, step);
      setMoment(({ count }) => ({ count: count + 1, advanced }));
      if (!table.canRedo) setRunning(false);
    },
    [table],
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
        <IconButton icon={StepBack} label="Step back" isDisabled={!table.canUndo} onPress={() => goTo(position - 1)} />
        <IconButton
          icon={running ? Pause : Play}
          label={running ? "Pause" : "Play"}
          isDisabled={!table.canRedo}
          onPress={() => setRunning(!running)}
        />
        <IconButton icon={StepForward} label="Step on" isDisabled={!table.canRedo} onPress={() => goTo(position + 1)} />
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
  const viewer = forPlayers ? "players" : "gm";
  return <Watch {...{ table, moment, viewer, back, tools }} title={`Replay: ${scenario.name}`} />;
}
