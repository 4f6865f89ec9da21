/** What is drawn over the plan: findings, overlays, the selection, and the ghost of what a click would do. */
import "./Marks.css";
import { type ReactNode, useMemo } from "react";
import { parseNumber } from "../../core/typed-number.ts";
import { linesPath, rectsPath } from "../../decks/draw/svg.ts";
import { areasReached, doorCostOf, spread, walkingReach } from "../../decks/overlays.ts";
import { cornersOf, extentOf, isPiece } from "../../decks/selection.ts";
import { lineOf } from "../../decks/stroke.ts";
import { areaOf, type Rect, showSize } from "../../geometry/squares.ts";
import { isOnPlan } from "../../plan/findings.ts";
import { planBounds } from "../../plan/plan.ts";
import { unlessRefused } from "../kit/unless-refused.ts";
import { shownOf, useBoard } from "./board.ts";
import { marksOf, stockInHand } from "./gesture.ts";
import { Layer } from "./Layer.tsx";
import { TOOLS } from "./tools.ts";

export function Faults(): ReactNode {
  const { sheet } = useBoard(shownOf);
  const deck = useBoard((state) => state.deck);
  const here = sheet.findings.filter(isOnPlan).filter((finding) => finding.deck === deck);
  return (["warning", "error"] as const).map((level) => {
    const areas = here.filter(({ severity }) => severity === level).flatMap((finding) => finding.areas);
    return areas.length > 0 && <path key={level} className={`outlined mark-${level}`} d={rectsPath(areas)} />;
  });
}

/** The squares that the overlay reaches on each deck, or why it reaches none. */
export function useReach(): Rect[][] | string | undefined {
  const { ship, chart } = useBoard(shownOf);
  const overlay = useBoard((state) => state.overlay);
  const feet = parseNumber(useBoard((state) => state.speed));
  return useMemo(() => {
    if (!overlay) return undefined;
    const { kind, deck, from } = overlay;
    const { survey } = chart;
    if (kind === "spread") return unlessRefused(() => areasReached(survey, spread(survey, deck, from)));
    if (feet === undefined || feet < 0) return "Give the speed in feet, such as 30.";
    return unlessRefused(() => areasReached(survey, walkingReach(survey, deck, from, feet, doorCostOf(ship))));
  }, [ship, chart, overlay, feet]);
}

export function Reached(): ReactNode {
  const reach = useReach();
  const overlay = useBoard((state) => state.overlay);
  const deck = useBoard((state) => state.deck);
  if (typeof reach !== "object" || !overlay) return null;
  const [x, y] = overlay.from;
  return (
    <g className={`mark-${overlay.kind}`}>
      <path className="mark-reach" d={rectsPath(reach[deck] ?? [])} />
      {overlay.deck === deck && <circle className="mark-origin" cx={x + 0.5} cy={y + 0.5} r={0.26} />}
    </g>
  );
}

export function Keel(): ReactNode {
  const keel = useBoard((state) => state.keel);
  const { chart } = useBoard(shownOf);
  const { x, w } = planBounds(chart.plan);
  return keel !== undefined && <path className="outlined mark-keel" d={`M${x - 20} ${keel}h${w + 40}`} />;
}

export function Selected({ scale }: { scale: number }): ReactNode {
  const selection = useBoard((state) => (state.draft ?? state).selection);
  const deck = useBoard((state) => shownOf(state).chart.plan.decks[state.deck]);
  const resizable = useBoard(({ tool }) => tool === "select") && isPiece(selection);
  const rect = deck && extentOf(deck, selection);
  if (!rect) return null;
  return (
    <>
      <path className="outlined mark-selected" d={rectsPath([rect])} />
      {resizable &&
        cornersOf(rect).map(([x, y]) => (
          <circle key={`${x} ${y}`} className="outlined mark-handle" cx={x} cy={y} r={Math.min(0.25, 6 / scale)} />
        ))}
    </>
  );
}

export function Ghost({ scale }: { scale: number }): ReactNode {
  const state = useBoard((whole) => whole);
  const { pointer, cursor, stroke, turns } = state;
  if (!pointer) return null;
  const { removes, aim, drags } = TOOLS[state.tool];
  const atCorner = aim === "corner" && cursor && !stroke;
  const marks =
    atCorner || (state.tool === "select" && !cursor)
      ? []
      : marksOf(state, stroke ?? { from: pointer, to: pointer }).flat();
  const [first] = marks;
  const picture = first && !stroke && stockInHand(state)?.draw(first, turns);
  const measured = stroke && drags && first && first.w + first.h > 2 ? [first.w, first.h].filter(Boolean) : undefined;
  return (
    <g className={removes ? "mark-removing" : "mark-adding"}>
      <path className="outlined mark-ghost" d={rectsPath(marks.filter(areaOf))} />
      <path className="mark-line" d={linesPath(marks.filter((mark) => !areaOf(mark)).map(lineOf))} />
      <g className="mark-picture">{picture && <Layer markup={picture} />}</g>
      {cursor && aim === "corner" && (
        <circle className="outlined mark-handle" cx={cursor[0]} cy={cursor[1]} r={7 / scale} />
      )}
      {cursor && aim !== "corner" && (
        <rect className="outlined mark-cursor" x={cursor[0]} y={cursor[1]} width={1} height={1} />
      )}
      {first && measured && (
        <text
          className="mark-size"
          transform={`translate(${first.x + first.w / 2} ${first.y}) scale(${1 / scale})`}
          y={-12}
        >
          {showSize(...measured)}
        </text>
      )}
    </g>
  );
}
