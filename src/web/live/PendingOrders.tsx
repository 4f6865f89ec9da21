import { type ReactNode, useState } from "react";
import type { BattleView } from "../../battle/view.ts";
import type { Host } from "../../table/host.ts";
import type { PendingOrder, Snapshot } from "../../table/snapshot.ts";
import { Button } from "../kit/Button.tsx";
import { DieWanted } from "../table/play/DieWanted.tsx";
import { submit } from "../table/play/gm-client.ts";

function Pending({ host, view, order }: { host: Host; view: BattleView; order: PendingOrder }): ReactNode {
  const { player, typed, awaited, isForGm } = order;
  const [isRolling, setRolling] = useState(false);
  if (!awaited) return null;
  const { count, sides, purpose } = awaited;
  return (
    <fieldset className="live-note" aria-label={`${player}'s order`}>
      <p role="status">
        <b>{player}</b>: “{typed}” waits for {isForGm ? "your" : "their"} {count}d{sides}, for {purpose}.
      </p>
      {!isForGm && !isRolling && <Button onPress={() => setRolling(true)}>Roll it</Button>}
      <Button look="quiet" onPress={() => submit(host, { kind: "cancel", player })}>
        Cancel it
      </Button>
      {(isForGm || isRolling) && (
        <DieWanted view={view} request={awaited} submit={(dice) => submit(host, { ...dice, player })} />
      )}
    </fieldset>
  );
}

/** The players' orders that wait for a die, which the GM may roll or cancel. */
export function PendingOrders({ host, snapshot: { view, pending } }: { host: Host; snapshot: Snapshot }): ReactNode {
  return pending.map((order) => <Pending key={order.player} host={host} view={view} order={order} />);
}
