/** A boarding fight, which is a fill-in: each party strikes one blow, and the two land together. */

import type { Dice } from "../core/dice.ts";
import { onceEach } from "../core/remember.ts";
import { type Action, meanDamageOf } from "../creature/action.ts";
import type { Creature } from "../creature/creature.ts";
import { hits } from "./attack-roll.ts";
import { wound } from "./damage.ts";
import { isInDeckFight } from "./decks/scene.ts";
import { standDown } from "./decks/squads.ts";
import { NO_PROWESS, usualHand } from "./hands.ts";
import type { Prowess } from "./hooks.ts";
import { ask, decree, fillIn, type Log, line, showRoll, veiled } from "./log.ts";
import type { Battle, Character, Numbers, Vessel } from "./state.ts";

export const FIGHTERS_A_DIE = 5;
const MOST_DICE = 100;

export interface Party extends Prowess {
  /** The ship that it comes from. */
  readonly ship: Vessel;
  readonly crew: number;
  readonly characters: readonly Character[];
  /** Takes casualties from wherever its crew are counted. */
  lose(count: number): void;
}

export type MeleeNumbers = Numbers<"boarding-dc" | "boarding-die" | "boarding-wound-dice">;

function prowessOfHand(hands: Creature): Prowess {
  const plain = usualHand();
  const over = (measure: (creature: Creature) => number): number => measure(hands) - measure(plain);
  const best = ({ actions }: Creature, of: (action: Action) => number | null | undefined): number =>
    Math.max(0, ...actions.map((action) => (action.toHit === undefined ? 0 : (of(action) ?? 0))));
  const blows = (creature: Creature): number => best(creature, meanDamageOf) * (creature.multiattack?.length || 1);
  return {
    attack: over((creature) => best(creature, ({ toHit }) => toHit)),
    power: Math.trunc(over(blows) / (plain.hitPoints ?? 1)),
    defense: over(({ armorClass = plain.armorClass ?? 0 }) => armorClass),
    toughness: Math.trunc(over(({ hitPoints = plain.hitPoints ?? 0 }) => hitPoints) / (plain.hitPoints ?? 1)),
  };
}

const prowessOfEach = onceEach(prowessOfHand);

/** How much better than a plain deckhand a ship's hands fight, by their stat block. */
export function prowessOf({ spec: { hands } }: Vessel): Prowess {
  return hands ? prowessOfEach(hands) : NO_PROWESS;
}

/** Those who are below decks, or are fighting it out on squares, are in the crews' fight only once their side has no hands. */
export function joinsTheCrew(battle: Battle, unit: Character, crew: number): boolean {
  return unit.members === 0 && (crew === 0 || (unit.deck !== "below" && !isInDeckFight(battle, unit)));
}

/** The order to board settles the crews' fight by a roll a round, so any squads stand down. */
export function settleByRoll(battle: Battle, ships: readonly Vessel[], log?: Log): void {
  if (ships.every(({ inSquads }) => inSquads === 0)) return;
  battle.crews = "roll";
  for (const ship of ships) standDown(battle, ship);
  log?.push(decree(battle, "settles the crews' fight by a roll a round"));
}

export function strengthOf({ crew, characters }: Party): number {
  return crew + characters.length;
}

function blow(battle: Battle, numbers: MeleeNumbers, party: Party, foe: Party, dice: Dice, log?: Log): void {
  const { "boarding-dc": dc, "boarding-die": die, "boarding-wound-dice": woundDice } = numbers;
  const { ship, attack, power } = party;
  if (dc === null || die === null || woundDice === null) {
    log?.push(ask(`what harm ${ship.name}'s crew do in the boarding fight`));
    return;
  }
  const roll = dice.roll(1, 20, "the boarding fight", ship.side, attack);
  const hit = hits(roll, attack, dc + foe.defense);
  const text =
    log && `${showRoll(roll, attack)} against ${dc + foe.defense}, and ${hit ? "draw blood" : "are held off"}`;
  // Those who are seen to fight need not give away the ship that they came from.
  const seen = ship.hidden ? foe.ship : ship;
  const told = log && line(battle, "attack", `${ship.name}'s fighters strike, ${text}.`, seen);
  if (told) log.push(fillIn(veiled(told, ship.hidden ? `Unknown fighters strike, ${text}.` : undefined)));
  if (hit && foe.crew > 0) {
    const count = Math.min(MOST_DICE, Math.ceil(strengthOf(party) / FIGHTERS_A_DIE));
    foe.lose(Math.max(1, dice.roll(count, die, "casualties", ship.side) + power - foe.toughness));
  }
  // The same d20 picks who is in the thick of it, so that this takes no further die.
  const character = foe.characters[roll % foe.characters.length];
  if (!character || !hits(roll, attack, character.spec.armorClass)) return;
  wound(battle, character, Math.max(1, dice.roll(woundDice, 6, "a boarding wound", ship.side) + power), log);
}

export function melee(
  battle: Battle,
  numbers: MeleeNumbers,
  boarders: Party,
  defenders: Party,
  dice: Dice,
  log?: Log,
): void {
  if (strengthOf(defenders) === 0) return;
  battle.foughtOnDeck = true;
  blow(battle, numbers, boarders, defenders, dice, log);
  blow(battle, numbers, defenders, boarders, dice, log);
}
