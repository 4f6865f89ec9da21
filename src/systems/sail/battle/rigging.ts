import type { Log } from "../../../battle/log.ts";
import { counted, showChance } from "../../../core/wording.ts";
import { riggingLeft } from "./handling.ts";
import type { SeaBattle, SeaShip } from "./state.ts";
import { tell } from "./trials.ts";

export function isDismasted({ rules }: SeaBattle, ship: SeaShip): boolean {
  return riggingLeft(rules.numbers, ship) === 0;
}

function showRigging(battle: SeaBattle, ship: SeaShip): string {
  if (isDismasted(battle, ship)) return "dismasted";
  return `at ${showChance(riggingLeft(battle.rules.numbers, ship))} of her speed`;
}

export function tearRigging(battle: SeaBattle, ship: SeaShip, steps: number, log?: Log): void {
  ship.rigging = Math.max(ship.rigging, Math.min(battle.rules.numbers["rigging-steps"], ship.rigging + steps));
  if (log)
    tell(
      battle,
      log,
      `${ship.name} loses ${counted(steps, "step")} of rigging, and is ${showRigging(battle, ship)}.`,
      ship,
    );
}
