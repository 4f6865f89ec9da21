import "./MainActions.css";
import { ArrowRight, FastForward } from "lucide-react";
import type { ReactNode } from "react";
import type { Option } from "../../../table/duties.ts";
import type { GmSnapshot, Host } from "../../../table/host.ts";
import { Button, Glyph } from "../../kit/Button.tsx";
import type { Controls } from "../boards.ts";
import { submit } from "./gm-client.ts";
import { OrderButtons } from "./Orders.tsx";
import { hasAttack, mainOptionsOf } from "./order-groups.ts";

interface Props {
  readonly host: Host;
  readonly snapshot: GmSnapshot;
  readonly controls: Controls;
  readonly lead: Option | undefined;
  readonly onEnd: () => void;
  /** Shown above the buttons. */
  readonly children?: ReactNode;
}

export function isComputersTurn({ captain, waitingFor }: GmSnapshot): boolean {
  return captain?.running === true && waitingFor.length === 0;
}

function Orders({ host, snapshot, controls, lead }: Omit<Props, "onEnd">): ReactNode {
  const options = mainOptionsOf(snapshot).filter((option) => option !== lead);
  return (
    <>
      {lead && (
        <Button look="primary" title={lead.about} onPress={() => controls.give(lead.command)}>
          {lead.label}
        </Button>
      )}
      <OrderButtons options={options} controls={controls} muted={lead !== undefined} mostButtons={1} />
      {snapshot.canCloseRange && (
        <Button
          look="primary"
          icon={FastForward}
          title="Plays the empty rounds at once, loading as it goes, until somebody can attack"
          onPress={() => controls.refuse(submit(host, { kind: "close-range" }))}
        >
          Close the range
        </Button>
      )}
    </>
  );
}

/** What a turn most often comes to. It never scrolls out of sight. */
export function MainActions({ onEnd, children, ...props }: Props): ReactNode {
  const { snapshot, lead } = props;
  const { view, awaited } = snapshot;
  if (view.over || awaited) return null;
  const isComputers = isComputersTurn(snapshot);
  // With the fight on deck, whoever has no shot or blow left has usually done.
  const isDone = !isComputers && !lead && !hasAttack(snapshot) && view.decks.some(({ fight }) => fight);
  return (
    <section className="main-actions" aria-label="Main actions">
      {children}
      <div className="post-orders">
        {isComputers ? <i className="aside">The computer is playing.</i> : <Orders {...props} />}
      </div>
      <Button look={isDone ? "primary" : "plain"} onPress={onEnd}>
        End turn
        <Glyph icon={ArrowRight} />
      </Button>
    </section>
  );
}
