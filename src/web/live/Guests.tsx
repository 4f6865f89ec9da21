import { Link, UserMinus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Command } from "../../battle/order.ts";
import type { BattleView } from "../../battle/view.ts";
import type { Host } from "../../table/host.ts";
import { isSameName } from "../../table/seats.ts";
import { IconButton } from "../kit/Button.tsx";
import { copyText } from "../kit/clipboard.ts";
import { Refusal } from "../kit/Inputs.tsx";
import { attempt, toast } from "../kit/toast.ts";
import { order } from "../table/play/gm-client.ts";
import { type Holding, holdingsIn, ordersToGive, ordersToTakeBack } from "./holdings.ts";
import { linkIn, type Session, useSession } from "./session.ts";

interface RowProps {
  readonly guest: Session["guests"][number];
  readonly view: BattleView;
  readonly holdings: readonly Holding[];
  readonly give: (commands: readonly Command[]) => void;
}

function Handing({ guest: { name }, view, holdings, give }: RowProps): ReactNode {
  const free = holdings.filter(({ player }) => player === undefined || !isSameName(player, name));
  function hand(key: string): void {
    const chosen = free.find((holding) => holding.key === key);
    if (chosen) give(ordersToGive(chosen, name));
  }
  return (
    <select className="input" aria-label={`Give ${name}`} value="" onChange={({ target }) => hand(target.value)}>
      <option value="">Give a character or post…</option>
      {view.sides.map((side) => (
        <optgroup key={side.id} label={side.name}>
          {free
            .filter((holding) => holding.side === side.id)
            .map(({ key, label, player }) => (
              <option key={key} value={key}>
                {player === undefined ? label : `${label} (now ${player}'s)`}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

function GuestRow(props: RowProps): ReactNode {
  const { guest, holdings, give } = props;
  const { name, key, watches, isConnected } = guest;
  const session = useSession();
  const held = holdings.filter(({ player }) => player !== undefined && isSameName(player, name));
  async function copyLink(): Promise<void> {
    await copyText(linkIn(session, key));
    toast(`Copied ${name}'s own link. Whoever opens it has that seat.`);
  }
  function remove(): void {
    session.live?.door.remove(name);
    if (held.length > 0) give(ordersToTakeBack(held));
  }
  return (
    <li className="live-guest" aria-label={name}>
      <b>{name}</b>
      <span className="live-presence" data-connected={isConnected}>
        {isConnected ? (watches ? "watching" : "connected") : "away"}
      </span>
      <IconButton icon={Link} label={`Copy ${name}'s own link`} onPress={() => attempt(copyLink)} />
      <IconButton icon={UserMinus} label={`Remove ${name}, and revoke their link`} onPress={remove} />
      {!watches && (
        <div className="live-holdings">
          {held.map((holding) => (
            <span key={holding.key} className="live-holding">
              {holding.label}
              <IconButton
                icon={X}
                label={`Take back ${holding.label}`}
                onPress={() => give(ordersToTakeBack([holding]))}
              />
            </span>
          ))}
          <Handing {...props} />
        </div>
      )}
    </li>
  );
}

export function Guests({ host, view }: { host: Host; view: BattleView }): ReactNode {
  const guests = useSession((session) => session.guests);
  const [refusal, setRefusal] = useState<string>();
  const holdings = holdingsIn(view);
  const give = (commands: readonly Command[]): void => setRefusal(order(host, ...commands));
  if (guests.length === 0) return <p className="aside">Nobody has joined yet.</p>;
  return (
    <>
      <ul className="live-guests" aria-label="Players">
        {guests.map((guest) => (
          <GuestRow key={guest.name} guest={guest} view={view} holdings={holdings} give={give} />
        ))}
      </ul>
      <Refusal reason={refusal} />
    </>
  );
}
