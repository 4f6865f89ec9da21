/** Whom a creature can reach. Without squares, those on one ship, or on ships that touch, are all within reach of each other. */

import type { Action } from "../../creature/action.ts";
import { USUAL_REACH } from "../../creature/terms.ts";
import { NOWHERE } from "../decks/layout.ts";
import { nodeOf, sceneUnder } from "../decks/scene.ts";
import { feetFrom } from "../decks/sight.ts";
import type { BattleHooks } from "../hooks.ts";
import { type Refused, refusal } from "../refusal.ts";
import type { Battle, Character, Unit, Vessel } from "../state.ts";
import { isFoe, placeOf, shipOf } from "../units.ts";
import { isCharmedBy, isIncapacitated } from "./conditions.ts";

export type Hooks = BattleHooks<Battle>;

const OUT_OF_REACH = refusal("out-of-range", "The target is out of its reach.");
const WALLED_OFF = refusal("blocked", "A wall, a shut door or a deck is in the way.");
const SHELTERED = refusal("blocked", "Nothing passes between another ship and those indoors or below decks.");
const CHARMED = refusal("unable", "It will not harm the one who has charmed it.");

/** The ship that it is, or is aboard. */
export function hullOf(battle: Battle, unit: Unit): Vessel | undefined {
  if (unit.kind === "ship") return unit;
  return unit.aboard === null ? undefined : shipOf(battle, unit.aboard);
}

export function areTouching(battle: Battle, one: Unit, other: Unit, hooks: Hooks): boolean {
  const own = hullOf(battle, one);
  const theirs = hullOf(battle, other);
  return own !== undefined && theirs !== undefined && (own === theirs || hooks.alongside(battle, own, theirs));
}

/** Ships that share a place on the map without touching are half of that place apart. */
export function feetWithinAPlace(feetPerUnit: number): number {
  return Math.floor(feetPerUnit / 2);
}

/** Undefined unless both stand on the same decks. Infinite if neither can see the other. */
function feetOnDeck(battle: Battle, one: Unit, other: Unit): number | undefined {
  const scene = other.kind === "character" && other.square ? sceneUnder(battle, one) : undefined;
  return scene && nodeOf(scene, other) !== NOWHERE ? feetFrom(scene, one as Character, other as Character) : undefined;
}

export function feetApart(battle: Battle, one: Unit, other: Unit, hooks: Hooks): number {
  const onDeck = feetOnDeck(battle, one, other);
  if (onDeck !== undefined) return onDeck;
  if (areTouching(battle, one, other, hooks)) return 0;
  const feet = hooks.feetPerUnit * hooks.distance(placeOf(battle, one), placeOf(battle, other));
  return hullOf(battle, one) && hullOf(battle, other) ? Math.max(feet, feetWithinAPlace(hooks.feetPerUnit)) : feet;
}

/** It strikes from this far, and does not shoot. */
export function isMeleeAt({ reach, range }: Action, feet: number): boolean {
  return range === undefined || (reach !== undefined && feet <= reach);
}

/** The farthest that anyone can be and still be touched by it. */
export function longestReach({ reach, range, longRange, area = {} }: Action): number {
  const [size = 0] = Object.values(area);
  return size > 0 ? (range ?? 0) + size : Math.max(reach ?? 0, longRange ?? range ?? reach ?? USUAL_REACH);
}

/** Within 5 feet. Without squares, only one that strikes in melee is. */
export function isCloseTo(actor: Character, action: Action, target: Unit, feet: number): boolean {
  const areOnSquares = actor.square !== null && target.kind === "character" && target.square !== null;
  return feet <= USUAL_REACH && (areOnSquares || isMeleeAt(action, feet));
}

/** An enemy stands beside it, which spoils a shot. */
export function isCrowded(battle: Battle, actor: Character): boolean {
  const scene = sceneUnder(battle, actor);
  if (!scene) return false;
  for (const unit of battle.units) {
    if (unit.kind === "ship" || unit.side === actor.side || nodeOf(scene, unit) === NOWHERE) continue;
    if (
      feetFrom(scene, actor, unit, USUAL_REACH) <= USUAL_REACH &&
      isFoe(battle, actor, unit) &&
      !isIncapacitated(unit)
    )
      return true;
  }
  return false;
}

/** Below decks, or on a square that has walls around it. */
function isSheltered(battle: Battle, unit: Unit): boolean {
  if (unit.kind === "ship" || unit.aboard === null) return false;
  const scene = sceneUnder(battle, unit);
  return unit.deck === "below" || (scene !== undefined && !scene.layout.open[nodeOf(scene, unit)]);
}

export function whyOutOfReach(battle: Battle, actor: Character, action: Action, target: Unit, hooks: Hooks): Refused {
  if (target === actor) return undefined;
  if (action.self) return refusal("bad-target", "That works on itself alone.");
  if (action.heal === undefined && isCharmedBy(actor, target)) return CHARMED;
  const onDeck = feetOnDeck(battle, actor, target);
  if (onDeck === Number.POSITIVE_INFINITY) return WALLED_OFF;
  if (onDeck !== undefined) return onDeck > longestReach(action) ? OUT_OF_REACH : undefined;
  if (areTouching(battle, actor, target, hooks)) return undefined;
  if (actor.spec.role !== "plain" && (isSheltered(battle, target) || isSheltered(battle, actor))) return SHELTERED;
  return feetApart(battle, actor, target, hooks) > longestReach(action) ? OUT_OF_REACH : undefined;
}
