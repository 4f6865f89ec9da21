import { memo, type ReactNode } from "react";
import type { Status } from "../../../battle/state.ts";
import type { CharacterView } from "../../../battle/view.ts";
import type { ConditionId } from "../../../creature/terms.ts";
import { RoundPicture } from "../../pictures/RoundPicture.tsx";
import { useTokenPicture } from "../chart/pictures.ts";
import { shapeOf, sideClass } from "../chart/SideSign.tsx";
import { healthOf, type Scene } from "../play/scene.ts";
import { isFallen, middleOf, type Shown } from "./shown.ts";
import { initialsOf } from "./words.ts";

export type Mark = "selected" | "caught" | "friend-caught";

/** Plain values only, so that a token that has not changed is not drawn again. */
interface Props {
  readonly id: string;
  readonly side: number;
  readonly x: number;
  readonly y: number;
  readonly span: number;
  readonly name: string;
  readonly group: string | null;
  readonly picture: string | undefined;
  readonly members: number | null;
  readonly health: number | null;
  readonly conditions: string;
  readonly status: Status;
  readonly isDown: boolean;
  readonly isActive: boolean;
  readonly isVeiled: boolean;
  readonly mark: Mark | undefined;
}

/** The players are told an enemy's wounds in words, each of which is a quarter. */
const HEALTH_BY_CONDITION: Readonly<Record<string, number>> = {
  unharmed: 1,
  grazed: 0.875,
  wounded: 0.625,
  bloodied: 0.375,
  "near death": 0.125,
};

// biome-ignore format: a table
const TAGS: Readonly<Record<ConditionId, string>> = {
  unconscious: "out", petrified: "stone", paralyzed: "rigid", stunned: "stun", incapacitated: "incap", restrained: "bound",
  grappled: "held", blinded: "blind", charmed: "charm", frightened: "fear", poisoned: "sick", prone: "prone",
  invisible: "invis", deafened: "deaf",
};

/** The gravest of them, in few letters, and a plus if there are more. */
function tagOf(conditions: readonly string[]): string {
  const [, tag = ""] = Object.entries(TAGS).find(([id]) => conditions.includes(id)) ?? [];
  return conditions.length > 1 ? `${tag}+` : tag;
}

export function pieceOf(scene: Scene, shown: Shown, unit: CharacterView, mark: Mark | undefined): Props {
  const { id, name, group, span, members, status, conditions } = unit;
  const { x, y } = middleOf(shown, unit);
  return {
    id,
    name,
    group,
    x,
    y,
    span,
    members,
    status,
    mark,
    side: scene.sides.indexOf(unit.side),
    picture: scene.pictures[id],
    health: healthOf(unit) ?? HEALTH_BY_CONDITION[unit.condition ?? ""] ?? null,
    conditions: conditions.length > 0 ? tagOf(conditions) : "",
    isDown: isFallen(unit),
    isActive: id === scene.view.active && !scene.view.over,
    isVeiled: unit.hidden.includes("ship"),
  };
}

const RING = 18.4;

/** Clockwise from the top, in two halves, since one arc cannot close. */
function ringOf(share: number): string {
  const arcTo = (angle: number): string =>
    `A${RING} ${RING} 0 0 1 ${(RING * Math.sin(angle)).toFixed(2)} ${(-RING * Math.cos(angle)).toFixed(2)}`;
  return `M0 ${-RING}${arcTo(Math.PI * share)}${arcTo(2 * Math.PI * share)}`;
}

/** Three heads over its number. */
const CROWD =
  "M-9.5-6a3 3 0 1 1 6 0a3 3 0 1 1-6 0M-3.3-8.5a3.3 3.3 0 1 1 6.6 0a3.3 3.3 0 1 1-6.6 0M3.5-6a3 3 0 1 1 6 0a3 3 0 1 1-6 0";

function Face(props: Props): ReactNode {
  const { picture, members } = props;
  const initials = initialsOf(props);
  const link = useTokenPicture(picture);
  if (members !== null)
    return (
      <>
        <path className="piece-crowd" d={CROWD} />
        <text y={11}>{members}</text>
      </>
    );
  const number = /\d+$/.exec(initials)?.[0];
  if (!link) return <text y={5}>{initials}</text>;
  return (
    <>
      <RoundPicture link={link} radius={15} />
      {number && (
        <text className="piece-number" x={14} y={-9}>
          {number}
        </text>
      )}
    </>
  );
}

export const Piece = memo(function Piece(props: Props): ReactNode {
  const { id, side, x, y, span, health, conditions, status, isDown, isActive, isVeiled, mark } = props;
  return (
    <g
      className={`token piece ${sideClass(side)}`}
      style={{ transform: `translate(${x}px, ${y}px) scale(${span})` }}
      data-unit={id}
      data-status={status}
      data-caught={mark === "selected" ? undefined : mark}
      data-veiled={isVeiled || undefined}
    >
      {isActive && <circle className="piece-turn" r={25} />}
      {mark && <circle className="piece-mark" r={isDown ? 17 : 24} />}
      {isDown ? (
        <path className="piece-fallen" d="M-8-8 8 8M8-8-8 8" />
      ) : (
        <>
          <circle className="piece-rim" r={21} />
          {health !== null && health > 0 && (
            <path className="piece-health" d={ringOf(health)} data-low={health <= 0.5} />
          )}
          <circle className="piece-face" r={16.2} />
          <Face {...props} />
          <path className="piece-sign" d={shapeOf(side, -16, -16, 0.55)} />
          {(conditions || status === "dying") && (
            <g className="piece-tag">
              <rect x={-19} y={13} width={38} height={12} rx={6} />
              <text y={22.3}>{status === "dying" ? "dying" : conditions}</text>
            </g>
          )}
        </>
      )}
    </g>
  );
});
