/** Exact chances for an attack, found by putting every face of the d20 through the rules that the engine plays. */
import type { Dice } from "../../core/dice.ts";
import type { ShipFile } from "../../ship/ship-file.ts";
import { hits, rollD20 } from "../attack-roll.ts";
import type { ShipIn } from "../hooks.ts";
import type { Command } from "../order.ts";
import type { Battle, Point } from "../state.ts";
import type { AttackOdds } from "./chances.ts";
import { type DamageDice, doubled, harmOf } from "./damage-odds.ts";

export interface ShotOdds extends AttackOdds {
  /** Each way that the shot can strike the hull. What is left of 1 is a miss. */
  readonly blows: readonly { readonly chance: number; readonly dice: DamageDice }[];
}

export interface CollisionOdds extends AttackOdds {
  readonly name: string;
  /** What the ship does to itself, on average, for each try. */
  readonly meanRecoil: number;
}

export interface Gun {
  readonly id: string;
  readonly name: string;
  /** Null for a ram, and for a weapon that the GM runs. */
  readonly odds: ShotOdds | null;
  /** It gets `actions` a round, and a shot takes `needs`. */
  readonly actions: number;
  readonly needs: number;
  readonly startsLoaded?: boolean;
}

export interface Station {
  readonly at: Point;
  readonly facing?: number;
}

/** What a system that fights tells of its chances. */
export interface SystemOdds<B extends Battle = Battle> {
  /** The ship, with stand-ins for any unknown numbers that cannot change its odds in this part. */
  standIn(ship: ShipFile, part: "attacker" | "defender"): ShipFile;
  /** Where the `file`th ship of the first or second side starts in an even fight. */
  station(side: 0 | 1, file: number): Station;
  /** Each weapon, in arc and at normal range. */
  guns(battle: B, ship: ShipIn<B>, target: ShipIn<B>, edge: number): Gun[];
  /** Where weapons fire together: each such group, with blows that have passed the target's defenses already. */
  salvos?(battle: B, ship: ShipIn<B>, target: ShipIn<B>, edge: number): Gun[];
  collisions(battle: B, ship: ShipIn<B>, target: ShipIn<B>): CollisionOdds[];
  /** For a legal command that is an attack. */
  ofCommand(battle: B, ship: ShipIn<B>, command: Command): AttackOdds | undefined;
}

const D20: readonly number[] = Array.from({ length: 20 }, (_, index) => index + 1);

/** In how many of the 400 ways that two d20s fall each face stands. */
function waysOf(edge: number): number[] {
  const ways = D20.map(() => 0);
  for (const first of D20) {
    for (const second of D20) {
      const faces = [first, second];
      const dice: Dice = { roll: () => faces.shift() as number };
      (ways[rollD20(dice, edge, "", "") - 1] as number)++;
    }
  }
  return ways;
}

const WAYS = [-1, 0, 1].map(waysOf);

/** The chance that the d20 which stands is one for which `holds` is true. */
export function d20Chance(edge: number, holds: (roll: number) => boolean): number {
  const ways = WAYS[Math.sign(edge) + 1] as number[];
  return ways.reduce((sum, count, index) => (holds(index + 1) ? sum + count : sum), 0) / 400;
}

export function oddsOfBlows(hit: number, critical: number, blows: ShotOdds["blows"], threshold: number): ShotOdds {
  const meanDamage = blows.reduce((sum, { chance, dice }) => sum + chance * harmOf(dice, threshold).mean, 0);
  return { hit, critical, meanDamage, blows };
}

/** An attack whose criticals roll their dice twice. */
export function doublingOdds(hit: number, critical: number, dice: DamageDice, threshold: number): ShotOdds {
  const blows = [
    { chance: hit - critical, dice },
    { chance: critical, dice: doubled(dice) },
  ];
  return oddsOfBlows(hit, critical, blows, threshold);
}

/** The 5e attack, on which a 20 doubles the dice. */
export function plainOdds(bonus: number, armor: number, dice: DamageDice, threshold: number, edge = 0): ShotOdds {
  const hit = d20Chance(edge, (roll) => hits(roll, bonus, armor));
  const critical = d20Chance(edge, (roll) => roll === 20);
  return doublingOdds(hit, critical, dice, threshold);
}

export function wreckedGun({ id, name }: Pick<Gun, "id" | "name">): Gun {
  return { id, name: `${name} (wrecked)`, odds: oddsOfBlows(0, 0, [], 0), actions: 0, needs: 1 };
}
