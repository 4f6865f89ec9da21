/** What a captain makes of one enemy before a shot is fired. Worth is in hit points of that enemy. */
import { stanceToward } from "../../../battle/captain/boarding.ts";
import { championsOn, hitPointsSeen, shareCutDown } from "../../../battle/captain/captain.ts";
import { biteOf } from "../../../battle/captain/creature-turn.ts";
import type { Temperament } from "../../../battle/captain/temperament.ts";
import { meanAfter, spreadOf } from "../../../battle/odds/damage-odds.ts";
import { isHuge } from "../../../battle/units.ts";
import { meanOf } from "../../../core/dice-notation.ts";
import { distributionOf } from "../../../core/distribution.ts";
import type { Reaches } from "../battle/field-of-fire.ts";
import { ramOdds, shotOdds } from "../battle/odds.ts";
import type { HexBattle, HexShip, Target, WeaponSpec } from "../battle/state.ts";
import type { Route } from "./routes.ts";

export interface Battery extends Reaches {
  readonly worth: number;
}

export interface Matchup {
  readonly temperament: Temperament;
  /** Of one shot from each weapon. 0 for a ram, and for one that cannot pass the threshold. */
  readonly worth: readonly number[];
  /** The weapons that are worth a shot, best first. */
  readonly useful: readonly number[];
  /** Each ram that can do harm, with its worth after a run of 0, 1, 2… hexes. */
  readonly rams: readonly { readonly index: number; readonly worth: readonly number[] }[];
  /** Its own weapons and the enemy's, with those of a kind added up. */
  readonly ours: readonly Battery[];
  readonly theirs: readonly Battery[];
  /** Of everything in a round, the best ram included. */
  readonly output: number;
  readonly theirOutput: number;
  readonly reach: number;
  readonly champions: number;
  readonly theirChampions: number;
  readonly toughness: number;
  /** The manoeuvres that it has already thought out. */
  readonly plans: Map<number, Map<number, Route>>;
}

export const LONGEST_RUN = 12;
/** Killing a whole crew is worth this share of wrecking their ship, which must still be taken. */
const CREW_WORTH = 0.5;
/** A fire burns about this much for each level before it is out. */
const FIRE_WORTH = 5;
const MOST_TOTALS = 200;

/** Less whatever the GM hides. */
export function asSeen(ship: HexShip, foe: Target): Target {
  const hull = foe.hiddenHitPoints ? { threshold: 0, hitPoints: ship.spec.hitPoints } : {};
  if (foe.kind !== "ship") return { ...foe, spec: { ...foe.spec, ...hull } };
  const arms = foe.hiddenWeapons ? { weapons: [], volatile: false } : {};
  return { ...foe, boons: [], armorLost: 0, spec: { ...foe.spec, ...hull, ...arms } };
}

function casualties({ rules }: HexBattle, { damage }: WeaponSpec): number {
  const each = rules.numbers["damage-a-casualty"];
  if (each === null) return 0;
  const fall = (rolled: number): number => Math.floor(Math.max(0, rolled) / Math.max(1, each));
  return spreadOf([damage]) > MOST_TOTALS ? fall(meanOf(damage)) : meanAfter(distributionOf(damage), fall);
}

function shotWorth(battle: HexBattle, weapon: WeaponSpec, foe: Target): number {
  if (weapon.ram || (foe.kind !== "ship" && !weapon.antiPersonnel && !isHuge(foe))) return 0;
  const { hit, meanDamage } = shotOdds(weapon, foe);
  if (foe.kind !== "ship") return meanDamage;
  if (!weapon.antiPersonnel) return meanDamage > 0 ? meanDamage + hit * (weapon.fire ?? 0) * FIRE_WORTH : 0;
  return hit * Math.min(1, casualties(battle, weapon) / Math.max(1, foe.spec.crew)) * foe.spec.hitPoints * CREW_WORTH;
}

function worthOfEach(battle: HexBattle, { spec }: HexShip, foe: Target): number[] {
  const kinds = new Map(spec.weapons.map((weapon) => [weapon.id, weapon]));
  const worths = new Map([...kinds].map(([id, weapon]) => [id, shotWorth(battle, weapon, foe)]));
  return spec.weapons.map(({ id }) => worths.get(id) ?? 0);
}

function batteries({ spec }: HexShip, worth: readonly number[]): Battery[] {
  const byKind = new Map<string, Battery>();
  for (const [index, { id, range, minRange, arc }] of spec.weapons.entries()) {
    byKind.set(id, { range, minRange, arc, worth: (byKind.get(id)?.worth ?? 0) + (worth[index] ?? 0) });
  }
  return [...byKind.values()].filter((battery) => battery.worth > 0);
}

function threatsOf(battle: HexBattle, ship: HexShip, foe: Target): Battery[] {
  if (foe.kind === "ship") return batteries(foe, worthOfEach(battle, foe, ship));
  const worth = biteOf(foe, ship);
  return worth > 0 ? [{ range: foe.spec.reach, minRange: 0, arc: "full", worth }] : [];
}

export function studyMatchup(battle: HexBattle, ship: HexShip, foe: Target, temperament: Temperament): Matchup {
  const worth = worthOfEach(battle, ship, foe);
  const rams = ship.spec.weapons.flatMap((weapon, index) => {
    if (weapon.ram !== "damaging") return [];
    const byRun = Array.from({ length: LONGEST_RUN + 1 }, (_, hexes) => {
      const { meanDamage, meanRecoil } = ramOdds(battle, ship, weapon, foe, hexes);
      return Math.max(0, meanDamage - temperament.caution * meanRecoil);
    });
    return (byRun[Math.min(LONGEST_RUN, ship.drive)] ?? 0) > 0 ? [{ index, worth: byRun }] : [];
  });
  const ours = batteries(ship, worth);
  const theirs = threatsOf(battle, { ...ship, boons: [], armorLost: 0 }, foe);
  const bestRam = Math.max(0, ...rams.map((ram) => ram.worth[Math.min(LONGEST_RUN, ship.drive)] ?? 0));
  return {
    temperament,
    worth,
    useful: [...worth.keys()]
      .filter((index) => worth[index])
      .sort((one, other) => (worth[other] ?? 0) - (worth[one] ?? 0)),
    rams,
    ours,
    theirs,
    theirOutput: theirs.reduce((sum, battery) => sum + battery.worth, 0),
    output: ours.reduce((sum, battery) => sum + battery.worth, bestRam),
    reach: Math.max(0, ...ours.map(({ range }) => range)),
    champions: championsOn(battle, ship),
    theirChampions: championsOn(battle, foe),
    toughness: hitPointsSeen(ship, { ...foe, hitPoints: foe.spec.hitPoints }),
    plans: new Map(),
  };
}

/** The share of a prize that a round of boarding wins, or 0 if boarding does not pay. */
export function boardingShare(battle: HexBattle, ship: HexShip, foe: Target, matchup: Matchup): number {
  const { rules } = battle;
  if (foe.kind !== "ship" || rules.numbers["contest-die"] === null) return 0;
  const guns = { ours: matchup.output, theirs: matchup.theirOutput };
  const stance =
    battle.units.length > 2 || battle.crews ? stanceToward(battle, ship, foe, guns, matchup.temperament) : undefined;
  if (stance !== undefined) return stance === "board" ? 1 : 0;
  const ours = ship.crew + matchup.champions;
  const theirs = foe.crew + matchup.theirChampions;
  if (ours <= theirs) return 0;
  const share = shareCutDown(rules.numbers, ours, theirs);
  return share > matchup.temperament.boardingOdds * shareCutDown(rules.numbers, theirs, ours) ? Math.min(1, share) : 0;
}
