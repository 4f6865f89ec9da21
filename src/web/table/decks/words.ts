/** What is on a square, in words: for the line under the board, which is also what a screen reader says. */
import { showDoorway } from "../../../battle/decks/door-words.ts";
import type { Spot } from "../../../battle/decks/scene.ts";
import type { LaidShipView, LevelView } from "../../../battle/decks/view.ts";
import type { Walk } from "../../../battle/decks/walks.ts";
import type { Template } from "../../../battle/order.ts";
import type { CharacterView } from "../../../battle/view.ts";
import { counted, listed } from "../../../core/wording.ts";
import { holds, type Rect } from "../../../geometry/squares.ts";
import { deckTitle } from "../../../plan/plan.ts";
import { roomNames } from "../../../plan/survey.ts";
import { type Scene, showHealth, sideNameIn, unitIn } from "../play/scene.ts";
import type { Door } from "./doors.ts";
import { covers, isUnknown, type Shown, shipIn, surveyedAt } from "./shown.ts";

const MOST_NAMED = 3;

export function showCreature(scene: Scene, unit: CharacterView): string {
  const facts = [sideNameIn(scene.view, unit.side), showHealth(unit), `AC ${unit.armorClass}`];
  const hands = unit.members === null ? [] : [counted(unit.members, "hand")];
  return `${unit.name}: ${[...facts, ...hands, ...unit.conditions].filter(Boolean).join(", ")}`;
}

export function showWalk({ feet, provokes }: Walk): string {
  return `Walk ${feet} ft${provokes ? ", which draws an attack" : ""}`;
}

function showDoor({ open, line, sides }: Door, spot: Spot): string {
  return `${open ? "open" : "shut"} ${showDoorway(line, covers(sides[0], 1, spot))}`;
}

export function showSquare(scene: Scene, shown: Shown, doors: readonly Door[], spot: Spot): string {
  const { level, x, y } = spot;
  const ship = shipIn(shown, spot.ship) as LaidShipView;
  const surveyed = surveyedAt(ship, level);
  const { deck, floor, rooms } = surveyed;
  const room = roomNames(surveyed).get(rooms.of[floor.cell(x, y)] as number);
  const hasStairs = (on: number): boolean =>
    ship.plan.decks[on]?.stairs.some((way) => way.id === "stairs" && way.x === x && way.y === y) === true;
  const { hazards, wrecked } = ship.levels[level] as LevelView;
  const isIn = (areas: readonly Rect[]): boolean => areas.some((area) => holds(area, [x, y]));
  const facts = [
    `${unitIn(scene, ship.id)?.name} ${x}, ${y}`,
    isUnknown(shown, spot) ? "not yet seen" : (room ?? deckTitle(deck, level)),
    ...hazards.filter(({ squares }) => isIn(squares)).map(({ kind }) => kind),
    isIn(wrecked) && "wrecked station",
    hasStairs(level) && "stairs down",
    hasStairs(level - 1) && "stairs up",
    ...doors.filter(({ sides }) => sides.some((side) => covers(side, 1, spot))).map((door) => showDoor(door, spot)),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** Friends are named, since they are the ones that a caster overlooks. */
export function showCatch(scene: Scene, side: string, { caught, most = Number.POSITIVE_INFINITY }: Template): string {
  const creatures = scene.view.characters.filter(({ id }) => caught.includes(id));
  const friends = creatures.filter((unit) => unit.side === side).map(({ name }) => name);
  const foes = creatures.reduce((sum, unit) => sum + (unit.side === side ? 0 : Math.min(most, unit.members ?? 1)), 0);
  const hulls = scene.view.ships.filter(({ id }) => caught.includes(id)).map(({ name }) => `${name}'s hull`);
  const all = [
    ...(foes > 0 ? [`${foes} of the enemy`] : []),
    ...(friends.length > MOST_NAMED ? [counted(friends.length, "friend")] : friends),
    ...hulls,
  ];
  return all.length > 0 ? `Catches ${listed(all)}` : "Catches nobody";
}

/** "Red Sabine" is RS, "Brann" is Br, and "Hook Boarder 12" is H12. */
export function initialsOf({ name, group, id }: Pick<CharacterView, "name" | "group" | "id">): string {
  const [first = [], second] = name
    .replace(/^the\s+/i, "")
    .split(/\s+/)
    .map((word) => [...word]);
  const number = group === null ? "" : id.slice(group.length + 1);
  return `${first[0] ?? ""}${number || (second?.[0] ?? first[1] ?? "")}`;
}
