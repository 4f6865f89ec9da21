import { hasCreatureAtHand } from "./creatures/idle.ts";
import type { Hooks } from "./creatures/reach.ts";
import { handsOf } from "./hands.ts";
import { type Log, line } from "./log.ts";
import type { Battle, Unit, Vessel } from "./state.ts";
import { isAboard, isBystander, shipOf, sideName } from "./units.ts";

/**
 * It keeps its side in the fight. Or it has nobody to fight, and wins only if no other side stands better: first one that
 * holds a prize, and then one marooned on a hulk.
 */
function standingOf(battle: Battle, unit: Unit, hooks: Hooks): "fights" | "prize" | "marooned" | undefined {
  if (unit.status !== "fighting") return undefined;
  if (unit.kind === "ship" || unit.aboard === null) return "fights";
  // Characters with no stat block stand or fall with the ship that they are aboard.
  if (unit.spec.role === "plain" || isBystander(battle, unit)) return undefined;
  const { status, side } = shipOf(battle, unit.aboard);
  if (status === "fighting" || (status === "captured" && side !== unit.side && unit.spec.role === "free"))
    return "fights";
  if (status !== "gone" && hasCreatureAtHand(battle, unit, hooks)) return "fights";
  if (status === "captured" && side !== unit.side) return "prize";
  return side !== unit.side || (status === "wrecked" && unit.square !== null) ? "marooned" : undefined;
}

/** She is still in the fight, with nobody of her own side aboard. */
export function isUndefended(battle: Battle, ship: Vessel): boolean {
  return ship.status === "fighting" && handsOf(ship) <= ship.away && !hasOwnAboard(battle, ship);
}

function hasOwnAboard({ units }: Battle, ship: Vessel): boolean {
  return units.some((unit) => unit.side === ship.side && isAboard(unit, ship));
}

function hasFighterAboard({ units }: Battle, ship: Vessel): boolean {
  return units.some((unit) => isAboard(unit, ship) && unit.spec.role !== "plain");
}

/** A ship is captured when enemies stand on her, and nobody of her own side does. */
function judgeCaptures(battle: Battle, log?: Log): boolean {
  let isAnyTaken = false;
  for (const ship of battle.units) {
    if (ship.kind !== "ship" || !isUndefended(battle, ship) || !hasFighterAboard(battle, ship)) continue;
    ship.status = "captured";
    isAnyTaken = true;
    log?.push(line(battle, "effect", `${ship.name} is captured!`, ship));
  }
  return isAnyTaken;
}

/** Null once two sides have been seen. */
function soleSide(seen: string | null | undefined, { side }: Unit): string | null {
  return seen === undefined || seen === side ? side : null;
}

/** A side that never had one is at practice, and has nothing to win. */
function hadAnEnemy({ units }: Battle, side: string): boolean {
  return units.some((unit) => unit.side !== side);
}

/** The one side left on the map, null if none is, and undefined while the battle goes on. */
function survivor(battle: Battle, hooks: Hooks): string | null | undefined {
  let side: string | null = null;
  let prize: string | null | undefined;
  let marooned: string | null | undefined;
  for (const unit of battle.units) {
    const standing = unit.side === side ? undefined : standingOf(battle, unit, hooks);
    if (standing === undefined) continue;
    if (standing === "prize") prize = soleSide(prize, unit);
    else if (standing === "marooned") marooned = soleSide(marooned, unit);
    else if (side === null) side = unit.side;
    else return undefined;
  }
  side ??= prize === undefined ? (marooned ?? null) : prize;
  return side === null || hadAnEnemy(battle, side) ? side : undefined;
}

/** A side wins as soon as every other ship is wrecked, captured, surrendered or gone. Tells whether it changed anything. */
export function judgeVictory(battle: Battle, hooks: Hooks, log?: Log): boolean {
  const isAnyTaken = judgeCaptures(battle, log);
  const side = survivor(battle, hooks);
  const over = side !== undefined;
  const winner = side ?? null;
  if (over === battle.over && winner === battle.winner) return isAnyTaken;
  battle.over = over;
  battle.winner = winner;
  const result = winner ? `Victory to ${sideName(battle, winner)}!` : "Nobody is left.";
  log?.push({ kind: "end", text: over ? `The battle is over. ${result}` : "The battle goes on." });
  return true;
}
