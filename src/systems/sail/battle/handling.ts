/** How a ship sails now, with her canvas, her rigging and the wind. */

import { pushedSpeed } from "../../../battle/crew-actions/boons.ts";
import { captorAtHelm, whyNotAtHelm } from "../../../battle/decks/helm-room.ts";
import { linesHold } from "../../../battle/hexes/lines.ts";
import type { Refused } from "../../../battle/refusal.ts";
import { refusal } from "../../../battle/refusal.ts";
import { hasOperator, isManned, NOBODY_ABOARD } from "../../../battle/units.ts";
import type { Hex } from "../../../geometry/hex.ts";
import { facesApart, sameHex } from "../../../geometry/hex.ts";
import { per, WAY_A_KNOT } from "./spec.ts";
import type { Canvas, SeaBattle, SeaNumbers, SeaShip, Shoal } from "./state.ts";

const HALTED = refusal("stuck", "Her movement is over for this turn.");
const GRAPPLED = refusal("stuck", 'She is held fast to another ship, and must "cut" free first.');
const AGROUND = refusal("stuck", 'She is aground, and must "refloat" first.');
const NO_PILOT = refusal("unmanned", 'Nobody is at her helm. Send someone with "relieve".');
const NO_WAY = refusal("stuck", "She cannot make way: she is dismasted, or has no speed.");

/** The way that a hex takes on a heading. Into the wind, no amount will do. */
export function hexCost(numbers: SeaNumbers, wind: number, facing: number): number {
  const apart = facesApart(wind, facing);
  const percent = apart === 2 ? 100 : apart === 1 ? numbers["close-hauled-percent"] : numbers["running-percent"];
  if (apart === 0 || percent === 0) return Number.POSITIVE_INFINITY;
  return Math.max(1, Math.round((100 * WAY_A_KNOT * numbers["knots-a-hex"]) / percent));
}

export function canvasPercent(numbers: SeaNumbers, canvas: Canvas): number {
  return canvas === "plain" ? 100 : canvas === "full" ? numbers["full-sail-percent"] : numbers["battle-sail-percent"];
}

/** The share of her rigging that still draws. */
export function riggingLeft(numbers: SeaNumbers, { rigging }: SeaShip): number {
  return Math.max(0, 1 - per(rigging, numbers["rigging-steps"]));
}

/** All of a turn's way, under this canvas. */
export function wayOf({ rules: { numbers } }: SeaBattle, ship: SeaShip, canvas: Canvas = ship.canvas): number {
  const share = (canvasPercent(numbers, canvas) * (ship.inIrons ? numbers["irons-percent"] : 100)) / 10_000;
  const way = Math.round(WAY_A_KNOT * ship.spec.knots * share * riggingLeft(numbers, ship));
  return way === 0 ? 0 : pushedSpeed(ship, way) + ship.carried;
}

export function wayLeft(battle: SeaBattle, ship: SeaShip): number {
  return Math.max(0, wayOf(battle, ship) - ship.spent);
}

export function areFast(one: SeaShip, other: SeaShip): boolean {
  return linesHold(one, other, 1);
}

function isFast({ units }: SeaBattle, ship: SeaShip): boolean {
  return ship.grappledWith.length > 0 && units.some((unit) => unit.kind === "ship" && areFast(ship, unit));
}

export function shoalAt({ shoals }: SeaBattle, hex: Hex): Shoal | undefined {
  for (const shoal of shoals) if (sameHex(shoal.at, hex)) return shoal;
  return undefined;
}

/** One that the GM has moved to deep water is afloat. */
export function isAground(battle: SeaBattle, ship: SeaShip): boolean {
  return ship.aground && shoalAt(battle, ship.at) !== undefined;
}

/** Why she cannot sail at all, whoever's turn it is. */
export function whyNotUnderWay(battle: SeaBattle, ship: SeaShip): Refused {
  if (isFast(battle, ship)) return GRAPPLED;
  if (isAground(battle, ship)) return AGROUND;
  if (!isManned(battle, ship)) return NOBODY_ABOARD;
  if (!hasOperator(battle, ship) && !captorAtHelm(battle, ship)) return whyNotAtHelm(battle, ship) ?? NO_PILOT;
  return wayOf(battle, ship) === 0 ? NO_WAY : undefined;
}

export function whyHeld(battle: SeaBattle, ship: SeaShip): Refused {
  return ship.halted ? HALTED : whyNotUnderWay(battle, ship);
}

/** What is left of a hex goes on to her next turn, so that every half knot counts. */
export function carryWay(battle: SeaBattle, ship: SeaShip): void {
  const cost = hexCost(battle.rules.numbers, battle.wind, ship.facing);
  const isHeadToWind = ship.facing === battle.wind;
  ship.carried = isHeadToWind || ship.halted || whyNotUnderWay(battle, ship) ? 0 : wayLeft(battle, ship) % cost;
  ship.inIrons = isHeadToWind;
}
