/** The plans that a battle's ships fight on. */

import { supplyPlans } from "../battle/decks/plans.ts";
import type { Scenario } from "../battle/scenario.ts";
import type { Battle } from "../battle/state.ts";
import { InputError } from "../core/input-error.ts";
import { memoryOf, onceEach } from "../core/remember.ts";
import { planOf } from "../decks/ship-plan.ts";
import type { Plan } from "../plan/plan.ts";
import { ownPlanOf, profileOf } from "../registry/ships.ts";
import type { Ship } from "../registry/systems.ts";

/** Ships that look alike share one plan, and so all that has been worked out about its paths and lines of sight. */
const generated = memoryOf<Plan>(32);

/** One that is too large to be drawn has none, and everyone aboard her is within reach. */
const planIfAny = onceEach((ship: Ship): Plan | undefined => {
  try {
    return ownPlanOf(ship) ?? generated(JSON.stringify(profileOf(ship)), () => planOf(ship));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
});

/** `newcomer` gives the design of a ship that is not in the scenario. */
export function supplyDeckPlans(
  start: Battle,
  { battle }: Scenario,
  newcomer?: (id: string) => Ship | undefined,
): void {
  supplyPlans(start, (id) => {
    const ship = (battle.find((entry) => entry.id === id)?.ship as Ship | undefined) ?? newcomer?.(id);
    return ship && planIfAny(ship);
  });
}
