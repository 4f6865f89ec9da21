/** A ship's deck as markup, in her own squares. It is drawn once for each plan, and only its doors again. */

import { surveyOf } from "../../../battle/decks/plans.ts";
import type { DoorView, LaidShipView } from "../../../battle/decks/view.ts";
import { memoryOf, onceEach } from "../../../core/remember.ts";
import { drawLayers, type Layers } from "../../../decks/draw/draw.ts";
import { drawOpenings } from "../../../decks/draw/hull.ts";
import { paletteOf } from "../../../decks/draw/palette.ts";
import { box, placed, rectsPath } from "../../../decks/draw/svg.ts";
import { hatchSymbol } from "../../../decks/draw/symbols.ts";
import type { Chart } from "../../../decks/ship-plan.ts";
import { holds, type Rect, rectOf } from "../../../geometry/squares.ts";
import type { Plan } from "../../../plan/plan.ts";
import type { SurveyedDeck } from "../../../plan/survey.ts";
import type { Looks } from "../../../table/designs.ts";
import { surveyedAt } from "./shown.ts";

const USUAL_LOOKS = { form: "galleon", finish: "wood", rigging: "none" } as const;

/** How many squares more a pointed bow may run. */
const PROW = 2;

const drawn = onceEach((_: Plan) => memoryOf<Layers>(200));

/** Names the clip path that is her outline. */
export function hullId(ship: string, level: number): string {
  return `hull-${ship}-${level}`;
}

/** A ship with stations or her own rule for doors was drawn square by square, and has only her armour outside. */
function skinOf({ decks, doorCost }: Plan, looks: Looks | undefined): Chart["skin"] {
  return doorCost || decks.some(({ stations }) => stations.length > 0) ? "alloy" : (looks ?? USUAL_LOOKS).finish;
}

/** `link` is that of the deck's own picture, if it has one. */
export function layersOf({ id, plan }: LaidShipView, level: number, looks: Looks | undefined, link?: string): Layers {
  const { form, rigging } = looks ?? USUAL_LOOKS;
  const skin = skinOf(plan, looks);
  return drawn(plan)(`${hullId(id, level)} ${skin} ${link}`, () => {
    const outside = skin === "alloy" ? undefined : { form: plan.form ?? form, marks: [], rigging };
    const chart = { name: id, skin, looks: outside, plan, survey: surveyOf(plan) };
    const pictures = { [plan.decks[level]?.deckPicture?.file ?? ""]: link };
    return drawLayers(chart, level, { pictures, alongside: true }, hullId(id, level));
  });
}

function isHatch({ line: [x, y, toX, toY] }: DoorView): boolean {
  return x === toX && y === toY;
}

/** As they stand now. An open hatch shows its ladder. */
export function drawDoors(ship: LaidShipView, level: number, looks: Looks | undefined): string {
  const surveyed = surveyedAt(ship, level);
  const skin = skinOf(ship.plan, looks);
  const palette = paletteOf(skin);
  const open = (ship.levels[level]?.doors ?? []).filter((door) => door.open);
  const deck = { ...surveyed.deck, openDoors: open.filter((door) => !isHatch(door)).map(({ line }) => line) };
  const well =
    box(0, 0, 0.72, 0.72, palette.line, 0) + placed({ x: 0, y: 0, w: 0, h: 0 }, 0, hatchSymbol(palette, false), 0.8);
  const hatches = open.filter(isHatch).map(({ line: [x, y] }) => placed(rectOf([x, y]), 0, well));
  return drawOpenings({ ...surveyed, deck }, palette, skin === "alloy", surveyed.floor.box) + hatches.join("");
}

/** A floor runs on past its last squares to the curve of the hull, and so must a shadow on it. */
export function shadowPath({ floor }: SurveyedDeck, areas: readonly Rect[]): string {
  if (areas.length === 0) return "";
  const isDark = (cell: number): boolean => areas.some((area) => holds(area, floor.square(cell)));
  const [across, down] = floor.steps;
  const corners = [across + down, across - down, down - across, -across - down];
  function isDarkOutside(cell: number): boolean {
    const isFloor = (near: number): boolean => floor.filled[near] === 1;
    const beside = floor.steps.map((step) => cell + step).filter(isFloor);
    return (beside.length > 0 ? beside : corners.map((step) => cell + step).filter(isFloor)).some(isDark);
  }
  const rim = floor.rects((cell) => !floor.filled[cell] && isDarkOutside(cell));
  const bow = floor.box.x + floor.box.w;
  return rectsPath([...areas, ...rim.map((area) => (area.x + area.w === bow ? { ...area, w: area.w + PROW } : area))]);
}
