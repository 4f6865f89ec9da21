import type { ReactNode } from "react";
import { Refusal } from "../kit/Inputs.tsx";
import { DieWanted } from "../table/play/DieWanted.tsx";
import { OrderButtons } from "../table/play/Orders.tsx";
import { ordersAbout } from "../table/play/order-groups.ts";
import { Story } from "../table/play/Story.tsx";
import { latestIn, unitIn } from "../table/play/scene.ts";
import { Victory } from "../table/play/Turn.tsx";
import { UnitCard } from "../table/play/UnitCard.tsx";
import { Choices } from "./Choices.tsx";
import type { Shown } from "./shown.ts";
import type { Orders } from "./use-orders.ts";

interface Props extends Shown {
  readonly orders: Orders;
  readonly turn: string;
  readonly selected: string | undefined;
  readonly onSelect: (id: string | undefined) => void;
  /** The whole log is open above. */
  readonly isReading: boolean;
}

/** What the player's waiting order has come to, or else the last thing that happened, in whichever turn. */
function latelyIn({ pending, log }: Shown["snapshot"]): string {
  const [order] = pending;
  if (order) return order.log.map(({ text }) => text).join(" ") || `Your order: ${order.typed}.`;
  return latestIn(log.lines);
}

/** Under the board: the player's dice or choices and, where there is room, the story. */
export function Panel({ orders, turn, selected, onSelect, isReading, ...shown }: Props): ReactNode {
  const { snapshot, scene, boards } = shown;
  const { view, duties, awaited, pending, dropped, log } = snapshot;
  const { controls, submit } = orders;
  const unit = awaited ? undefined : unitIn(scene, selected);
  function task(): ReactNode {
    if (view.over) return <Victory view={view} />;
    if (awaited) return <DieWanted view={view} submit={submit} request={awaited} />;
    return duties.length > 0 && <Choices {...shown} controls={controls} turn={turn} />;
  }
  const contents = task();
  return (
    <div className="seat-panel" data-dice={awaited !== null}>
      <Refusal reason={dropped ?? undefined} />
      {(contents || pending.length > 0) && !view.over && (
        <p className="turn-latest" aria-live="polite">
          <span>{latelyIn(snapshot) || "Nothing has happened yet."}</span>
        </p>
      )}
      <div className="seat-task">
        {contents && (
          <section className="seat-choices" aria-label="Your choices">
            {contents}
          </section>
        )}
        {!isReading && <Story log={log} />}
        {unit && (
          <div className="seat-card">
            <UnitCard scene={scene} boards={boards} unit={unit} onSelect={onSelect}>
              <div className="post-orders">
                <OrderButtons options={ordersAbout(duties, unit.id)} controls={controls} />
              </div>
            </UnitCard>
          </div>
        )}
      </div>
    </div>
  );
}
