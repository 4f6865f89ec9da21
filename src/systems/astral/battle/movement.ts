/** A ship closes with something or draws away from it, and may face any way it likes. */

import { strideOf } from "../../../battle/characters.ts";
import { pushedSpeed } from "../../../battle/crew-actions/boons.ts";
import { setStatus } from "../../../battle/damage.ts";
import { captorAtHelm, whyNotAtHelm } from "../../../battle/decks/helm-room.ts";
import { atPrizeHelm } from "../../../battle/decks/prize-helm.ts";
import { ask, fillIn, type Log, line } from "../../../battle/log.ts";
import { AT_THE_HELM, offerEach } from "../../../battle/order.ts";
import { count, optional, TARGET, type Values } from "../../../battle/order-fields.ts";
import { type Refused, refusal } from "../../../battle/refusal.ts";
import { FARTHEST, type Point, type Unit } from "../../../battle/state.ts";
import {
  activeUnit,
  findUnit,
  hasOperator,
  isFoe,
  isManned,
  isOnTheMap,
  placeOf,
  whyNotSeen,
} from "../../../battle/units.ts";
import { showNumber } from "../../../core/wording.ts";
import { feetBetween, heading, moved } from "../../../geometry/plane.ts";
import { MARK, openOrder } from "./order.ts";
import type { Obstacle, OpenBattle, OpenShip } from "./state.ts";

const MOVE_FIELDS = { target: MARK, feet: optional(count("Feet")) };
type Move = Values<typeof MOVE_FIELDS>;

/** Anything that a ship can steer by. */
export type Mark = Unit | Obstacle;

export function markOf(battle: OpenBattle, id: string): Mark {
  return (findUnit(battle, id) ?? battle.rules.obstacles.find((obstacle) => obstacle.id === id)) as Mark;
}

export function placeOfMark(battle: OpenBattle, mark: Mark): Point {
  return "kind" in mark ? placeOf(battle, mark) : mark.at;
}

export function feetTo(battle: OpenBattle, ship: OpenShip, mark: Mark): number {
  return feetBetween(ship.at, placeOfMark(battle, mark));
}

export function touchingFeet(battle: OpenBattle): number {
  return battle.rules.numbers["boarding-feet"] ?? 0;
}

export function areAlongside(battle: OpenBattle, one: Unit, other: Unit): boolean {
  return feetBetween(placeOf(battle, one), placeOf(battle, other)) <= touchingFeet(battle);
}

/** A hold ends when either of the two is out of the fight. */
export function holds(holder: Unit, held: Unit): boolean {
  return (
    holder.kind === "ship" &&
    (holder as OpenShip).holding.length > 0 &&
    (holder as OpenShip).holding.includes(held.id) &&
    holder.status === "fighting" &&
    held.status === "fighting"
  );
}

function isGrappled({ units }: OpenBattle, ship: OpenShip): boolean {
  for (const unit of units) if (holds(unit, ship) || holds(ship, unit)) return true;
  return false;
}

function isSteered(battle: OpenBattle, ship: OpenShip): boolean {
  return hasOperator(battle, ship) || captorAtHelm(battle, ship) !== undefined;
}

export function speedOf(battle: OpenBattle, ship: OpenShip): number {
  return isManned(battle, ship) && isSteered(battle, ship) && !isGrappled(battle, ship)
    ? pushedSpeed(ship, ship.spec.speed)
    : 0;
}

export function feetLeft(battle: OpenBattle, ship: OpenShip): number {
  const speed = ship.halted ? 0 : speedOf(battle, ship);
  const burst = speed > 0 && ship.burstRound === battle.round ? (ship.spec.features?.burstFeet ?? 0) : 0;
  return Math.max(0, Math.round((speed + burst - ship.spent) * 100) / 100);
}

export function whyNotMark(battle: OpenBattle, ship: OpenShip, id: string): Refused {
  if (id === ship.id) return refusal("bad-target", `${ship.name} cannot steer by itself.`);
  if (battle.rules.obstacles.some((obstacle) => obstacle.id === id)) return undefined;
  return (
    whyNotSeen(battle, ship, id) ??
    (findUnit(battle, id)?.status === "gone" ? refusal("bad-target", "It is gone.") : undefined)
  );
}

export function whyNotMove(battle: OpenBattle, ship: OpenShip, feet: number): Refused {
  const left = feetLeft(battle, ship);
  if (feet <= left) return undefined;
  if (isGrappled(battle, ship)) return refusal("stuck", `${ship.name} is grappled, so its speed is 0.`);
  if (!isSteered(battle, ship))
    return whyNotAtHelm(battle, ship) ?? refusal("stuck", `Nobody is at ${ship.name}'s helm.`);
  if (ship.halted) return refusal("stuck", `${ship.name} has stopped for this turn.`);
  return refusal(
    "no-speed",
    `That takes ${showNumber(feet)} ft, and ${ship.name} has ${showNumber(left)} ft of its move left.`,
  );
}

/** Moves towards a place, or with negative feet away from it. */
export function steer(ship: OpenShip, to: Point, feet: number): void {
  ship.heading = heading(ship.at, to) ?? ship.heading;
  ship.at = feet > 0 && feet === feetBetween(ship.at, to) ? [to[0], to[1]] : moved(ship.at, ship.heading, feet);
  ship.spent += Math.abs(feet);
}

function tellMove(battle: OpenBattle, ship: OpenShip, mark: Mark, feet: number, log: Log): void {
  const gap = feetTo(battle, ship, mark);
  const ending = gap <= touchingFeet(battle) ? "and is alongside" : `and is ${showNumber(Math.round(gap))} ft from it`;
  const deed =
    feet < 0 ? `draws ${showNumber(Math.round(-feet))} ft away from` : `closes ${showNumber(Math.round(feet))} ft on`;
  log.push(
    line(battle, "move", `${ship.name} ${deed} ${mark.name}, ${ending}.`, ship, ...("kind" in mark ? [mark] : [])),
  );
}

/** The feet that an approach really covers. With none given, it goes as far as it can without touching. */
function approachFeet(battle: OpenBattle, ship: OpenShip, { target, feet }: Move): number {
  const gap = feetTo(battle, ship, markOf(battle, target));
  return feet === undefined
    ? Math.min(feetLeft(battle, ship), Math.max(0, gap - touchingFeet(battle)))
    : Math.min(feet, gap);
}

function offerAtFoes<const Verb extends string>(
  verb: Verb,
  allows: (battle: OpenBattle, ship: OpenShip, unit: Unit) => boolean,
): (battle: OpenBattle, ship: OpenShip, into: { push(command: { do: Verb; target: string }): unknown }) => void {
  return (battle, ship, into) => {
    for (const unit of battle.units) {
      if (isFoe(battle, ship, unit) && isOnTheMap(unit) && allows(battle, ship, unit))
        into.push({ do: verb, target: unit.id });
    }
  };
}

function playApproach(battle: OpenBattle, ship: OpenShip, command: Move, _dice: unknown, log?: Log): void {
  const mark = markOf(battle, command.target);
  const feet = approachFeet(battle, ship, command);
  steer(ship, placeOfMark(battle, mark), feet);
  if (log) tellMove(battle, ship, mark, feet, log);
}

const APPROACH = openOrder({
  do: "approach",
  fields: MOVE_FIELDS,
  phrase: "approach {target} [{feet}] [ft] [feet]",
  name: "Approach",
  label: ({ target }, nameOf) => `Approach ${nameOf(target)}`,
  about: "Closes by so many feet, or as far as the ship can.",
  ...AT_THE_HELM,
  offer: offerAtFoes(
    "approach",
    (battle, ship, unit) => feetLeft(battle, ship) > 0 && !areAlongside(battle, ship, unit),
  ),
  check: (battle, ship, { target, feet }) => whyNotMark(battle, ship, target) ?? whyNotMove(battle, ship, feet ?? 0.01),
  play: playApproach,
});

const RETREAT = openOrder({
  do: "retreat",
  fields: MOVE_FIELDS,
  phrase: "retreat [from] {target} [{feet}] [ft] [feet]",
  name: "Retreat",
  label: ({ target }, nameOf) => `Retreat from ${nameOf(target)}`,
  about: "Draws away by so many feet, or as far as the ship can.",
  ...AT_THE_HELM,
  offer: offerAtFoes(
    "retreat",
    (battle, ship) => feetLeft(battle, ship) > 0 && feetBetween(ship.at, [0, 0]) < FARTHEST,
  ),
  check: (battle, ship, { target, feet }) => whyNotMark(battle, ship, target) ?? whyNotMove(battle, ship, feet ?? 0.01),
  play(battle, ship, { target, feet = feetLeft(battle, ship) }, _dice, log): void {
    const mark = markOf(battle, target);
    steer(ship, placeOfMark(battle, mark), -feet);
    if (log) tellMove(battle, ship, mark, -feet, log);
  },
});

function whyNotAlongside(battle: OpenBattle, ship: OpenShip, mark: Mark): Refused {
  const gap = feetTo(battle, ship, mark) - touchingFeet(battle);
  return gap <= 0
    ? refusal("no-need", `${ship.name} is already alongside.`)
    : whyNotMove(battle, ship, Math.round(gap * 100) / 100);
}

const ALONGSIDE = openOrder({
  do: "alongside",
  fields: { target: MARK },
  phrase: "alongside {target}",
  name: "Pull alongside",
  label: ({ target }, nameOf) => `Pull alongside ${nameOf(target)}`,
  about: "Pulls alongside, if the ship has the speed, so that people can cross.",
  ...AT_THE_HELM,
  offer: offerAtFoes("alongside", (battle, ship, unit) => !whyNotAlongside(battle, ship, unit)),
  check: (battle, ship, { target }) =>
    whyNotMark(battle, ship, target) ?? whyNotAlongside(battle, ship, markOf(battle, target)),
  play: playApproach,
});

const RELEASE = openOrder({
  do: "release",
  fields: { target: TARGET },
  phrase: "release {target}",
  name: "Let go",
  label: ({ target }, nameOf) => `Let go of ${nameOf(target)}`,
  about: "Lets go of what a grappling weapon holds.",
  post: "captain",
  offer: offerAtFoes("release", (_battle, ship, unit) => holds(ship, unit)),
  check: (_battle, ship, { target }) =>
    ship.holding.includes(target) ? undefined : refusal("no-need", `${ship.name} has no hold on that.`),
  play(battle, ship, { target }, _dice, log): void {
    ship.holding = ship.holding.filter((id) => id !== target);
    log?.push(line(battle, "effect", `${ship.name} lets go of ${markOf(battle, target).name}.`, ship));
  },
});

function whyNotEscape(battle: OpenBattle, ship: OpenShip): Refused {
  const least = battle.rules.numbers["escape-feet"] ?? 0;
  for (const unit of battle.units) {
    if (!isFoe(battle, ship, unit) || !isOnTheMap(unit)) continue;
    if (feetTo(battle, ship, unit) <= least)
      return refusal("too-close", `${unit.name} is within ${showNumber(least)} ft.`);
    if (unit.spec.speed > speedOf(battle, ship))
      return refusal("blocked", `${unit.name} is faster, and would catch up.`);
  }
  return speedOf(battle, ship) > 0 ? undefined : refusal("stuck", `${ship.name} cannot move.`);
}

const ESCAPE = openOrder({
  do: "escape",
  fields: {},
  phrase: "escape",
  name: "Escape",
  about: "Leaves the battle, once every enemy is far off and none is faster.",
  ...AT_THE_HELM,
  offer: offerEach(whyNotEscape, { do: "escape" }),
  check: whyNotEscape,
  play(battle, ship, _command, _dice, log): void {
    if (battle.rules.numbers["escape-feet"] === null) {
      log?.push(ask(`whether ${ship.name} gets away`));
      return;
    }
    log?.push(fillIn(line(battle, "move", `${ship.name} slips away.`, ship)));
    setStatus(battle, ship, "gone");
  },
});

export interface OpenMoves {
  /** How far the ship or creature whose turn it is may still go. */
  readonly feet: number;
}

export function openMoves(battle: OpenBattle): OpenMoves {
  const actor = activeUnit(battle);
  if (!actor || battle.over) return { feet: 0 };
  return { feet: actor.kind === "ship" ? feetLeft(battle, actor) : strideOf(actor) };
}

export const MOVE_ORDERS = [APPROACH, RETREAT, ALONGSIDE, RELEASE, ESCAPE];
export const PRIZE_ORDERS = [atPrizeHelm(APPROACH), atPrizeHelm(RETREAT), atPrizeHelm(ALONGSIDE)];
