import "./television.css";
import type { ReactNode } from "react";
import { listed } from "../../core/wording.ts";
import { useTitle } from "../shell/route.ts";
import { Framing } from "../table/chart/framing.ts";
import { Initiative } from "../table/play/Initiative.tsx";
import { Stage } from "../table/play/Stage.tsx";
import { Story } from "../table/play/Story.tsx";
import { TurnHead, Victory } from "../table/play/Turn.tsx";
import { Interruption } from "./Lobby.tsx";
import type { Shown } from "./shown.ts";

function ignore(): void {}

/** A seat that only watches. Nobody is there to work it, so it follows the turn and keeps the battle in view. */
export function Television({ snapshot, scene, boards, pointers, notice }: Shown): ReactNode {
  const { view, log, waitingFor } = snapshot;
  const places = JSON.stringify([view.active, scene.units.map(({ at }) => at)]);
  useTitle("Watching");
  return (
    <main className="television">
      <h1 className="unseen">The battle</h1>
      <div className="television-board">
        <Interruption notice={notice} />
        <Initiative scene={scene} />
        <Framing value={places}>
          <Stage
            scene={scene}
            snapshot={snapshot}
            boards={boards}
            pointing={{ pointers }}
            selected={undefined}
            onPick={ignore}
            isForPlayers
          />
        </Framing>
      </div>
      <div className="television-panel">
        <TurnHead scene={scene} boards={boards} />
        <Victory view={view} />
        {waitingFor.length > 0 && <p className="television-wait">Waiting for {listed(waitingFor)}</p>}
        <Story log={log} />
      </div>
    </main>
  );
}
