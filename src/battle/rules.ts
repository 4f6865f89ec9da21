/** All that the table, the files and the simulator know of a system's battles. */

import type { Dice } from "../core/dice.ts";
import type { Field, Shape } from "../core/fields.ts";
import type { Condition } from "../ship/condition.ts";
import type { ShipFile } from "../ship/ship-file.ts";
import type { Log } from "./log.ts";
import type { AttackOdds } from "./odds/chances.ts";
import type { AnyOrder, Command, ShotOdds, Template } from "./order.ts";
import type { Refused } from "./refusal.ts";
import type { Scenario } from "./scenario.ts";
import type { Battle, Vessel } from "./state.ts";
import type { BattleView, Viewer } from "./view.ts";

/** A ship that is understood, but cannot fight as it is. */
export class NotReady extends Error {}

export interface BattleRules<
  B extends Battle = Battle,
  C extends Command = Command,
  V extends BattleView = BattleView,
  S extends Scenario = Scenario,
> {
  readonly system: string;
  /** The system's own fields in a scenario, and in each entry under `battle`. */
  readonly scenarioShape: Shape;
  readonly entryShape: Shape;
  /** Checks a state that was read from a file. */
  readonly stateField: Field<B>;
  readonly orders: readonly AnyOrder[];
  readonly feetPerUnit: number;
  /**
   * The state before initiative, with every ship evaluated once and no die rolled. To play it many times, `cloneBattle`
   * it. Throws NotReady if a ship lacks a number that it needs.
   */
  prepare(scenario: S): B;
  /** The numbers that a battle would use under these house rules. */
  numbersUnder(house: Pick<S, "fillIns" | "packs">): B["rules"]["numbers"];
  /** The fields of the entry of the `index`th ship of the first or second side, in a battle that nobody lays out. */
  placement(side: 0 | 1, index: number): object;
  /** What the unit whose turn it is may do. `check` accepts more, such as the GM's overrides and shots at friends. `only` names the orders wanted. */
  options(battle: B, only?: ReadonlySet<string>): C[];
  /** What the GM may do out of turn, such as a legendary action. */
  asides(battle: B): C[];
  /** The chances of a legal command. Those of a ship's own attacks come from `ofShip`, which is loaded apart. */
  oddsOf(battle: B, command: C, ofShip: ShotOdds<B, Vessel>): AttackOdds | undefined;
  /** Rolls the dice that a legal command is likely to need, if they are to be asked for at once. */
  rehearse(battle: B, command: C, dice: Dice): void;
  templateOf(battle: B, command: C): Template | undefined;
  /** Whether people could cross from one to the other. */
  alongside(battle: B, one: Vessel, other: Vessel): boolean;
  /** Whether nobody could attack anybody, were it their turn. */
  isQuiet(battle: B): boolean;
  /** Where it can go, as plain data for the system's board. */
  moves(battle: B): unknown;
  /** For a command that `readCommand` has passed. */
  check(battle: B, command: C): Refused;
  /** Carries out a command that `check` accepts, in place. Without a log it builds no text. */
  play(battle: B, command: C, dice: Dice, log?: Log): void;
  /** Uses up a command that a secret has stopped. */
  spend(battle: B, command: C): void;
  /** The crew post that gives a command now. */
  postOf(battle: B, command: C): string;
  /** As much of a ship's condition as these battles keep. Two of these, compared, are what a battle changed. */
  conditionOf(battle: B, ship: Vessel): Condition;
  /** For a ship of this system: she, with whatever the battle settled that is no part of a condition. */
  withHistory?(ship: ShipFile, vessel: Vessel): ShipFile;
  knownToPlayers(battle: B): B;
  /** The players' view is of the state that they know. */
  view(battle: B, viewer: Viewer): V;
  /** Where everything is, as lines of fixed-width text. */
  picture(view: V): string[];
}
