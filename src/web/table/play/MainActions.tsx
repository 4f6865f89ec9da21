import "./MainActions.css";
import { ArrowRight, FastForward } from "lucide-react";
import type { ReactNode } from "react";
import type { GmSnapshot, Host } from "../../../table/host.ts";
import { Button, Glyph } from "../../kit/Button.tsx";
import type { Controls } from "../boards.ts";
import { submit } from "./gm-client.ts";
import { OrderButtons } from "./Orders.tsx";
import { approachOf, hasAttack, mainOptionsOf } from "./order-groups.ts";

interface Props {
  readonly host: Host;
  readonly snapshot: GmSnapshot;
  readonly controls: Controls;
  readonly onEnd: () => void;
  /** Shown above the buttons. */
  readonly children?: ReactNode;
}

/** What a turn most often comes to. It never scrolls out of sight. */
export function MainActions({ host, snapshot, controls, onEnd, children }: Props): ReactNode {
  const { view, awaited, canCloseRange } = snapshot;
  if (view.over || awaited) return null;
  const options = mainOptionsOf(snapshot);
  const approach = approachOf(snapshot);
  // With the fight on deck, whoever has no shot or blow left has usually done.
  const isDone = !hasAttack(snapshot) && !approach && view.decks.some(({ fight }) => fight);
  return (
    <section className="main-actions" aria-label="Main actions">
      {children}
      <div className="post-orders">
        <OrderButtons options={options} controls={controls} mostButtons={1} />
        {approach && (
          <Button look="primary" title={approach.about} onPress={() => controls.give(approach.command)}>
            {approach.label}
          </Button>
        )}
        {canCloseRange && (
          <Button
            look="primary"
            icon={FastForward}
            title="Plays the empty rounds at once, loading as it goes, until somebody can attack"
            onPress={() => controls.refuse(submit(host, { kind: "close-range" }))}
          >
            Close the range
          </Button>
        )}
      </div>
      <Button look={isDone ? "primary" : "plain"} onPress={onEnd}>
        End turn
        <Glyph icon={ArrowRight} />
      </Button>
    </section>
  );
}
