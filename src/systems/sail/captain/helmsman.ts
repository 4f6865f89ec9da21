/** Where to steer: the course that does most harm now, keeps the weather gauge and gives the enemy the worst answer. */

import { COMPASS, FACES, facesApart, hexCentre, stepped } from "../../../geometry/hex.ts";
import { isBehindLand } from "../battle/bearings.ts";
import type { Course } from "../battle/courses.ts";
import { hexCost } from "../battle/handling.ts";
import { WAY_A_KNOT } from "../battle/spec.ts";
import type { SeaBattle, SeaShip, SeaUnit } from "../battle/state.ts";
import { BATTERIES } from "../design/batteries.ts";
import type { Matchup } from "./matchup.ts";
import { FARTHEST_SHOT, worthOf } from "./matchup.ts";
import { ALL_GUNS, cellOf, ORIGIN, SIDES, sectors } from "./sectors.ts";

export const AIMS = ["fight", "chase", "board", "flee"] as const;
export type Aim = (typeof AIMS)[number];

/** What the enemy's answer counts for, beside her temperament, and what a shot next turn does. */
const ANSWER = 0.6;
const NEXT_TURN = 0.25;
/** Each as a share of her best broadside. */
const GAUGE = 0.2;
const A_HEX_ASTRAY = 0.04;
const A_HEX_IN_A_CHASE = 0.12;
const ANY_MOVE = 1e-3;
/** Of courses that are otherwise alike, she takes the most weatherly, so that she favours neither hand. */
const WEATHERLY = 1e-4;
const IN_IRONS = 0.35;
const A_TACK = 0.15;
const A_TACK_OUT_OF_RANGE = 0.03;
const ALONGSIDE = 1.5;
/** What is left of a shot into her own smoke, of one that waits on a tack, and of one in flight. */
const INTO_THE_WIND = 0.8;
const AFTER_A_TACK = 0.7;
const PARTING_SHOT = 0.12;
/** As a ship sails it, a hex to windward is this much farther off, and one to leeward nearer. */
const TO_WINDWARD = 0.25;
const HEXES_AHEAD = 1.5;
const HEXES_FORESEEN = 3;

const ROOT_3 = Math.sqrt(3);
/** A step on each heading, in hexes east and south. */
const EAST = COMPASS.map((_, facing) => hexCentre(stepped(ORIGIN, facing)).x / ROOT_3);
const SOUTH = COMPASS.map((_, facing) => hexCentre(stepped(ORIGIN, facing)).y / ROOT_3);

/** By a heading less the wind's, plus six. */
const OFF_THE_WIND = Array.from({ length: 2 * FACES }, (_, faces) => facesApart(0, faces) / FACES);

export interface Steering {
  readonly battle: SeaBattle;
  readonly ship: SeaShip;
  readonly foe: SeaUnit;
  readonly matchup: Matchup;
  readonly aim: Aim;
}

/** The bits of the batteries that will be loaded so many turns from now. */
export function loadedIn(unit: SeaUnit, turnsAhead: number): number {
  let bits = ALL_GUNS;
  if (unit.kind === "ship")
    for (const { battery, turns } of unit.fired) if (turns > turnsAhead) bits &= ~(1 << BATTERIES.indexOf(battery));
  return bits;
}

/** Her speed on a heading, as a share of that on a broad reach. */
function paceOn({ rules: { numbers }, wind }: SeaBattle, facing: number): number {
  return (WAY_A_KNOT * numbers["knots-a-hex"]) / hexCost(numbers, wind, facing);
}

function toWindward(wind: number, q: number, r: number): number {
  return ((1.5 * q) / ROOT_3) * (EAST[wind] as number) + (r + q / 2) * (SOUTH[wind] as number);
}

/** Weighs courses for one moment of one turn. Scores are in shares of her best broadside. */
export class Helmsman {
  readonly #steering: Steering;
  readonly #tables = sectors();
  readonly #loaded: number;
  readonly #loadedNext: number;
  readonly #theirLoaded: number;
  readonly #rake: number;
  readonly #scale: number;
  readonly #caution: number;
  readonly #wanted: number;
  /** The batteries that could fire from where she is, the range, and what their shots would count for. */
  #now = 0;
  #nowHexes = 0;
  #nowFactor = 0;
  /** Of those, the ones that should, if she takes the course that was last scored. */
  fireFirst = 0;

  constructor(steering: Steering) {
    const { battle, ship, foe, matchup, aim } = steering;
    const { numbers } = battle.rules;
    this.#steering = steering;
    this.#loaded = loadedIn(ship, 0);
    this.#loadedNext = loadedIn(ship, 1);
    this.#theirLoaded = foe.hiddenWeapons ? ALL_GUNS : loadedIn(foe, 1);
    this.#rake = foe.kind === "ship" ? numbers["rake-percent"] / 100 : 1;
    this.#scale = matchup.output || 1;
    this.#caution = (ANSWER * matchup.temperament.caution) / Math.max(this.#scale, matchup.theirOutput / 2);
    this.#wanted = aim === "board" ? 1 : Math.min(Math.max(1, matchup.reach), numbers["close-hexes"]);
  }

  /** Staying as she is must be scored first. */
  score(course: Course): number {
    const { battle, ship, foe } = this.#steering;
    const q = foe.at[0] - ship.at[0] - course.at[0];
    const r = foe.at[1] - ship.at[1] - course.at[1];
    const hexes = (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
    this.fireFirst = this.#now;
    const shots = hexes > FARTHEST_SHOT ? 0 : this.#trade(course, q, r, hexes);
    const tack = hexes > this.#wanted + 1 ? A_TACK_OUT_OF_RANGE : A_TACK;
    const risks = (course.facing === battle.wind ? IN_IRONS : 0) + (course.tacks ? tack : 0);
    const weatherly = -toWindward(battle.wind, q, r) - (OFF_THE_WIND[course.facing - battle.wind + FACES] as number);
    return shots + WEATHERLY * weatherly + this.#berth(course, q, r, hexes) - risks - (course.cost > 0 ? ANY_MOVE : 0);
  }

  /** What she can fire before and after the move, against the enemy's answer. The enemy ends up at `q` and `r` from her. */
  #trade({ at, facing, cost, tacks }: Course, q: number, r: number, hexes: number): number {
    const { battle, ship, foe, matchup, aim } = this.#steering;
    const { bearing, windward } = this.#tables;
    const { ours, theirs } = matchup;
    const bits = bearing[cellOf(q, r) + facing] as number;
    const theirBits = bearing[cellOf(-q, -r) + (foe.kind === "ship" ? foe.facing : 0)] as number;
    const gauge = (windward[cellOf(-q, -r) + battle.wind] as number) - (windward[cellOf(q, r) + battle.wind] as number);
    const isScreened =
      battle.shoals.length > 0 && isBehindLand(battle.shoals, [ship.at[0] + at[0], ship.at[1] + at[1]], foe.at);
    const factor = isScreened ? 0 : (theirBits & SIDES ? 1 : this.#rake) * (gauge < 0 ? INTO_THE_WIND : 1);
    if (cost === 0) {
      this.#now = bits & this.#loaded;
      this.#nowHexes = hexes;
      this.#nowFactor = factor;
    }
    const both = tacks ? 0 : bits & this.#now;
    const isBetterLater = factor * worthOf(ours, both, hexes) > this.#nowFactor * worthOf(ours, both, this.#nowHexes);
    const first = isBetterLater ? this.#now & ~both : this.#now;
    const later = factor * worthOf(ours, bits & this.#loaded & ~first, hexes) * (tacks ? AFTER_A_TACK : 1);
    const gain = (this.#nowFactor * worthOf(ours, first, this.#nowHexes) + later) / this.#scale;
    this.fireFirst = first;
    if (aim === "flee") return PARTING_SHOT * gain;
    if (isScreened) return gain - GAUGE;
    const next = worthOf(ours, bits & this.#loadedNext & ~(this.#loaded & SIDES), hexes) / this.#scale;
    const answer = worthOf(theirs, theirBits & this.#theirLoaded, hexes) * (bits & SIDES ? 1 : this.#rake);
    const boarding = aim === "board" && hexes === 1 && !tacks ? ALONGSIDE : 0;
    return gain + NEXT_TURN * next - this.#caution * answer + GAUGE * gauge + boarding;
  }

  /** Where she points counts as some hexes sailed, so that she comes round even when that gains nothing yet. */
  #berth({ facing }: Course, q: number, r: number, hexes: number): number {
    const { battle, aim } = this.#steering;
    const { wind } = battle;
    const astray = aim === "chase" ? A_HEX_IN_A_CHASE : A_HEX_ASTRAY;
    if (aim !== "flee" && hexes <= this.#wanted + 1) return -astray * Math.abs(hexes - this.#wanted);
    const ahead = aim === "flee" ? HEXES_FORESEEN * paceOn(battle, facing) : HEXES_AHEAD;
    const east = (1.5 * q) / ROOT_3 - ahead * (EAST[facing] as number);
    const south = r + q / 2 - ahead * (SOUTH[facing] as number);
    const apart = Math.sqrt(east * east + south * south);
    const upwind = TO_WINDWARD * (east * (EAST[wind] as number) + south * (SOUTH[wind] as number));
    return aim === "flee"
      ? A_HEX_IN_A_CHASE * (hexes + apart - upwind)
      : -astray * (apart + upwind + ahead - this.#wanted);
  }
}
