/** What is drawn over the decks for the turn: where it can walk, what it can hit, and the doors. */
import { memo, type ReactNode } from "react";
import type { Spot } from "../../../battle/decks/scene.ts";
import type { Walk } from "../../../battle/decks/walks.ts";
import type { CharacterView } from "../../../battle/view.ts";
import { showChance, showSigned } from "../../../core/wording.ts";
import { Floor } from "../../../geometry/floor.ts";
import { outlines } from "../../../geometry/outline.ts";
import type { Pixel } from "../chart/camera.ts";
import type { Wound } from "../play/scene.ts";
import { type Door, workOf } from "./doors.ts";
import { cellOf, centreOf, isShown, isUnknown, middleOf, type Shown, SQUARE } from "./shown.ts";
import { bestAttackOn, pathOf, type Turn } from "./turn.ts";

/** A token has no room for tenths. */
function showRoughly(chance: number): string {
  return showChance(chance < 1 ? Math.min(0.99, Math.round(100 * chance) / 100) : 1);
}

function line(points: readonly Pixel[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
}

interface SquaresProps {
  readonly shown: Shown;
  readonly spots: readonly Spot[];
  readonly span?: number;
  readonly className: string;
}

/** As one shape, with a line round it. */
export function Squares({ shown, spots, span = 1, className }: SquaresProps): ReactNode {
  const cells = spots.filter((spot) => isShown(shown, spot)).map((spot) => cellOf(shown, spot));
  if (cells.length === 0) return null;
  const loops = outlines(new Floor(cells.map(([x, y]) => ({ x, y, w: span, h: span }))));
  const path = loops.map((loop) => `M${loop.join("L")}Z`).join("");
  return <path className={`deck-squares ${className}`} d={path} transform={`scale(${SQUARE})`} />;
}

export const Reach = memo(function Reach({ shown, turn }: { shown: Shown; turn: Turn }): ReactNode {
  const { actor } = turn;
  const walks = turn.walks.filter((walk) => !isUnknown(shown, walk));
  const stops = walks.filter(({ isTaken }) => !isTaken);
  if (stops.length === 0) return null;
  const dangers = stops.filter((walk) => walk.provokes && isShown(shown, walk)).map((walk) => cellOf(shown, walk));
  const signs = dangers.map(([x, y]) => `M${x + 0.5} ${y + 0.38}l.13 .22h-.26z`).join("");
  return (
    <>
      <Squares shown={shown} spots={walks} span={actor?.span} className="deck-reach" />
      <path className="deck-danger" d={signs} transform={`scale(${SQUARE})`} />
    </>
  );
});

/** What lies behind a few words, standing on a point. */
function pillFor(words: string, x: number, y: number): string {
  const straight = 6 * words.length - 6;
  return `M${x - straight / 2} ${y}a1 1 0 0 1 0-17h${straight}a1 1 0 0 1 0 17z`;
}

function Label({ at, look, children }: { at: Pixel; look: string; children: string }): ReactNode {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <g className="deck-label" data-look={look}>
        <path className="deck-pill" d={pillFor(children, 0, 0)} />
        <text y={-4}>{children}</text>
      </g>
    </g>
  );
}

interface CourseProps {
  readonly shown: Shown;
  readonly turn: Turn;
  readonly walk: Walk;
}

export function Course({ shown, turn, walk }: CourseProps): ReactNode {
  const span = turn.actor?.span ?? 1;
  const steps = pathOf(turn, walk).filter((step) => isShown(shown, step));
  const path = line(steps.map((step) => centreOf(cellOf(shown, step), span)));
  const { x, y } = centreOf(cellOf(shown, walk), span);
  return (
    <g className="deck-course" data-provokes={walk.provokes}>
      <path d={path} />
      <path d={path} />
      <circle cx={x} cy={y} r={19 * span} />
    </g>
  );
}

/** Apart from its course, since it lies over the tokens and the course under them. */
export function Feet({ shown, turn, walk }: CourseProps): ReactNode {
  const span = turn.actor?.span ?? 1;
  const { x, y } = centreOf(cellOf(shown, walk), span);
  return (
    <Label at={{ x, y: y - 22 * span }} look={walk.provokes ? "warning" : "feet"}>
      {`${walk.feet} ft${walk.provokes ? " · draws an attack" : ""}`}
    </Label>
  );
}

interface TargetsProps {
  readonly shown: Shown;
  readonly turn: Turn;
  readonly creatures: readonly CharacterView[];
}

/** To each creature that it can attack or, given `only`, to that one. */
export const Sights = memo(function Sights({
  shown,
  turn,
  creatures,
  only,
}: TargetsProps & { only?: string }): ReactNode {
  const { actor, targets } = turn;
  if (!actor || !creatures.includes(actor)) return null;
  const seen = creatures.filter(({ id }) => (only ?? id) === id && targets.get(id)?.some(({ hostile }) => hostile));
  const eye = middleOf(shown, actor);
  const path = seen.map((unit) => line([eye, middleOf(shown, unit)])).join("");
  return <path className="deck-sight" data-chosen={only !== undefined} d={path} />;
});

export const Odds = memo(function Odds({ shown, turn, creatures }: TargetsProps): ReactNode {
  const labels = creatures.flatMap((unit) => {
    const odds = bestAttackOn(turn, unit.id)?.odds;
    if (!odds) return [];
    const { x, y } = middleOf(shown, unit);
    return { id: unit.id, x: x + 8 * unit.span, y: y - 10 * unit.span, words: showRoughly(odds.hit) };
  });
  if (labels.length === 0) return null;
  return (
    <g className="deck-label" data-look="odds">
      <path className="deck-pill" d={labels.map(({ words, x, y }) => pillFor(words, x, y)).join("")} />
      {labels.map(({ id, x, y, words }) => (
        <text key={id} x={x} y={y - 4}>
          {words}
        </text>
      ))}
    </g>
  );
});

export function Wounds({
  shown,
  creatures,
  wounds,
}: Omit<TargetsProps, "turn"> & { wounds: readonly Wound[] }): ReactNode {
  return wounds.map(({ key, id, change }) => {
    const unit = creatures.find((each) => each.id === id);
    return (
      unit && (
        <text key={key} className="deck-wound" data-heals={change > 0} {...middleOf(shown, unit)}>
          {showSigned(change)}
        </text>
      )
    );
  });
}

/** A hatch's handle is at its corner, so that its square can still be pressed. */
export const Handles = memo(function Handles(props: {
  shown: Shown;
  turn: Turn;
  doors: readonly Door[];
  chosen?: Door;
}): ReactNode {
  const { shown, turn, doors, chosen } = props;
  return doors.map((door) => {
    const [one, other] = door.sides.map((side) => centreOf(cellOf(shown, side))) as [Pixel, Pixel];
    const offset = door.kind === "hatch" ? 0.4 * SQUARE : 0;
    return (
      <circle
        key={door.key}
        className="deck-handle"
        data-door={door.key}
        data-ready={door === chosen || workOf(turn, door) !== undefined}
        cx={(one.x + other.x) / 2 + offset}
        cy={(one.y + other.y) / 2 + offset}
        r={7}
      />
    );
  });
});
