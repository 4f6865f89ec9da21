/** How a computer player moves and fights a creature on the decks. */
import { FEET_A_SQUARE } from "../../geometry/squares.ts";
import { hasBegunAction, whyNoAction } from "../creatures/budget.ts";
import { holdOn } from "../creatures/manoeuvres.ts";
import { aimAt } from "../decks/aiming.ts";
import { distancesFrom, UNREACHABLE } from "../decks/distances.ts";
import { isFallen, whyNotDrag } from "../decks/dragging.ts";
import { whyNotQuench } from "../decks/hazard-orders.ts";
import { hazardsIn } from "../decks/hazards.ts";
import { landmarksOf } from "../decks/landmarks.ts";
import { NOWHERE } from "../decks/layout.ts";
import { doorsAt, dreads } from "../decks/orders.ts";
import { canPayFor, costOf, feetLeft, HAZARD, type Paths, pathsOf } from "../decks/paths.ts";
import { isOpen, nodeOf, sceneUnder, shipAt } from "../decks/scene.ts";
import { feetBetween } from "../decks/sight.ts";
import { leastSpan } from "../decks/sizes.ts";
import { threatsTo } from "../decks/walking.ts";
import type { Command } from "../order.ts";
import type { Battle, Character } from "../state.ts";
import { isBystander, isFoe } from "../units.ts";
import { isUndefended } from "../victory.ts";
import { END_TURN, type Reasons } from "./captain.ts";
import { bestHarm, foesOf, type Moment, needOf, type Standing } from "./deck-choices.ts";
import { repertoireOf } from "./repertoire.ts";
import { deckOdds } from "./strength.ts";

type Step = readonly Command[] | undefined;

/** A side with worse odds than these keeps to its own deck. Two sides cannot both have them. */
const ODDS_TO_CROSS = 0.6;
const MOST_PURSUED = 4;
const MOST_BLOWS_BRAVED = 1;

function given(command: object, why: Reasons, reason: string): readonly Command[] {
  why?.push(reason);
  return [command as Command];
}

function walkTo({ scene, unit }: Moment, node: number, why: Reasons, reason: string): Step {
  return node === NOWHERE ? undefined : given({ do: "walk", ...aimAt(scene, unit, node) }, why, reason);
}

function canStop({ battle, scene, unit, node: here }: Moment, paths: Paths, node: number): boolean {
  const burns = paths.danger[node] === HAZARD || (paths.riskTo(node) >= HAZARD && paths.danger[here] !== HAZARD);
  if (node === here || burns || paths.spanAt(unit, node) === 0) return false;
  return unit.conditions.length === 0 || !dreads(battle, scene, unit, node);
}

/** The nearest square that it can reach from which one of them is within so many feet. */
function squareWithin(
  moment: Moment,
  paths: Paths,
  others: readonly Standing[],
  feet: number,
  keeps: (node: number) => boolean,
): number {
  const { scene, unit } = moment;
  const span = leastSpan(unit);
  for (const node of paths.reached) {
    if (!canStop(moment, paths, node) || !keeps(node)) continue;
    for (const other of others)
      if (feetBetween(scene, node, span, other.node, other.unit.span, feet) <= feet) return node;
  }
  return NOWHERE;
}

function squareNearest(moment: Moment, paths: Paths, steps: Uint16Array, keeps: (node: number) => boolean): number {
  let best = moment.node;
  for (const node of paths.reached)
    if ((steps[node] as number) < (steps[best] as number) && canStop(moment, paths, node) && keeps(node)) best = node;
  return best === moment.node ? NOWHERE : best;
}

function tend(moment: Moment, why: Reasons): Step {
  const need = needOf(moment);
  if (!need) return undefined;
  const { battle, scene, unit, node } = moment;
  if (need.isInReach)
    return given({ do: "use", action: need.cure.id, targets: [need.unit.id] }, why, "A friend needs it.");
  const blows = threatsTo(battle, scene, unit).filter(
    (threat) => feetBetween(scene, threat.node, threat.enemy.span, node, unit.span, threat.reach) <= threat.reach,
  );
  if (blows.length > MOST_BLOWS_BRAVED || feetLeft(unit) < FEET_A_SQUARE) return undefined;
  const beside = squareWithin(moment, pathsOf(battle, scene, unit), [need], need.reach, () => true);
  return walkTo(moment, beside, why, "It can reach a friend who is dying.");
}

/** The pilot keeps the helm for as long as anyone else can do the fighting. */
function keepsTheHelm({ battle, scene, unit, node }: Moment): boolean {
  if (unit.post !== "helm" || unit.postAt !== null || shipAt(scene, node).status !== "fighting") return false;
  return battle.units.some(
    (other) =>
      other !== unit &&
      other.side === unit.side &&
      other.status === "fighting" &&
      nodeOf(scene, other) !== NOWHERE &&
      (other as Character).post !== "helm" &&
      !isBystander(battle, other as Character),
  );
}

/** The enemies who stand with a squad on its own ship. She would be lost behind it, so it repels them before it crosses. */
function boardersOf({ scene, unit, node, foes }: Moment): Standing[] {
  const ship = shipAt(scene, node);
  if (unit.spec.home !== ship.id || ship.status !== "fighting") return [];
  return foes.filter((foe) => shipAt(scene, foe.node) === ship);
}

/** Half her hands stay aboard while the enemy has a ship to spare, which could otherwise take her without a blow. */
function isGuard({ battle, scene, unit, node }: Moment): boolean {
  const ship = shipAt(scene, node);
  if (unit.spec.home !== ship.id || ship.away === 0 || 2 * (ship.away + unit.members) <= ship.inSquads) return false;
  const ships = battle.units.filter(({ kind, status }) => kind === "ship" && status === "fighting");
  const foes = ships.filter((other) => isFoe(battle, ship, other));
  return foes.length > ships.filter(({ side }) => side === ship.side).length;
}

/** The squares that it is willing to go to. */
function groundOf({ battle, scene, unit, node }: Moment, staysAboard: boolean): (node: number) => boolean {
  const ship = shipAt(scene, node);
  const isHome = scene.ships.length > 1 && ship.side === unit.side && ship.status === "fighting";
  return isHome && (staysAboard || deckOdds(battle, scene.ships, unit.side) < ODDS_TO_CROSS)
    ? (other) => shipAt(scene, other) === ship
    : () => true;
}

function openDoor({ battle, scene, unit, node }: Moment, steps: Uint16Array, why: Reasons): Step {
  const way = doorsAt(scene, unit).find(
    ({ door, to }) => !isOpen(scene, door) && (steps[to] as number) < (steps[node] as number),
  );
  const cost = way && costOf(scene, way.door);
  if (!way || !cost || !canPayFor(battle, unit, cost) || feetLeft(unit) < cost.feet) return undefined;
  return given({ do: "open", ...aimAt(scene, unit, way.to) }, why, "The enemy is beyond it.");
}

function clearTheWay(moment: Moment, steps: Uint16Array, why: Reasons): Step {
  const { battle, scene, unit, node } = moment;
  const isInTheWay = (at: number): boolean =>
    (steps[at] as number) < (steps[node] as number) && !hazardsIn(scene).has(at) && !dreads(battle, scene, unit, at);
  const body = battle.units.find(
    (other) => isFallen(other) && !other.hidden && !whyNotDrag(battle, unit, other) && isInTheWay(nodeOf(scene, other)),
  );
  return body && given({ do: "drag", target: body.id }, why, "One of the fallen lies in the only way.");
}

/** `inHand` is the worth of the best that it can do without moving. */
function advance(moment: Moment, inHand: number, why: Reasons): Step {
  const { battle, scene, unit, node, foes, repertoire } = moment;
  const { melee, shot } = repertoire;
  const distances = distancesFrom(scene.layout, node).steps;
  const boarders = boardersOf(moment);
  const nearest = (boarders.length > 0 ? boarders : foes)
    .toSorted((one, other) => (distances[one.node] as number) - (distances[other.node] as number))
    .slice(0, MOST_PURSUED);
  const quarry = nearest[0] as Standing;
  const keeps = groundOf(moment, boarders.length > 0 || isGuard(moment));
  const paths = pathsOf(battle, scene, unit);
  const charge = melee ? squareWithin(moment, paths, nearest, melee.reach, keeps) : NOWHERE;
  const prefersMelee = (melee?.worth ?? 0) > (shot?.worth ?? 0);
  if (charge !== NOWHERE && prefersMelee) return walkTo(moment, charge, why, "It fights best hand to hand.");
  if (inHand > 0) return undefined;
  const hasActed = hasBegunAction(battle, unit);
  const range = hasActed ? undefined : (shot ?? repertoire.blows[0] ?? repertoire.areas[0])?.range;
  const vantage = range === undefined ? NOWHERE : squareWithin(moment, paths, nearest, range, keeps);
  if (vantage !== NOWHERE && !prefersMelee) return walkTo(moment, vantage, why, "It has a clear shot from there.");
  if ((hasActed && !prefersMelee) || distances[quarry.node] === UNREACHABLE || !keeps(quarry.node))
    return walkTo(moment, vantage, why, "It has a clear shot from there.");
  const { steps } = distancesFrom(scene.layout, quarry.node);
  const closer = squareNearest(moment, paths, steps, keeps);
  const step =
    walkTo(moment, closer, why, "No enemy is in reach, so it closes on the nearest.") ??
    openDoor(moment, steps, why) ??
    clearTheWay(moment, steps, why);
  const isShort = !step && feetLeft(unit) < 2 * FEET_A_SQUARE && !whyNoAction(battle, unit, "dash") && unit.walked > 0;
  return isShort ? given({ do: "dash" }, why, "It has nobody to strike, so it hurries on.") : step;
}

/** Out of a fire or a breach, to where it can go on fighting if there is such a place. */
function escapeHazard(moment: Moment, why: Reasons): Step {
  const { battle, scene, unit, node, foes, repertoire } = moment;
  if (!hazardsIn(scene).has(node) || keepsTheHelm(moment)) return undefined;
  const paths = pathsOf(battle, scene, unit);
  const fighting = squareWithin(moment, paths, foes, repertoire.melee?.reach ?? FEET_A_SQUARE, () => true);
  const safe =
    fighting === NOWHERE && !isEngaged(moment) ? paths.reached.find((each) => canStop(moment, paths, each)) : fighting;
  return walkTo(moment, safe ?? NOWHERE, why, "It gets out of harm's way.");
}

function isEngaged({ scene, unit, node, foes, repertoire }: Moment): boolean {
  const reach = repertoire.melee?.reach ?? FEET_A_SQUARE;
  return foes.some((foe) => feetBetween(scene, node, unit.span, foe.node, foe.unit.span, reach) <= reach);
}

/** With nobody left to fight, it crosses to an enemy ship that has nobody to defend her. */
function takePrize(moment: Moment, why: Reasons): Step {
  const { battle, scene, unit } = moment;
  const index = scene.ships.findIndex((ship) => isFoe(battle, unit, ship) && isUndefended(battle, ship));
  const gangway = landmarksOf(scene.layout)[index]?.gangway ?? NOWHERE;
  if (gangway === NOWHERE || unit.aboard === scene.ships[index]?.id) return undefined;
  const paths = pathsOf(battle, scene, unit);
  const { steps } = distancesFrom(scene.layout, gangway);
  const aboard = paths.reached.find(
    (node) => shipAt(scene, node) === scene.ships[index] && canStop(moment, paths, node),
  );
  const next = aboard ?? squareNearest(moment, paths, steps, () => true);
  return walkTo(moment, next, why, "Nobody is left to defend her.") ?? openDoor(moment, steps, why);
}

/** Undefined if there is nothing for it on these decks. */
export function deckTurn(battle: Battle, unit: Character, why: Reasons): Step {
  const scene = sceneUnder(battle, unit);
  if (!scene) return undefined;
  const foes = foesOf(battle, scene, unit);
  const moment = { battle, scene, unit, node: nodeOf(scene, unit), foes, repertoire: repertoireOf(unit.spec.creature) };
  if (foes.length === 0) return takePrize(moment, why);
  const cure = moment.repertoire.cures.length > 0 ? tend(moment, why) : undefined;
  if (cure) return cure;
  const flight = escapeHazard(moment, why);
  if (flight) return flight;
  const harm = bestHarm(moment);
  const isContent = harm !== undefined && harm.worth >= (moment.repertoire.melee?.worth ?? 0);
  const isHeld = unit.conditions.length > 0 && holdOn(unit) !== undefined;
  const moves = !isContent && !isHeld && !isEngaged(moment) && !keepsTheHelm(moment);
  const move = moves ? advance(moment, harm?.worth ?? 0, why) : undefined;
  if (move) return move;
  if (harm) return given(harm.command, why, harm.reason);
  if (hazardsIn(scene).size > 0 && !whyNotQuench(battle, unit))
    return given({ do: "quench" }, why, "It has nothing better to fight.");
  if (isHeld && !whyNoAction(battle, unit, "break-free")) return given({ do: "break-free" }, why, "It is held fast.");
  return END_TURN;
}
