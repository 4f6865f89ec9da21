/** The legendary action that a computer player would take as another's turn ends. */
import { meanDamageOf } from "../../creature/action.ts";
import { actionOf } from "../creatures/perform.ts";
import type { UseCommand } from "../creatures/use-orders.ts";
import type { Command } from "../order.ts";
import type { BattleRules } from "../rules.ts";
import type { Battle, Character, Unit } from "../state.ts";
import { unitOf } from "../units.ts";

const CONDITION_WORTH = 8;
const CURE_WORTH = 4;

/** `plays` says whose are the computer's to take. */
export function legendaryAction(
  rules: BattleRules,
  battle: Battle,
  plays: (unit: Unit) => boolean,
): Command | undefined {
  let best: { command: Command; worth: number } | undefined;
  for (const command of rules.asides(battle) as Extract<UseCommand, { do: "legendary" }>[]) {
    const unit = unitOf(battle, command.id) as Character;
    const action = actionOf(unit, command.action);
    if (!action || action.requires !== undefined || unit.hidden || !plays(unit)) continue;
    const harm = (meanDamageOf(action) ?? 0) * (action.area ? 2 : 1) + (action.conditions ? CONDITION_WORTH : 0);
    const worth = (action.heal === undefined ? harm : CURE_WORTH) / (action.legendaryCost ?? 1);
    if (worth > (best?.worth ?? 0)) best = { command, worth };
  }
  return best?.command;
}
