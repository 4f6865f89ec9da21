import { type ReactNode, useState } from "react";
import type { Host } from "../../../table/host.ts";
import type { Seat } from "../../../table/seats.ts";
import { boardsOf } from "../system-boards.ts";
import { Desk } from "./Desk.tsx";
import { HostStory } from "./HostStory.tsx";
import { Initiative } from "./Initiative.tsx";
import { Latest } from "./Latest.tsx";
import { Posts } from "./Orders.tsx";
import { withoutMain } from "./order-groups.ts";
import { Stage } from "./Stage.tsx";
import { unitIn } from "./scene.ts";
import { TurnHead, Victory } from "./Turn.tsx";
import { OwnActions, UnitCard } from "./UnitCard.tsx";
import { useNarrow } from "./use-narrow.ts";
import { useSnapshot } from "./use-snapshot.ts";

interface Props {
  readonly host: Host;
  readonly seat: Seat;
  /** The battle's name is added for a seat that may know it. */
  readonly title: string;
  readonly back?: string;
  readonly tools?: ReactNode;
  /** Tells each post what it can do. */
  readonly prompts?: boolean;
}

/** A battle that is looked at, and takes no orders. */
export function Watch({ host, seat, title, prompts, ...desk }: Props): ReactNode {
  const seen = useSnapshot(host, seat);
  const { snapshot, scene } = seen;
  const { view, name } = snapshot;
  const boards = boardsOf(snapshot);
  const [selected, select] = useState<string>();
  const isNarrow = useNarrow();
  const unit = unitIn(scene, selected);
  // On the decks its targets and their odds are on the board, so it is told its actions in their place.
  const fighter = view.characters.find(({ id, square }) => id === view.active && square);
  const duties = !prompts || view.over ? [] : fighter ? withoutMain(snapshot) : snapshot.duties;
  const board = (
    <>
      <Initiative scene={scene} selected={selected} onSelect={select} />
      <Stage
        scene={scene}
        snapshot={snapshot}
        boards={boards}
        selected={selected}
        isForPlayers={seat.kind !== "gm"}
        onPick={select}
      />
    </>
  );
  return (
    <Desk {...desk} title={name === null ? title : `${title}: ${name}`} board={board}>
      <TurnHead scene={scene} boards={boards}>
        {isNarrow && <Latest log={snapshot.log} />}
      </TurnHead>
      <div className="desk-scroll" data-brief={duties.length === 0}>
        <Victory view={view} />
        {unit && <UnitCard scene={scene} boards={boards} unit={unit} onSelect={select} />}
        {duties.length > 0 && (
          <Posts ship={view.ships.find(({ id }) => id === view.active)} duties={duties} boards={boards} />
        )}
        {duties.length > 0 && fighter && <OwnActions creature={fighter} />}
      </div>
      <HostStory host={host} seat={seat} seen={seen} />
    </Desk>
  );
}
