import { BookMarked, ScrollText } from "lucide-react";
import { Button } from "../kit/Button.tsx";
import "./post.css";
import "./boards.css";
import { lazy, type ReactNode, Suspense } from "react";
import type { Command } from "../../battle/order.ts";
import type { SeatClient } from "../../live/seat-client.ts";
import { Framing } from "../table/chart/framing.ts";
import type { Pointing } from "../table/chart/pointing.ts";
import { Initiative } from "../table/play/Initiative.tsx";
import { Stage } from "../table/play/Stage.tsx";
import { Story } from "../table/play/Story.tsx";
import { useWhile } from "../table/play/use-while.ts";
import { AnotherOrder } from "./AnotherOrder.tsx";
import { Foot } from "./Foot.tsx";
import { Head } from "./Head.tsx";
import { Interruption } from "./Lobby.tsx";
import { isAmong } from "./own.ts";
import { Panel } from "./Panel.tsx";
import type { Shown } from "./shown.ts";
import { useOrders } from "./use-orders.ts";

const Logbook = lazy(() => import("./Logbook.tsx"));

interface Props extends Shown {
  readonly client: SeatClient;
  readonly name: string;
  readonly isSending: boolean;
}

/** One player's part of the Table, for one thumb. */
export function Post({ client, name, isSending, ...shown }: Props): ReactNode {
  const { snapshot, scene, boards, pointers, notice, logbook } = shown;
  const { view, duties, log } = snapshot;
  const turn = `${view.round} ${view.active}`;
  const acts = duties.length > 0 && !view.over;
  // Whatever the player has opened gives way when their turn comes, and when it goes.
  const spell = isAmong(snapshot.waitingFor, name) && turn;
  const [selected, select] = useWhile<string>(spell);
  const [isReading = false, read] = useWhile<boolean>(spell);
  const [isFilling, fill] = useWhile<boolean>(acts && turn);
  const [isAtLogbook = false, turnToLogbook] = useWhile<boolean>(spell);
  const orders = useOrders(client, shown, turn, () => {
    select(undefined);
    read(false);
  });
  const { controls, refusal } = orders;
  const pointing: Pointing = { pointers, point: (place) => client.point(place) };

  function pick(id: string | undefined): void {
    const { weapon, give } = controls;
    if (weapon !== undefined && id !== undefined && id !== view.active)
      give({ do: "fire", weapon, target: id } as Command);
    else select(id);
  }
  return (
    <main className="seat" data-reading={isReading} data-sending={isSending}>
      <Head {...shown} name={name} turn={turn} onSelect={select} />
      <Interruption notice={notice} />
      <div className="seat-board">
        <Framing value={turn}>
          <Stage
            scene={scene}
            snapshot={snapshot}
            boards={boards}
            selected={selected}
            pointing={pointing}
            controls={acts ? controls : undefined}
            isForPlayers
            onPick={pick}
          />
        </Framing>
        {isReading && (
          <div className="seat-log">
            {logbook && (
              <Button
                look="quiet"
                icon={isAtLogbook ? ScrollText : BookMarked}
                onPress={() => turnToLogbook(!isAtLogbook)}
              >
                {isAtLogbook ? "The battle's story" : "The chart and the purse"}
              </Button>
            )}
            {logbook && isAtLogbook ? (
              <Suspense>
                <Logbook logbook={logbook} />
              </Suspense>
            ) : (
              <>
                <Initiative scene={scene} selected={selected} onSelect={select} />
                <Story log={log} />
              </>
            )}
          </div>
        )}
        {refusal && (
          <p className="desk-refusal" role="alert">
            {refusal}
          </p>
        )}
      </div>
      <Panel {...shown} orders={orders} turn={turn} selected={selected} isReading={isReading} onSelect={select} />
      <Foot
        snapshot={snapshot}
        name={name}
        orders={orders}
        isSending={isSending}
        isReading={isReading}
        onRead={read}
        onForm={() => fill(true)}
      />
      {isFilling && (
        <AnotherOrder
          client={client}
          snapshot={snapshot}
          notice={notice}
          selected={selected}
          submit={orders.submit}
          onClose={() => fill(false)}
        />
      )}
    </main>
  );
}
