import { memo, type ReactNode } from "react";
import type { UnitView } from "../../../battle/view.ts";
import type { Looks } from "../../../table/designs.ts";
import { RoundPicture } from "../../pictures/RoundPicture.tsx";
import { healthOf, type Scene } from "../play/scene.ts";
import { Creature, Hull } from "./Hull.tsx";
import { useTokenPicture } from "./pictures.ts";
import { shapeOf, sideClass } from "./SideSign.tsx";

/** Plain values only, so that a token that has not changed is not drawn again. */
export interface TokenProps {
  readonly id: string;
  readonly side: number;
  /** A creature has none. */
  readonly looks: Looks | undefined;
  /** The name of its own picture, which is shown in place of the drawing. */
  readonly picture?: string;
  readonly label?: string;
  /** Puts the label over it, where a neighbour stands below. */
  readonly labelAbove?: boolean;
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** Clockwise from up. */
  readonly degrees?: number;
  readonly health?: number | null;
  readonly cracks?: number;
  readonly fire?: number;
  /** How wide her sails are drawn, where 1 is as usual. */
  readonly sails?: number;
  readonly out?: boolean;
  readonly hidden?: boolean;
  readonly mark?: "active" | "selected" | "target" | "ghost";
}

const CRACKS = ["M-8-12l5 3-2 4 5 2", "M8 6 3 8l2 4-5 2", "M7-17l-4 3 1 4M-8 12l4 3-1 5"];
const CRACKS_BY_CONDITION: Readonly<Record<string, number>> = {
  damaged: 1,
  "badly damaged": 2,
  "breaking up": 3,
  wrecked: 3,
};
const FLAMES = [
  [4, -4],
  [-8, 10],
  [7, 16],
] as const;
const LONGEST_LABEL = 26;

/** What every board draws alike of a ship or creature in a battle. */
export function tokenOf(scene: Scene, unit: UnitView, selected: string | undefined, targeted: boolean): TokenProps {
  const acting = unit.id === scene.view.active && !scene.view.over;
  return {
    id: unit.id,
    side: scene.sides.indexOf(unit.side),
    looks: scene.looks[unit.id],
    picture: scene.pictures[unit.id],
    health: healthOf(unit),
    cracks: CRACKS_BY_CONDITION[unit.condition ?? ""],
    out: unit.status !== "fighting",
    hidden: unit.hidden.includes("ship"),
    mark: targeted ? "target" : unit.id === selected ? "selected" : acting ? "active" : undefined,
  };
}

export const Token = memo(function Token(props: TokenProps): ReactNode {
  const { id, side, looks, label, x = 0, y = 0, scale = 1, degrees = 0, health = null } = props;
  const { cracks = 0, fire = 0, out, hidden, mark, labelAbove } = props;
  const picture = useTokenPicture(props.picture);
  return (
    <g
      className={`token ${sideClass(side)}`}
      style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
      data-unit={id}
      data-mark={mark}
      data-out={out || undefined}
      data-veiled={hidden || undefined}
    >
      <circle className="token-base" r={30} />
      {mark === "target" && <path className="token-sight" d="M0-40v14M0 40V26M-40 0h14M40 0H26" />}
      <g className="token-body" transform={picture ? undefined : `rotate(${degrees})`}>
        {picture ? (
          <RoundPicture link={picture} radius={27.5} />
        ) : looks ? (
          <Hull looks={looks} sails={props.sails} />
        ) : (
          <Creature />
        )}
        {cracks > 0 && <path className="token-cracks" d={CRACKS.slice(0, cracks).join("")} />}
      </g>
      {FLAMES.slice(0, fire).map(([left, top]) => (
        <path
          key={left}
          className="token-flame"
          d={`M${left} ${top}c-9-2-7-10-3-14 0 3 2 4 2 4 0-5 2-8 5-11 0 7 9 17-4 21Z`}
        />
      ))}
      <path className="token-sign" d={shapeOf(side, -24, -19, 0.7)} />
      {health !== null && !out && (
        <>
          <path className="token-gauge" d="M-19 31h38" />
          <path className="token-health" data-low={health <= 0.5} d={`M-19 31h${(38 * health).toFixed(1)}`} />
        </>
      )}
      {looks && !out && <path className="token-bow" d="M0-40l7 10H-7Z" transform={`rotate(${degrees})`} />}
      {label && (
        <text className="token-label" y={labelAbove ? -38 : 49}>
          {label.length > LONGEST_LABEL && mark !== "target" ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label}
        </text>
      )}
    </g>
  );
});

/** A token by itself, among HTML. */
export function LoneToken(props: TokenProps): ReactNode {
  return (
    <svg className="lone-token" viewBox="-40 -40 80 80" aria-hidden>
      <Token {...props} />
    </svg>
  );
}
