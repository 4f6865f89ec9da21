/** The live table, as it shows on the GM's side of a battle. */
import "./live.css";
import { QrCode } from "lucide-react";
import type { ReactNode } from "react";
import { listed } from "../../core/wording.ts";
import type { GmSnapshot } from "../../table/host.ts";
import { Button } from "../kit/Button.tsx";
import type { StoredBattle } from "../table/stored/stored-battle.ts";
import { Knocks } from "./Knocks.tsx";
import { LineState } from "./LineState.tsx";
import { PendingOrders } from "./PendingOrders.tsx";
import { hostBattle, useSession } from "./session.ts";

interface Props {
  readonly battle: StoredBattle;
  readonly openInvite: () => void;
}

/** The players are never shown another battle unasked, since the GM may only be looking ahead. */
export function InviteButton({ battle, openInvite }: Props): ReactNode {
  const { battle: hosted, guests, live } = useSession();
  async function invite(): Promise<void> {
    if (hosted !== battle.id) await hostBattle(battle.id);
    openInvite();
  }
  const here = guests.filter(({ isConnected }) => isConnected).length;
  const words = hosted === battle.id ? `Players: ${here} of ${guests.length}` : "Bring the players here";
  return (
    <Button icon={QrCode} onPress={invite}>
      {!live || (hosted === battle.id && guests.length === 0) ? "Invite players" : words}
    </Button>
  );
}

function whoIsLeft({ waitingFor, done, byCaptain }: GmSnapshot, away: readonly string[]): string | undefined {
  const names = waitingFor.map((name) => (away.includes(name) ? `${name} (away)` : name));
  if (names.length > 0) return `Waiting for ${listed(names)}.`;
  return done.length > 0 && !byCaptain ? "The players are done. Work her other posts, and end the turn." : undefined;
}

export function LiveNotes({ battle, snapshot, openInvite }: Props & { snapshot: GmSnapshot }): ReactNode {
  const { guests } = useSession();
  const away = guests.filter(({ isConnected }) => !isConnected).map(({ name }) => name);
  const left = whoIsLeft(snapshot, away);
  return (
    <>
      <LineState />
      <Knocks onAdmit={openInvite} />
      {left && (
        <div className="live-note">
          <p role="status">{left}</p>
        </div>
      )}
      <PendingOrders host={battle.host} snapshot={snapshot} />
    </>
  );
}
