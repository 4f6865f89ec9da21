/** What a captain makes of one enemy before a shot is fired. Worth is in hit points of that enemy. */

import { championsOn, shareCutDown } from "../../../battle/captain/captain.ts";
import { biteOf } from "../../../battle/captain/creature-turn.ts";
import type { Temperament } from "../../../battle/captain/temperament.ts";
import type { Unit } from "../../../battle/state.ts";
import { actionsEach, crashOdds, shotOdds } from "../battle/odds.ts";
import { reachAt } from "../battle/shot.ts";
import type { OpenBattle, OpenShip, WeaponSpec } from "../battle/state.ts";
import { OFFICERS } from "../design/crew.ts";

/** An enemy that could board often will not, or fails. */
const BOARDING_RISK = 1 / 2;

/** Less than all of the gain is counted, since a ship that is only disarmed has still to be beaten. */
const AIMING_PAYS = 0.12;

/** A weapon, with what it does in a round at each range. */
interface Gun extends Pick<WeaponSpec, "range" | "longRange" | "minimumRange"> {
  readonly index: number;
  readonly normal: number;
  readonly long: number;
}

export interface Matchup {
  readonly temperament: Temperament;
  /** The weapons that can pass the threshold, best first. */
  readonly useful: readonly Gun[];
  /** The range that gives the best trade of shots, and what its own weapons do in a round there. */
  readonly bestFeet: number;
  readonly output: number;
  /** How much worse the trade of blows is at no range at all. */
  readonly costOfClosing: number;
  /** What one try at a crash does to the enemy, and to the ship. */
  readonly crash: number;
  readonly recoil: number;
  readonly crashHits: number;
  readonly theirChampions: number;
  /** What the enemy's weapons do in a round at their best. */
  readonly theirOutput: number;
  /** The numbers of its weapons that are worth shooting away first, and the weapons that can do it. */
  readonly parts: readonly number[];
  readonly atParts: readonly Gun[];
}

/** Less whatever the GM hides. */
export function asSeen(ship: OpenShip, foe: Unit): Unit {
  const hull = foe.hiddenHitPoints ? { threshold: 0, hitPoints: ship.spec.hitPoints, features: undefined } : {};
  return { ...foe, spec: { ...foe.spec, ...hull, ...(foe.hiddenWeapons && { weapons: [] }) } } as Unit;
}

function gunsOf(battle: OpenBattle, ship: OpenShip, target: Unit): Gun[] {
  const { armorClass: armor, threshold } = target.spec;
  const actions = actionsEach(battle, ship);
  const known = new Map<string, number[]>();
  const guns = ship.spec.weapons.map(({ toHit, damage, range, longRange, minimumRange, load, aim, fire }, index) => {
    const key = JSON.stringify([toHit, damage]);
    const rate = (actions[index] ?? 0) / (load + aim + fire);
    const means =
      known.get(key) ??
      [0, -1].map((edge) => shotOdds(damage, target, { bonus: toHit, armor, threshold, edge }).meanDamage);
    known.set(key, means);
    return { index, range, longRange, minimumRange, normal: rate * (means[0] ?? 0), long: rate * (means[1] ?? 0) };
  });
  return guns.filter(({ normal }) => normal > 0).sort((one, other) => other.normal - one.normal);
}

function threatsOf(battle: OpenBattle, ship: OpenShip, foe: Unit): Gun[] {
  if (foe.kind === "ship") return gunsOf(battle, foe as OpenShip, ship);
  const range = foe.spec.reach + foe.spec.speed;
  const bite = biteOf(foe, ship);
  return [{ index: 0, range, longRange: range, minimumRange: -1, normal: bite, long: bite }];
}

/** What the enemy could do, once alongside, with a crash or with boarders. */
function exposureTo(battle: OpenBattle, ship: OpenShip, foe: Unit): number {
  if (foe.kind !== "ship") return 0;
  const ours = { ...ship, boons: [] };
  const theirs = { ...(foe as OpenShip), boons: [] };
  const { meanDamage, meanRecoil } = crashOdds(battle, theirs, ours, ship.spec.threshold);
  const cutDown = shareCutDown(battle.rules.numbers, Math.max(0, foe.crew - OFFICERS), ship.crew);
  return Math.max(meanDamage - meanRecoil, BOARDING_RISK * Math.min(1, cutDown) * ship.spec.hitPoints);
}

export function worthAt(gun: Gun, feet: number): number {
  const reach = reachAt(gun, feet);
  return reach === "normal" ? gun.normal : reach === "long" ? gun.long : 0;
}

function outputAt(guns: readonly Gun[], feet: number): number {
  return guns.reduce((sum, gun) => sum + worthAt(gun, feet), 0);
}

/** Shooting a weapon away pays if that takes a small part of the time that the hull would, for its share of the enemy's fire. */
function partsWorthAiming(
  battle: OpenBattle,
  ship: OpenShip,
  foe: Unit,
  ours: readonly Gun[],
  theirs: readonly Gun[],
): Pick<Matchup, "parts" | "atParts"> {
  const sum = (guns: readonly Gun[]): number => guns.reduce((total, { normal }) => total + normal, 0);
  const gunsAt = new Map<number, Gun[]>();
  const gains = (foe.kind === "ship" ? theirs : []).flatMap(({ index, normal }) => {
    const { armorClass, hitPoints } = (foe as OpenShip).spec.weapons[index] as WeaponSpec;
    if (armorClass === null || hitPoints === null) return [];
    const guns =
      gunsAt.get(armorClass) ??
      gunsOf(battle, ship, { ...foe, spec: { ...foe.spec, armorClass, threshold: 0 } } as Unit);
    gunsAt.set(armorClass, guns);
    const gain = normal / sum(theirs) / (hitPoints / sum(guns));
    return AIMING_PAYS * gain > sum(ours) / foe.spec.hitPoints ? [{ part: index + 1, gain, guns }] : [];
  });
  gains.sort((one, other) => other.gain - one.gain);
  return { parts: gains.map(({ part }) => part), atParts: gains[0]?.guns ?? [] };
}

export function studyMatchup(battle: OpenBattle, ship: OpenShip, foe: Unit, temperament: Temperament): Matchup {
  const useful = gunsOf(battle, ship, foe);
  const theirs = threatsOf(battle, ship, foe);
  const aiming = partsWorthAiming(battle, ship, foe, useful, theirs);
  const theirSpeed = foe.kind === "ship" ? (foe as OpenShip).spec.speed : 0;
  // The enemy moves before it answers, so it shoots from wherever suits it within that move.
  const answer = (feet: number): number =>
    Math.max(...[feet - theirSpeed, feet, feet + theirSpeed].map((at) => outputAt(theirs, Math.max(0, at))));
  const trade = (feet: number): number => outputAt(useful, feet) - temperament.caution * answer(feet);
  // The trade changes only where a range ends, and of equal trades the farthest leaves most room.
  const edges = [
    ...useful.flatMap(({ range, longRange }) => [range, longRange]),
    ...theirs.map(({ minimumRange }) => minimumRange),
  ];
  const most = Math.max(0, ...[...new Set(edges)].map((feet) => outputAt(useful, feet)));
  // Trading few shots for none would be a fight without end.
  const ranges = [...new Set(edges)].filter((feet) => feet >= 0 && outputAt(useful, feet) >= most / 2 && most > 0);
  const feetForParts = aiming.parts.length > 0 ? Math.min(...aiming.atParts.map(({ range }) => range)) : 0;
  const [bestFeet = feetForParts] = ranges.sort((one, other) => trade(other) - trade(one) || other - one);
  const unaided = { ...ship, boons: [] };
  const { hit, meanDamage, meanRecoil } = crashOdds(battle, unaided, { ...foe, boons: [] } as Unit, foe.spec.threshold);
  return {
    temperament,
    useful,
    bestFeet,
    output: outputAt(useful, bestFeet),
    costOfClosing:
      useful.length > 0
        ? Math.max(0, trade(bestFeet) - trade(0)) + temperament.caution * exposureTo(battle, ship, foe)
        : 0,
    crash: meanDamage,
    recoil: meanRecoil,
    crashHits: hit,
    theirChampions: championsOn(battle, foe),
    theirOutput: theirs.reduce((sum, { normal }) => sum + normal, 0),
    ...aiming,
  };
}
