import "./head.css";
import { type ReactNode, useEffect } from "react";
import type { UnitView } from "../../battle/view.ts";
import { BareButton } from "../kit/Button.tsx";
import { useTitle } from "../shell/route.ts";
import { SideSign } from "../table/chart/SideSign.tsx";
import { healthOf, showHealth, unitIn } from "../table/play/scene.ts";
import { characterOf, isAmong, shipOf } from "./own.ts";
import type { Shown } from "./shown.ts";

const BUZZ_MS = [120, 60, 120];

function useBuzz(turn: string | undefined): void {
  useEffect(() => {
    // A browser refuses, and complains, until the page has been touched.
    if (turn !== undefined && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
  }, [turn]);
}

function Vital({ unit, onSelect }: { unit: UnitView; onSelect: (id: string) => void }): ReactNode {
  const health = healthOf(unit);
  return (
    <BareButton className="vital" onPress={() => onSelect(unit.id)}>
      <b>{unit.name}</b> <span>{showHealth(unit)}</span>
      {health !== null && <i data-low={health <= 0.5} style={{ width: `${100 * Math.max(0, health)}%` }} />}
    </BareButton>
  );
}

interface Props extends Shown {
  readonly name: string;
  readonly turn: string;
  readonly onSelect: (id: string) => void;
}

/** Whose turn it is, and how the player's character and ship stand. */
export function Head({ snapshot, scene, boards, name, turn, onSelect }: Props): ReactNode {
  const { view, waitingFor, done } = snapshot;
  const actor = view.over ? undefined : unitIn(scene, view.active);
  const isMine = isAmong(waitingFor, name);
  const whose = actor ? `${actor.name}'s turn` : view.over ? "The battle is over" : "Who goes first?";
  const title = isMine ? "Your turn" : whose;
  useTitle(title);
  useBuzz(isMine || isAmong(done, name) ? turn : undefined);
  const feet = actor && "feetLeft" in actor && actor.feetLeft !== null ? `${actor.feetLeft} ft left` : undefined;
  const left = actor && "crew" in actor ? boards.factsOf(actor)[0] : feet;
  const facts = [view.round === 0 ? "Initiative" : `Round ${view.round}`, ...(isMine ? [actor?.name, left] : [])];
  const own = [characterOf(view, name), shipOf(view, name)].filter((unit) => unit !== undefined);
  return (
    <header className="seat-head">
      <div className="seat-turn" data-mine={isMine} aria-live="polite">
        {actor && !isMine && <SideSign side={scene.sides.indexOf(actor.side)} />}
        <h1>{title}</h1>
        <p>{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <section className="vitals" aria-label="Your hit points">
        {own.map((unit) => (
          <Vital key={unit.id} unit={unit} onSelect={onSelect} />
        ))}
      </section>
    </header>
  );
}
