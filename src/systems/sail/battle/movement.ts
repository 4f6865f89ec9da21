/** Sailing ahead and turning, with what can go wrong: shoals, other ships and the eye of the wind. */

import { wound } from "../../../battle/damage.ts";
import { atPrizeHelm } from "../../../battle/decks/prize-helm.ts";
import { clockwise, WAYS, type Way } from "../../../battle/hexes/facing.ts";
import { release } from "../../../battle/hexes/lines.ts";
import type { Log } from "../../../battle/log.ts";
import { fillIn, line, showPoint } from "../../../battle/log.ts";
import type { CommandOf } from "../../../battle/order.ts";
import { choice, count, optional } from "../../../battle/order-fields.ts";
import type { Refused } from "../../../battle/refusal.ts";
import { refusal } from "../../../battle/refusal.ts";
import { shipOf } from "../../../battle/units.ts";
import type { Dice } from "../../../core/dice.ts";
import { counted } from "../../../core/wording.ts";
import type { Hex } from "../../../geometry/hex.ts";
import { COMPASS, FACES, sameHex, stepped, stepsAlong, turned } from "../../../geometry/hex.ts";
import { isTooShallow, pointOfSail } from "./bearings.ts";
import { hexCost, shoalAt, wayLeft, whyHeld } from "./handling.ts";
import { makeFast } from "./lines.ts";
import { tearRigging } from "./rigging.ts";
import { WAY_A_KNOT } from "./spec.ts";
import type { SeaBattle, SeaShip, Shoal } from "./state.ts";
import { seaOrder } from "./state.ts";
import { oddsOfTrial, passes, shiphandling, tell } from "./trials.ts";

const MOST_OFFERED = 12;
const MOST_FACES = FACES - 1;
const MOST_FACES_OFFERED = 3;

const HEAD_TO_WIND = refusal("stuck", "She is head to wind, and makes no way. Turn her first.");

function showWay(way: number): string {
  return counted(way / WAY_A_KNOT, "knot");
}

function tooSlow(battle: SeaBattle, ship: SeaShip, cost: number): Refused {
  const left = wayLeft(battle, ship);
  if (cost <= left) return undefined;
  return refusal("no-speed", `That takes ${showWay(cost)} of way, and ${ship.name} has ${showWay(left)} left.`);
}

/** Another ship that she can see, and could run foul of. */
export function shipIn({ units }: SeaBattle, ship: SeaShip, hex: Hex): SeaShip | undefined {
  for (const unit of units)
    if (
      unit.kind === "ship" &&
      sameHex(unit.at, hex) &&
      unit.id !== ship.id &&
      unit.status === "fighting" &&
      !unit.hidden
    )
      return unit;
  return undefined;
}

function runAground(battle: SeaBattle, ship: SeaShip, { feet }: Shoal, dice: Dice, log?: Log): void {
  ship.aground = ship.halted = true;
  if (log) tell(battle, log, `${ship.name} runs aground in ${counted(feet, "foot", "feet")} of water!`, ship);
  wound(battle, ship, dice.roll(battle.rules.numbers["grounding-dice"], 6, "running aground", ship.side), log);
}

function passClose(battle: SeaBattle, ship: SeaShip, other: SeaShip, dice: Dice, log?: Log): void {
  if (passes(battle, shiphandling(battle, ship, "helm"), `shaves past ${other.name}`, dice, log)) return;
  ship.halted = true;
  if (log) tell(battle, log, `${ship.name} runs foul of ${other.name}, and their yards lock.`, ship, other);
  tearRigging(battle, ship, 1, log);
  tearRigging(battle, other, 1, log);
  makeFast(battle, ship, other, log);
}

/** How many of `most` hexes she can sail before one that is `barred`. */
function hexesBefore({ shoals }: SeaBattle, ship: SeaShip, most: number, barred: (shoal: Shoal) => boolean): number {
  let clear = most;
  for (const shoal of shoals) {
    const steps = stepsAlong(ship.at, ship.facing, shoal.at);
    if (steps > 0 && steps <= clear && barred(shoal)) clear = steps - 1;
  }
  return clear;
}

function passesAShip(battle: SeaBattle, ship: SeaShip, hexes: number): boolean {
  return Array.from({ length: hexes }).some((_, index) =>
    shipIn(battle, ship, stepped(ship.at, ship.facing, index + 1)),
  );
}

const FORWARD = seaOrder({
  do: "forward",
  fields: { hexes: optional(count("Hexes")) },
  phrase: "forward [{hexes}]",
  name: "Ahead",
  label: ({ hexes = 1 }) => `Ahead ${counted(hexes, "hex", "hexes")}`,
  about: "Sails ahead. A hex takes least way on a broad reach, and most close-hauled.",
  post: "helm",
  offer(battle, ship, into): void {
    if (whyHeld(battle, ship)) return;
    const within = Math.floor(wayLeft(battle, ship) / hexCost(battle.rules.numbers, battle.wind, ship.facing));
    const most = hexesBefore(battle, ship, Math.min(MOST_OFFERED, within), (shoal) =>
      isTooShallow(shoal, ship.spec.draftFeet),
    );
    for (let hexes = 1; hexes <= most; hexes++) into.push({ do: "forward", hexes });
  },
  checkOdds: (battle, ship, { hexes = 1 }) =>
    passesAShip(battle, ship, hexes) ? oddsOfTrial(shiphandling(battle, ship, "helm")) : undefined,
  check(battle, ship, { hexes = 1 }): Refused {
    const held = whyHeld(battle, ship);
    if (held) return held;
    if (hexes < 1) return refusal("past-limit", "A move is at least 1 hex.");
    const cost = hexCost(battle.rules.numbers, battle.wind, ship.facing);
    if (!Number.isFinite(cost)) return HEAD_TO_WIND;
    const clear = hexesBefore(battle, ship, hexes, ({ feet }) => feet === 0);
    if (clear < hexes) return refusal("blocked", `Land is in the way, ${counted(clear + 1, "hex", "hexes")} off.`);
    return tooSlow(battle, ship, hexes * cost);
  },
  play(battle, ship, { hexes = 1 }, dice, log): void {
    const cost = hexCost(battle.rules.numbers, battle.wind, ship.facing);
    const start = log?.length ?? 0;
    let sailed = 0;
    ship.aground = false;
    for (const id of ship.grappledWith) release(ship, shipOf(battle, id));
    while (sailed < hexes && !ship.halted) {
      sailed++;
      ship.at = stepped(ship.at, ship.facing);
      ship.spent += cost;
      const shoal = shoalAt(battle, ship.at);
      const other = shipIn(battle, ship, ship.at);
      if (shoal && isTooShallow(shoal, ship.spec.draftFeet)) runAground(battle, ship, shoal, dice, log);
      else if (other && !ship.hidden) passClose(battle, ship, other, dice, log);
    }
    if (!log) return;
    const how = `${counted(sailed, "hex", "hexes")} ${pointOfSail(battle.wind, ship.facing)}`;
    log.splice(start, 0, fillIn(line(battle, "move", `${ship.name} sails ${how}, to ${showPoint(ship.at)}.`, ship)));
  },
  spend(ship): void {
    ship.halted = true;
  },
});

function whyNoTurn(battle: SeaBattle, ship: SeaShip, way: Way, faces: number): Refused {
  if (faces < 1 || faces > MOST_FACES) return refusal("past-limit", `A turn is 1 to ${MOST_FACES} faces.`);
  // However slow she is, a whole turn brings her round one face, or onto the other tack.
  const isAllHerTurn = ship.spent === 0 && (faces === 1 || (faces === 2 && isTack(battle, ship, way, faces)));
  return whyHeld(battle, ship) ?? (isAllHerTurn ? undefined : tooSlow(battle, ship, faces * ship.spec.faceCost));
}

function isTack({ wind }: SeaBattle, ship: SeaShip, way: Way, faces: number): boolean {
  const toTheWind = turned(clockwise(way, wind - ship.facing), 0);
  return toTheWind === 0 ? ship.luffed : toTheWind < faces;
}

const TURN = seaOrder({
  do: "turn",
  fields: { way: choice("Way", WAYS), faces: optional(count("Faces")) },
  phrase: "turn {way} [{faces}]",
  name: "Turn",
  label: ({ way, faces = 1 }) => `Turn ${way}${faces > 1 ? ` ${faces} faces` : ""}`,
  about: "Turns her, for some way a face. Turning through the wind is a tack, which takes a Shiphandling test.",
  post: "helm",
  offer(battle, ship, into): void {
    for (const way of WAYS)
      for (let faces = 1; faces <= MOST_FACES_OFFERED && !whyNoTurn(battle, ship, way, faces); faces++)
        into.push({ do: "turn", way, faces });
  },
  checkOdds: (battle, ship, { way, faces = 1 }) =>
    isTack(battle, ship, way, faces) ? oddsOfTrial(shiphandling(battle, ship, "helm")) : undefined,
  check: (battle, ship, { way, faces = 1 }) => whyNoTurn(battle, ship, way, faces),
  play(battle, ship, { way, faces = 1 }, dice, log): void {
    const stays =
      !isTack(battle, ship, way, faces) ||
      passes(battle, shiphandling(battle, ship, "helm"), "tries to tack", dice, log);
    ship.spent += faces * ship.spec.faceCost;
    ship.facing = stays ? turned(ship.facing, clockwise(way, faces)) : battle.wind;
    ship.luffed = ship.facing === battle.wind;
    ship.halted = !stays;
    if (!log) return;
    const course = `heads ${COMPASS[ship.facing]}, ${ship.luffed ? "into the wind" : pointOfSail(battle.wind, ship.facing)}`;
    const deed = `turns ${counted(faces, "face")} to ${way === "left" ? "port" : "starboard"}, and ${course}`;
    log.push(
      fillIn(line(battle, "move", `${ship.name} ${stays ? deed : "misses stays, and is caught in irons"}.`, ship)),
    );
  },
  spend(ship): void {
    ship.halted = true;
  },
});

/** A GM who comes from the other hex map will try it, and is told why not. */
const BACK = seaOrder({
  do: "back",
  fields: { hexes: optional(count("Hexes")) },
  phrase: "back [{hexes}]",
  name: "Astern",
  about: "Always refused: a ship under sail cannot go astern.",
  post: "helm",
  check: () => refusal("unable", "A ship under sail cannot go astern. Turn her, and sail ahead."),
  play: () => undefined,
});

export const SAILING_ORDERS = [FORWARD, BACK, TURN];
export const PRIZE_ORDERS = [atPrizeHelm(FORWARD), atPrizeHelm(TURN)];

export type SailingCommand = CommandOf<(typeof SAILING_ORDERS)[number]>;
