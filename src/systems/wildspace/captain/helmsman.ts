/** Where to steer: the route that does most harm now, and leaves the ship best placed for the enemy's answer. */
import { inArc } from "../../../geometry/arcs.ts";
import { type Hex, hexDistance, liesBetween, sameHex, turned } from "../../../geometry/hex.ts";
import { obstacle } from "../battle/field-of-fire.ts";
import { speedOf } from "../battle/handling.ts";
import type { HexBattle, HexShip, Target, WeaponSpec, WeaponState } from "../battle/state.ts";
import { type Battery, LONGEST_RUN, type Matchup } from "./matchup.ts";
import { fromDeck, helmState, MOST_POINTS, type Route, routesOf, STAY } from "./routes.ts";

/** `press` takes any shot over none. `weigh` sets each shot against the answer to it. */
export const AIMS = ["press", "weigh", "flee"] as const;
export type Aim = (typeof AIMS)[number];

/** All that a choice of route rests on, besides the ship's own state. Places are as seen from its deck. */
interface Outlook {
  readonly matchup: Matchup;
  readonly aim: Aim;
  readonly points: number;
  readonly speed: number;
  readonly foeAt: Hex;
  readonly foeFacing: number;
  readonly foeSpeed: number;
  /** What reaching the enemy's hex is worth for boarding, in eighths of the prize. */
  readonly boarding: number;
  readonly asteroids: readonly Hex[];
}

const NO_ASTEROIDS: readonly Hex[] = [];
/** What a shot next turn counts for, against one now. */
const NEXT_TURN = 0.4;
/** Lines hold about this often. */
const GRAPPLE_CHANCE = 0.5;
const ANY_SHOT = 1e12;
/** Plans are kept for enemies this near, for ships with this few weapons, and up to these numbers. */
const NEAR = 31;
const FEW_WEAPONS = 12;
const MOST_STATES = 600;
const MOST_PLANS = 2_000;

/** Roughly what weapons can do in a turn that starts this far off, pointing at the target or not. */
function inATurn(
  batteries: readonly Battery[],
  distance: number,
  speed: number,
  pointing: boolean,
  abeam: boolean,
): number {
  let worth = 0;
  for (const { range, minRange, arc, worth: each } of batteries) {
    const hexes = Math.max(distance - range, minRange - distance, 0);
    const turns = pointing || (hexes === 0 && (arc === "full" || (arc === "wide" && abeam))) ? 0 : 1;
    if (hexes + turns <= speed) worth += each;
  }
  return worth;
}

/** What the weapons that have not fired could do at the end of a route. */
function gainOf(ship: HexShip, route: Route, { matchup, foeAt, boarding, asteroids }: Outlook): number {
  let gain = 0;
  for (const index of matchup.useful) {
    const { used, wrecked, facing } = ship.weapons[index] as WeaponState;
    if (used || wrecked) continue;
    const weapon = ship.spec.weapons[index] as WeaponSpec;
    if (!obstacle(weapon, route.at, turned(route.facing, facing), foeAt, asteroids)) gain += matchup.worth[index] ?? 0;
  }
  if (!sameHex(route.at, foeAt) || route === STAY) return gain;
  let ram = 0;
  for (const { index, worth } of matchup.rams) {
    const { used, facing } = ship.weapons[index] as WeaponState;
    if (!used) ram = Math.max(ram, worth[Math.min(LONGEST_RUN, facing === 0 ? route.run : -route.run)] ?? 0);
  }
  return gain + ram + (GRAPPLE_CHANCE * matchup.toughness * boarding) / 8;
}

function scoreOf(ship: HexShip, route: Route, outlook: Outlook): number {
  const { matchup, aim, points, speed, foeAt, foeFacing, foeSpeed, asteroids } = outlook;
  const distance = hexDistance(route.at, foeAt);
  const abeam = inArc("wide", route.at, route.facing, foeAt);
  const pointing = abeam && inArc("face", route.at, route.facing, foeAt);
  if (aim === "flee") return distance + (abeam && !pointing ? 0 : 0.5);
  const gain = distance > matchup.reach ? 0 : route.chance * gainOf(ship, route, outlook);
  const afterwards = gain > 0 && !route.endsMovement ? distance + points - route.cost : distance;
  const flanked = inArc("wide", foeAt, foeFacing, route.at);
  const faced = flanked && inArc("face", foeAt, foeFacing, route.at);
  const risk = matchup.temperament.caution * inATurn(matchup.theirs, afterwards, foeSpeed, faced, flanked);
  const screened = asteroids.length > 0 && asteroids.some((asteroid) => liesBetween(asteroid, route.at, foeAt));
  const wanted = outlook.boarding > 0 || matchup.rams.length > 0 ? 0 : matchup.reach;
  const astray = Math.abs(distance - wanted) + (pointing ? 0 : abeam ? 0.6 : 1.2) + (screened ? 2.5 : 0);
  const placing =
    NEXT_TURN * inATurn(matchup.ours, distance, speed, pointing, abeam) - ((matchup.output + 1) * astray) / 200;
  if (aim === "weigh") return gain + placing - risk;
  return gain > 0 ? ANY_SHOT + gain + placing - risk : placing;
}

function isClear({ path }: Route, asteroids: readonly Hex[]): boolean {
  return !asteroids.some((asteroid) => path.some((hex) => sameHex(hex, asteroid)));
}

/** A straight move is never split, so no route may go on the way that the last one ended. */
function isOpen(ship: HexShip, route: Route, asteroids: readonly Hex[]): boolean {
  return route.opening * ship.run <= 0 && (asteroids.length === 0 || isClear(route, asteroids));
}

function bestRoute(battle: HexBattle, ship: HexShip, outlook: Outlook): Route {
  let best = STAY;
  let top = Number.NEGATIVE_INFINITY;
  for (const route of routesOf(battle, ship)) {
    const score = scoreOf(ship, route, outlook) - route.commands.length / 1000;
    if (score <= top || !isOpen(ship, route, outlook.asteroids)) continue;
    best = route;
    top = score;
  }
  return best;
}

/** The same outlook always gives the same route, so remembering it changes no battle. */
function rememberedRoute(battle: HexBattle, ship: HexShip, outlook: Outlook): Route {
  const { matchup, aim, points, speed, foeAt, foeFacing, foeSpeed, boarding } = outlook;
  if (ship.weapons.length > FEW_WEAPONS || hexDistance(STAY.at, foeAt) > NEAR || speed > MOST_POINTS)
    return bestRoute(battle, ship, outlook);
  let state = 0;
  for (const { used, wrecked, facing } of ship.weapons) state = 7 * state + (used || wrecked ? 6 : facing);
  state = (state * 4096 + helmState(ship, points)) * 3 + Math.sign(ship.run) + 1;
  const place = ((foeAt[0] + NEAR) * 64 + foeAt[1] + NEAR) * 6 + foeFacing;
  const key = (((place * 13 + speed) * 13 + foeSpeed) * 9 + boarding) * 3 + AIMS.indexOf(aim);
  let plans = matchup.plans.get(state);
  if (!plans) {
    if (matchup.plans.size >= MOST_STATES) matchup.plans.clear();
    plans = new Map();
    matchup.plans.set(state, plans);
  }
  let route = plans.get(key);
  if (!route) {
    if (plans.size >= MOST_PLANS) plans.clear();
    route = bestRoute(battle, ship, outlook);
    plans.set(key, route);
  }
  return route;
}

export interface Steering {
  readonly foe: Target;
  readonly matchup: Matchup;
  readonly aim: Aim;
  readonly points: number;
  /** From `boardingShare`. */
  readonly prize: number;
}

function outlookOf(battle: HexBattle, ship: HexShip, { foe, matchup, aim, points, prize }: Steering): Outlook {
  return {
    matchup,
    aim,
    points,
    speed: speedOf(battle, ship),
    foeAt: fromDeck(ship, foe.at),
    foeFacing: foe.kind === "ship" ? turned(foe.facing, -ship.facing) : 0,
    foeSpeed: Math.min(MOST_POINTS, foe.kind === "ship" ? speedOf(battle, foe) : Math.floor(foe.spec.speed)),
    boarding: ship.usedLines ? 0 : Math.ceil(8 * prize),
    asteroids: NO_ASTEROIDS,
  };
}

/** Whether a burst of speed, and the straight run that it binds the ship to, beats the `usual` route. */
export function burstPays(battle: HexBattle, ship: HexShip, steering: Steering, usual: Route): boolean {
  const surging: HexShip = { ...ship, trick: "burst" };
  const points = steering.points + ship.spec.burst;
  const route = chooseRoute(battle, surging, { ...steering, points });
  if (route.cost <= steering.points) return false;
  const outlook = outlookOf(battle, ship, steering);
  return scoreOf(ship, route, { ...outlook, points }) > scoreOf(ship, usual, outlook);
}

/** For a ship that is free to move. */
export function chooseRoute(battle: HexBattle, ship: HexShip, steering: Steering): Route {
  const outlook = outlookOf(battle, ship, steering);
  const { matchup, aim, points, foeAt } = outlook;
  const route = rememberedRoute(battle, ship, outlook);
  if (battle.asteroids.length === 0) return route;
  const within = Math.min(points, MOST_POINTS) + matchup.reach;
  const asteroids = battle.asteroids.filter((at) => hexDistance(ship.at, at) <= within).map((at) => fromDeck(ship, at));
  // Asteroids only make routes worse, so one that they do not touch is still the best.
  if (isClear(route, asteroids) && !asteroids.some((at) => liesBetween(at, route.at, foeAt))) return route;
  const best = bestRoute(battle, ship, { ...outlook, asteroids });
  const cornered = best === STAY && aim === "press" && ship.spent === 0 && !ship.moved && !ship.changedCourse;
  return cornered ? (wayRound(battle, ship, asteroids) ?? best) : best;
}

/** When no route is better than none, a different one each round finds the way round sooner or later. */
function wayRound(battle: HexBattle, ship: HexShip, asteroids: readonly Hex[]): Route | undefined {
  const open = routesOf(battle, ship).filter((route) => route.endsMovement && isOpen(ship, route, asteroids));
  return open[(battle.round * 7919) % open.length];
}
