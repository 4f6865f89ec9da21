import { ScrollText, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import type { BattleView } from "../../../battle/view.ts";
import { showNumber } from "../../../core/wording.ts";
import { IconButton } from "../../kit/Button.tsx";
import type { BattleBoards } from "../boards.ts";
import { SideSign } from "../chart/SideSign.tsx";
import { type Scene, sideNameIn, unitIn } from "./scene.ts";

interface HeadProps {
  readonly scene: Scene;
  readonly boards: BattleBoards;
  readonly onSheet?: () => void;
  readonly children?: ReactNode;
}

/** Whose turn it is. */
export function TurnHead({ scene, boards, onSheet, children }: HeadProps): ReactNode {
  const { round, active, over, ships } = scene.view;
  const unit = unitIn(scene, active);
  const ship = ships.find(({ id }) => id === active);
  const feet = unit && "feetLeft" in unit && unit.feetLeft !== null ? [`${showNumber(unit.feetLeft)} ft left`] : [];
  if (over) return null;
  return (
    <header className="turn-head">
      <div aria-live="polite">
        <p className="rubric">{round === 0 ? "Initiative" : `Round ${round}`}</p>
        <h2>
          {unit && <SideSign side={scene.sides.indexOf(unit.side)} />}
          <span className="turn-name" title={unit?.name}>
            {unit?.name ?? "Who goes first?"}
          </span>
        </h2>
      </div>
      {onSheet && <IconButton icon={ScrollText} label={`${unit?.name}'s sheet`} onPress={onSheet} />}
      {unit && <p className="aside">{[...(ship ? boards.factsOf(ship) : feet), ...unit.notes].join(" · ")}</p>}
      {children}
    </header>
  );
}

/** On a phone the panel lies below the board. */
function bringIntoView(panel: HTMLElement | null): void {
  panel?.scrollIntoView({ block: "nearest" });
}

export function Victory({ view, children }: { view: BattleView; children?: ReactNode }): ReactNode {
  if (!view.over) return null;
  return (
    <section className="victory stack" role="status" ref={bringIntoView}>
      <Trophy aria-hidden strokeWidth={1.2} />
      <h2>{view.winner === null ? "Nobody wins" : `Victory to ${sideNameIn(view, view.winner)}`}</h2>
      <p className="aside">The battle ended in round {view.round}.</p>
      {children}
    </section>
  );
}
