/** Computer captains at the table: who has one, their advice, and what they are doing. */
import { Bot, Lightbulb, Pause, Play, X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Timer } from "../../../table/captain-runner.ts";
import type { Advice, GmSnapshot, Host } from "../../../table/host.ts";
import type { Handover } from "../../../table/record.ts";
import { Button, IconButton } from "../../kit/Button.tsx";
import { Dialog } from "../../kit/Dialog.tsx";
import { LIVE_PACE, STEP_MS } from "../../live/captains-pace.ts";
import { hostedHere } from "../../live/hosted-here.ts";
import { useSession } from "../../live/session.ts";
import type { Controls } from "../boards.ts";
import { CaptainChoice } from "./CaptainChoice.tsx";
import { submit } from "./gm-client.ts";
import { oddsLabel } from "./order-groups.ts";
import { type Scene, unitIn } from "./scene.ts";

const PACE: Timer = (step, actor) => {
  if (useSession.getState().live) return LIVE_PACE(step, actor);
  const timer = setTimeout(step, STEP_MS[actor]);
  return () => clearTimeout(timer);
};

interface Props {
  readonly host: Host;
  readonly snapshot: GmSnapshot;
  readonly scene: Scene;
  readonly controls: Controls;
}

function HandOver({ host, snapshot, scene, onClose }: Props & { onClose: () => void }): ReactNode {
  const choice = (of: Handover["of"], id: string, label: string): ReactNode => (
    <CaptainChoice
      key={id}
      of={of}
      label={label}
      orders={snapshot.captains.find((it) => it.of === of && it.id === id)?.orders}
      onChange={(orders = {}) => submit(host, { kind: "hand-over", handover: { of, id, orders } })}
    />
  );
  return (
    <Dialog title="Computer captains" onClose={onClose}>
      <p className="aside">
        A captain rolls its own dice and knows nothing that is hidden. Each of its steps can be undone.
      </p>
      {scene.view.sides.map((side) => (
        <fieldset key={side.id} className="captain-side">
          <legend className="rubric">{side.name}</legend>
          {choice("side", side.id, "The whole side")}
          {scene.units
            .filter((unit) => unit.side === side.id && unit.status === "fighting")
            .map(({ id, name }) => choice("unit", id, name))}
        </fieldset>
      ))}
      <Button look="primary" onPress={onClose}>
        Done
      </Button>
    </Dialog>
  );
}

function Suggest({ host, snapshot, controls }: Props): ReactNode {
  const [asked, setAsked] = useState<{ at: GmSnapshot; advice: Advice | undefined }>();
  const ask = useRef<HTMLButtonElement>(null);
  const advice = asked?.at === snapshot ? asked.advice : undefined;
  const words = advice?.options.map((option) => [option.label, oddsLabel(option)].filter(Boolean).join(", "));
  function answer(options: Advice["options"]): void {
    setAsked(undefined);
    ask.current?.focus();
    if (options.length > 0) controls.give(...options.map(({ command }) => command));
  }
  return (
    <>
      <Button ref={ask} look="quiet" icon={Lightbulb} onPress={() => setAsked({ at: snapshot, advice: host.advice() })}>
        Suggest
      </Button>
      {advice && (
        <section className="captain-note" aria-label="Suggestion">
          <p role="status">
            <b>{words?.join("; ")}.</b> {advice.reason}
          </p>
          <Button look="primary" onPress={() => answer(advice.options)}>
            Do it
          </Button>
          <IconButton icon={X} label="No, thanks" onPress={() => answer([])} />
        </section>
      )}
    </>
  );
}

/** They wait while `held`, when the GM is in the middle of something. */
export function Captains({ held, ...props }: Props & { held: boolean }): ReactNode {
  const { host, snapshot, scene } = props;
  const { captain, view, awaited } = snapshot;
  const [choosing, setChoosing] = useState(false);
  // After a reload, the players' posts look free until the live table is back.
  const isResuming = useSession(({ live }) => !live && hostedHere() !== null);
  const waits = held || choosing || isResuming;
  useEffect(() => (waits ? host.holdCaptains() : undefined), [host, waits]);
  useEffect(() => host.runCaptains(PACE), [host]);

  if (view.over || awaited) return null;
  return (
    <div className="captain-bar">
      <Button look="quiet" icon={Bot} onPress={() => setChoosing(true)}>
        Computer captains
      </Button>
      {captain ? (
        <section className="captain-note" aria-label="Computer captain">
          <p>
            <b>
              A {captain.orders.id ?? "steady"} captain has {unitIn(scene, view.active)?.name}.
            </b>{" "}
            {captain.remark}
          </p>
          <Button
            icon={captain.running ? Pause : Play}
            onPress={() => submit(host, { kind: captain.running ? "pause" : "carry-on" })}
          >
            {captain.running ? "Pause" : "Carry on"}
          </Button>
        </section>
      ) : (
        <Suggest {...props} />
      )}
      {choosing && <HandOver {...props} onClose={() => setChoosing(false)} />}
    </div>
  );
}
