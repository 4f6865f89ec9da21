/** The doors and hatches on the decks that are shown, and what a press on one can do. */
import { showDoorway } from "../../../battle/decks/door-words.ts";
import type { Spot } from "../../../battle/decks/scene.ts";
import type { DoorView } from "../../../battle/decks/view.ts";
import type { Command } from "../../../battle/order.ts";
import { covers, levelOf, type Shown, spotOf } from "./shown.ts";
import { type Choice, commandAt, type Turn, walkCommand } from "./turn.ts";

export interface Door extends DoorView {
  readonly key: string;
  readonly kind: "door" | "hatch";
  /** The squares that it lies between. A hatch's upper one is first. */
  readonly sides: readonly [Spot, Spot];
}

function doorOf(ship: string, level: number, door: DoorView): Door {
  const [x, y, toX, toY] = door.line;
  const key = [ship, level, ...door.line].join(" ");
  const own = { ship, level, x, y };
  if (x === toX && y === toY) return { ...door, key, kind: "hatch", sides: [own, { ...own, level: level + 1 }] };
  return { ...door, key, kind: "door", sides: [x === toX ? { ...own, x: x - 1 } : { ...own, y: y - 1 }, own] };
}

/** With the hatches overhead. */
export function doorsOn(shown: Shown): Door[] {
  return shown.ships.flatMap((ship) => {
    const on = (level: number): Door[] => (ship.levels[level]?.doors ?? []).map((door) => doorOf(ship.id, level, door));
    const level = levelOf(shown, ship);
    return [...on(level), ...on(level - 1).filter(({ kind }) => kind === "hatch")];
  });
}

function verbFor({ open }: Door): "open" | "shut" {
  return open ? "shut" : "open";
}

function workFrom(door: Door, side: Spot): Command {
  return commandAt({ do: verbFor(door) }, door.sides[side === door.sides[0] ? 1 : 0]);
}

/** For the creature whose turn it is, if it stands at the door and can work one. */
export function workOf({ actor, options }: Turn, door: Door): Choice | undefined {
  const side = actor && door.sides.find((spot) => covers(spotOf(actor), actor.span, spot));
  if (!side || !options.some(({ command }) => command.do === verbFor(door))) return undefined;
  const label = `${door.open ? "Shut" : "Open"} the ${showDoorway(door.line, side === door.sides[0])}`;
  return { label, commands: [workFrom(door, side)] };
}

/** It may walk to the nearer side. The GM may always swing it. */
export function choicesAt({ walks }: Turn, door: Door): Choice[] {
  const [x, y, toX, toY] = door.line;
  const [{ ship, level }] = door.sides;
  const [near] = door.sides
    .flatMap((side) => walks.filter((walk) => covers(walk, 1, side)).map((walk) => ({ side, walk })))
    .sort((one, other) => one.walk.feet - other.walk.feet);
  const swing = { do: "gm-door", id: ship, x, y, toX, toY, level: level + 1 } as Command;
  const asGm = { label: `${door.open ? "Shut" : "Open"} it as the GM`, commands: [swing] };
  if (!near || near.walk.isTaken) return [asGm];
  const label = `Walk ${near.walk.feet} ft and ${verbFor(door)} it`;
  const odds = near.walk.provokes ? "draws an attack" : undefined;
  return [{ label, odds, commands: [walkCommand(near.walk), workFrom(door, near.side)] }, asGm];
}
