/** How a computer captain plays a creature, and what it makes of an enemy one. */
import { onceEach } from "../../core/remember.ts";
import { type Action, meanDamageOf } from "../../creature/action.ts";
import type { CharacterCommand } from "../characters.ts";
import type { AttackCommand } from "../creatures/action-orders.ts";
import { diceOf, partsOf } from "../creatures/harm.ts";
import { actionOf } from "../creatures/perform.ts";
import type { UseCommand } from "../creatures/use-orders.ts";
import { plainOdds } from "../odds/attack-odds.ts";
import { doubled, mostOf } from "../odds/damage-odds.ts";
import type { Command } from "../order.ts";
import type { BattleRules } from "../rules.ts";
import type { Battle, Character, Point, Unit, Vessel } from "../state.ts";
import { isFoe, isOnTheMap, placeOf, shipOf, unitOf } from "../units.ts";
import { isUndefended } from "../victory.ts";
import { type Captains, END_TURN, type Reasons, shareSeen } from "./captain.ts";
import { deckTurn } from "./deck-turn.ts";

/** Worth as much as this many points of damage. */
const WORTH = { raising: 1000, condition: 8, breakingFree: 4 };

const WEIGHED = new Set(["attack", "use", "go", "embark", "break-free"]);

type ActionCommand = AttackCommand | UseCommand;

interface Choice {
  readonly command: Command;
  readonly worth: number;
  readonly reason: string;
}

function attacksIn({ spec }: Character): Action[] {
  return spec.creature.actions.filter(({ toHit, takes }) => toHit !== undefined && takes !== "legendary");
}

function diceIn(action: Action): ReturnType<typeof diceOf>[] {
  return partsOf(action).map(({ damage }) => diceOf(damage));
}

const damageOf = onceEach((action: Action) => ({
  mean: meanDamageOf(action) ?? 0,
  most: mostOf(action.toHit === undefined ? diceIn(action) : doubled(diceIn(action))),
}));

function canPass(action: Action, { spec }: Unit): boolean {
  return damageOf(action).most >= Math.max(1, spec.threshold);
}

/** What a creature's attacks do to a ship in a turn, on average. */
export function biteOf(creature: Character, { spec }: Vessel): number {
  if (creature.hiddenWeapons) return 0;
  const each = attacksIn(creature).map((it) => plainOdds(it.toHit ?? 0, spec.armorClass, diceIn(it), spec.threshold));
  return Math.max(0, ...each.map(({ meanDamage }) => meanDamage)) * (creature.spec.creature.multiattack?.length || 1);
}

export function canBite({ spec }: Character, foe: Unit): boolean {
  return spec.creature.actions.some((action) => canPass(action, foe));
}

function worthOn(creature: Character, action: Action, target: Unit): number {
  if (action.heal !== undefined) return target.hitPoints === 0 ? WORTH.raising : 0;
  if (target.side === creature.side) return 0;
  const isNew =
    target.kind === "character" &&
    action.conditions?.some(({ id }) => !target.conditions.some((held) => held.id === id));
  const harms = action.damage !== undefined && (target.hiddenHitPoints || canPass(action, target));
  // One on the map goes for hulls, and one aboard for people. Of equals, each picks the most hurt.
  const taste = isOnTheMap(creature) === isOnTheMap(target) ? 3 : 1;
  return taste * (2 - shareSeen(target)) * ((harms ? damageOf(action).mean : 0) + (isNew ? WORTH.condition : 0));
}

function actionChoice(battle: Battle, creature: Character, command: ActionCommand): Choice | undefined {
  if (command.do !== "attack" && command.do !== "use") return undefined;
  const action = (command.action ? actionOf(creature, command.action) : attacksIn(creature)[0]) as Action;
  if (action.requires !== undefined || (action.concentration && creature.concentrating !== null)) return undefined;
  const ids = command.do === "attack" ? [command.target] : (command.targets ?? []);
  const routine = creature.spec.creature.multiattack ?? [];
  const times = routine.flat().includes(action.id) ? routine.length : action.area ? 1 : (action.targets ?? 1);
  const worth = times * ids.reduce((sum, id) => sum + worthOn(creature, action, unitOf(battle, id)), 0);
  return {
    command,
    worth,
    reason: action.heal ? "A friend is down." : "Of all in its reach, this does the most harm.",
  };
}

/** A creature raises a fallen friend, does the most harm that it can, or goes for the nearest enemy. */
export function creatureTurn(
  rules: Pick<BattleRules<never>, "options">,
  distance: Captains["distance"],
  battle: Battle,
  creature: Character,
  why: Reasons,
): readonly Command[] {
  const onDeck = deckTurn(battle, creature, why);
  if (onDeck) return onDeck;
  const prey = battle.units.filter((unit) => isFoe(battle, creature, unit) && isOnTheMap(unit));
  const gapAt = (at: Point): number => Math.min(...prey.map((unit) => distance(at, unit.at)));
  const hunts = creature.deeds.length === 0 && creature.spec.creature.actions.length > 0;
  function choiceOf(command: ActionCommand | CharacterCommand | { do: "break-free" }): Choice | undefined {
    if (command.do === "break-free") return { command, worth: WORTH.breakingFree, reason: "It is held fast." };
    if (command.do === "embark") {
      const ship = shipOf(battle, command.target);
      if (creature.aboard !== null && isFoe(battle, creature, ship) && isUndefended(battle, ship))
        return { command, worth: WORTH.raising, reason: "Nobody is left to defend her." };
      const isAdrift = creature.aboard === null && ship.decks !== null;
      return isAdrift ? { command, worth: WORTH.raising, reason: "The fight is on her decks." } : undefined;
    }
    if (command.do !== "go") return actionChoice(battle, creature, command);
    // Any attack comes before any move.
    const gap = gapAt([command.x, command.y]);
    const closes = hunts && gap < gapAt(placeOf(battle, creature));
    return {
      command,
      worth: closes ? 0.01 / (1 + gap) : 0,
      reason: "No enemy is in reach, so it closes on the nearest.",
    };
  }
  let best: Choice | undefined;
  for (const option of rules.options(battle as never, WEIGHED)) {
    const choice = choiceOf(option as ActionCommand);
    if (choice && choice.worth > (best?.worth ?? 0)) best = choice;
  }
  if (best) why?.push(best.reason);
  return best ? [best.command] : END_TURN;
}
