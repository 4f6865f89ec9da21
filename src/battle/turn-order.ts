import type { Dice } from "../core/dice.ts";
import { isIdle } from "./creatures/idle.ts";
import { beginCreatureTurn, endCreatureTurn, readyCreature, settleCreatures } from "./creatures/turn.ts";
import { readyPosts } from "./crew-actions/boons.ts";
import { settleDecks } from "./decks/contact.ts";
import { spreadFires } from "./decks/havoc.ts";
import { workSickBay } from "./decks/stations.ts";
import type { BattleHooks, ShipIn } from "./hooks.ts";
import { rollInitiative } from "./initiative.ts";
import { type Log, type LogLine, line } from "./log.ts";
import { checkMorale, moraleIsDue } from "./morale.ts";
import type { Battle, Character, Unit } from "./state.ts";
import { hasAnyCondition, wasPassedOverInPeace } from "./uneventful.ts";
import { activeUnit } from "./units.ts";
import { judgeVictory } from "./victory.ts";

const MOST_IDLE_ROUNDS = 6;

export function roundLine({ round }: Battle): LogLine {
  return { kind: "round", text: `Round ${round}` };
}

export function turnLine(battle: Battle, unit: Unit): LogLine {
  return line(battle, "turn", `${unit.name}'s turn.`, unit);
}

/** The dying have turns for their death saves. */
function hasTurns({ status }: Unit): boolean {
  return status === "fighting" || status === "dying";
}

/** Gives the unit whose turn it is its movement and actions back. */
export function readyTurn<B extends Battle>(battle: B, hooks: BattleHooks<B>): void {
  const unit = activeUnit(battle) as Unit;
  unit.lastTurn = battle.round;
  if (unit.kind === "character") {
    readyCreature(unit);
    return;
  }
  readyPosts(unit);
  hooks.readyTurn(unit as ShipIn<B>);
}

function beginAsCreature<B extends Battle>(
  battle: B,
  hooks: BattleHooks<B>,
  unit: Character,
  dice: Dice,
  log: Log | undefined,
  isGiven: boolean,
): void {
  const start = log?.length ?? 0;
  beginCreatureTurn(battle, unit, dice, log);
  unit.passedOver = !isGiven && isIdle(battle, unit, hooks);
  if (unit.passedOver) endCreatureTurn(battle, unit, hooks, dice, log);
  else if (!battle.over) log?.splice(start, 0, turnLine(battle, unit));
}

/** A turn that the GM has `given` is never passed over. */
export function beginTurn<B extends Battle>(
  battle: B,
  hooks: BattleHooks<B>,
  dice: Dice,
  log?: Log,
  given = false,
): void {
  const unit = activeUnit(battle) as Unit;
  if (!hasTurns(unit)) return;
  readyTurn(battle, hooks);
  if (unit.kind === "character") {
    beginAsCreature(battle, hooks, unit, dice, log, given);
    return;
  }
  if (battle.over) return;
  log?.push(turnLine(battle, unit));
  const ship = unit as ShipIn<B>;
  hooks.beginTurn(battle, ship, dice, log);
  if (unit.decks) {
    spreadFires(unit);
    workSickBay(battle, unit, dice, log);
  }
  if (moraleIsDue(battle, unit))
    checkMorale(battle, unit, !unit.decks?.fight && hooks.canFlee(battle, ship), dice, log);
}

/** The first place in the order, from `start` on and round again, of one that has had no turn since `round` began. */
function nextDue({ order, units }: Battle, round: number, start: number): number {
  for (let step = 0; step < order.length; step++) {
    const place = (start + step) % order.length;
    const unit = units[order[place] as number] as Unit;
    if (hasTurns(unit) && unit.lastTurn < round) return place;
  }
  return -1;
}

/**
 * Each unit has one turn a round, however the GM shuffles the order. After the end the turn goes round, for pursuit and
 * mending, but rounds are not counted. Tells whether anyone is left to take it.
 */
export function advanceTurn(battle: Battle): boolean {
  let next = battle.over
    ? nextDue(battle, Number.POSITIVE_INFINITY, battle.turn + 1)
    : nextDue(battle, battle.round, 0);
  if (next < 0 && !battle.over) {
    next = nextDue(battle, battle.round + 1, 0);
    if (next >= 0) battle.round++;
  }
  if (next >= 0) battle.turn = next;
  return next >= 0;
}

function passTurn<B extends Battle>(battle: B, hooks: BattleHooks<B>, dice: Dice, log?: Log): boolean {
  const { round } = battle;
  if (!advanceTurn(battle)) return false;
  if (battle.round > round) log?.push(roundLine(battle));
  beginTurn(battle, hooks, dice, log);
  return true;
}

export function beginBattle<B extends Battle>(battle: B, hooks: BattleHooks<B>, dice: Dice, log?: Log): void {
  settleDecks(battle, hooks, dice, log);
  rollInitiative(battle, hooks, dice, log);
  battle.round = 1;
  log?.push(roundLine(battle));
  beginTurn(battle, hooks, dice, log);
}

function keepsTheTurn(unit: Unit | undefined): boolean {
  return unit?.status === "fighting" && !(unit.kind === "character" && unit.passedOver);
}

/** After every command: looks for a winner, and passes the turn on from anything that is out of the fight or idle. */
export function settleBattle<B extends Battle>(battle: B, hooks: BattleHooks<B>, dice: Dice, log?: Log): void {
  let isSettled = false;
  // If nobody at all can act for this long, the turn stays where it is, for the GM to settle.
  for (let passes = MOST_IDLE_ROUNDS * battle.order.length; ; passes--) {
    if (!isSettled || !wasPassedOverInPeace(battle)) {
      settleCreatures(battle, hooks, dice, log);
      settleDecks(battle, hooks, dice, log);
      isSettled = !judgeVictory(battle, hooks, log) && !hasAnyCondition(battle);
    }
    if (keepsTheTurn(activeUnit(battle)) || passes === 0 || !passTurn(battle, hooks, dice, log)) return;
  }
}

export function endTurn<B extends Battle>(battle: B, hooks: BattleHooks<B>, unit: Unit, dice: Dice, log?: Log): void {
  if (unit.kind === "ship") hooks.endTurn(battle, unit as ShipIn<B>, dice, log);
  else if (!unit.passedOver) endCreatureTurn(battle, unit, hooks, dice, log);
  for (const other of battle.units) if (other.kind === "character") other.usedLegendary = false;
  judgeVictory(battle, hooks, log);
  passTurn(battle, hooks, dice, log);
}
