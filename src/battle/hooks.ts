import type { Dice } from "../core/dice.ts";
import type { Log } from "./log.ts";
import type { Refused } from "./refusal.ts";
import type { ShipEntry } from "./scenario.ts";
import type { Battle, Point } from "./state.ts";

export type ShipIn<B extends Battle> = Extract<B["units"][number], { kind: "ship" }>;

export interface Prowess {
  readonly attack: number;
  readonly power: number;
  readonly defense: number;
  readonly toughness: number;
}

/** What the shared rules must ask of a system. */
export interface BattleHooks<B extends Battle> {
  /** One d20 a side, whose units act in the scenario's order. Otherwise each unit rolls for itself. */
  initiativeBySide(battle: B): boolean;
  /** How many feet one unit of its map is. */
  readonly feetPerUnit: number;
  /** A ship as it enters the battle. Throws NotReady if it lacks a number that it needs. */
  enlist(entry: ShipEntry): ShipIn<B>;
  /** Gives a ship her movement and actions back. It rolls nothing, and tells nothing. */
  readyTurn(ship: ShipIn<B>): void;
  /** Whatever else happens as her turn begins, while the battle lasts. */
  beginTurn(battle: B, ship: ShipIn<B>, dice: Dice, log: Log | undefined): void;
  endTurn(battle: B, ship: ShipIn<B>, dice: Dice, log: Log | undefined): void;
  /** Whatever follows from any order, once the turn has settled. */
  afterOrder?(battle: B, dice: Dice, log: Log | undefined): void;
  /** In the unit that the system's positions, speeds and ranges are in. */
  distance(one: Point, other: Point): number;
  /** Why nothing can be put at a place, if so. */
  whyNotAt(battle: B, at: Point): Refused;
  /** Where a creature that moves up to `speed` gets nearest to `goal`. Without this, `options` offers it no moves. */
  toward?(battle: B, from: Point, goal: Point, speed: number): Point;
  initiativeBonus(battle: B, ship: ShipIn<B>): number;
  dexterityBonus(battle: B, ship: ShipIn<B>): number;
  canFlee(battle: B, ship: ShipIn<B>): boolean;
  /** People can step from one to the other. */
  alongside(battle: B, one: ShipIn<B>, other: ShipIn<B>): boolean;
  weaponCount(ship: ShipIn<B>): number;
  /** For rules in which a whole ship burns, at a level. */
  readonly fire?: { levelOf(ship: ShipIn<B>): number; lower(ship: ShipIn<B>): void };
  /** What her crew's ancestry adds to each of her hands, for rules that have that. */
  prowessOf?(ship: ShipIn<B>): Prowess;
  weaponName(ship: ShipIn<B>, weapon: number): string;
  /** Whether a weapon, by its number, is a sound one that fires shots. */
  shoots(ship: ShipIn<B>, weapon: number): boolean;
  /** Takes the system's own secrets out of a copy of a ship, and any mention of a unit that `known` lacks. */
  disguise(known: B, ship: ShipIn<B>): void;
}
