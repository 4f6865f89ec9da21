/** The plan in words, for those who draw it by ear. */

import { showFigure } from "../../core/figure.ts";
import type { Sheet, Stat } from "../../core/sheet.ts";
import { counted } from "../../core/wording.ts";
import { pieceAt } from "../../decks/edit-pieces.ts";
import { isPiece, type Selection } from "../../decks/selection.ts";
import { SIDE } from "../../geometry/floor.ts";
import { besideLine, holds, type Rect, type Square } from "../../geometry/squares.ts";
import { showPiece } from "../../plan/findings.ts";
import { ceilingEntrances, FACINGS } from "../../plan/plan.ts";
import { roomNames, type SurveyedDeck } from "../../plan/survey.ts";
import { systemOf } from "../../registry/systems.ts";

const SIDES = { [SIDE.wall]: "wall", [SIDE.door]: "shut door", [SIDE.openDoor]: "open door" };

export function describeSquare(surveyed: SurveyedDeck, [x, y]: Square): string {
  const { deck, floor, rooms, blocked, gangways } = surveyed;
  const cell = floor.cell(x, y);
  const piece = pieceAt(deck, [x, y]);
  const sides = floor.steps.map((step, index) => {
    const side = floor.side(cell, step);
    const entered = gangways.some((edge) =>
      [cell, cell + step].every((at) => holds(besideLine(edge), floor.square(at))),
    );
    return side !== SIDE.clear && `${entered ? "entrance" : SIDES[side]} ${FACINGS[index]}`;
  });
  const aboard = floor.has(x, y);
  const parts = [
    aboard ? (roomNames(surveyed).get(rooms.of[cell] as number) ?? "aboard") : "outside the hull",
    piece && showPiece(surveyed, piece),
    blocked[cell] && "equipment",
    deck.stairs.find((each) => each.x === x && each.y === y)?.id,
    ceilingEntrances(deck).some((at) => at[0] === x && at[1] === y) && "ceiling entrance",
    ...(aboard ? sides : []),
  ];
  return `${x}, ${y}: ${parts.filter(Boolean).join(", ")}.`;
}

export function describeMark({ x, y, w, h }: Rect): string {
  if (w * h === 0) return `from ${x}, ${y} to ${x + w}, ${y + h}`;
  return w * h === 1 ? `at ${x}, ${y}` : `${w} by ${h} squares at ${x}, ${y}`;
}

export function describeSelection(surveyed: SurveyedDeck, selection: Selection): string {
  return isPiece(selection) ? showPiece(surveyed, selection) : describeMark(selection);
}

/** The price that drawing changes, if the plan is the design. */
export function costOfPlan({ system, stats }: Sheet): Stat | undefined {
  const { drawn, bill } = systemOf(system);
  return drawn && bill !== undefined ? stats[bill] : undefined;
}

export function describeSheet(sheet: Sheet): string {
  const { findings } = sheet;
  const cost = costOfPlan(sheet);
  const verdict = findings[0] ? `${counted(findings.length, "finding")}: ${findings[0].message}` : "No findings.";
  return cost ? `${showFigure(cost)}. ${verdict}` : verdict;
}
