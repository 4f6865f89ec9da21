/**
 * Most orders in a melee move nobody and fell nobody, and leave nothing to settle. Knowing them spares a simulation a sixth
 * of its work. When in doubt, an order is eventful.
 */
import { membersOf } from "./decks/members.ts";
import type { Command } from "./order.ts";
import type { Battle, Unit } from "./state.ts";
import { activeUnit, findUnit } from "./units.ts";

/** One who has just woken has 1 hit point. */
function isUntroubled(unit: Unit | undefined): boolean {
  if (unit?.kind !== "character" || unit.status !== "fighting" || unit.hidden || unit.passedOver) return false;
  const isWhole = unit.members === 0 || unit.members === membersOf(unit);
  return isWhole && unit.hitPoints > 1 && unit.conditions.length === 0 && unit.concentrating === null;
}

/** Asked both before and after the order. */
export function looksUneventful(battle: Battle, command: Command): boolean {
  if (battle.over || !isUntroubled(activeUnit(battle))) return false;
  if (command.do === "attack") return isUntroubled(findUnit(battle, (command as Command & { target: string }).target));
  return command.do === "end" && !hasAnyCondition(battle);
}

/** A turn that begins or ends may lift one. */
export function hasAnyCondition({ units }: Battle): boolean {
  for (const unit of units)
    if (unit.kind === "character" && unit.conditions.length > 0 && unit.status === "fighting") return true;
  return false;
}

/** Its turn has come and gone, on no square where a fire could reach it. Most of a ship's company's do, in every round. */
export function wasPassedOverInPeace(battle: Battle): boolean {
  const unit = activeUnit(battle);
  if (unit?.kind !== "character" || !unit.passedOver) return false;
  return unit.status === "fighting" && unit.hitPoints > 1 && unit.square === null;
}
