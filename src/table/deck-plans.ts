/** The plans that a battle's ships fight on. */
import { supplyPlans } from "../battle/decks/plans.ts";
import type { Scenario } from "../battle/scenario.ts";
import type { Battle } from "../battle/state.ts";
import { InputError } from "../core/input-error.ts";
import { planOf } from "../decks/ship-plan.ts";
import type { Plan } from "../plan/plan.ts";
import { ownPlanOf, profileOf } from "../registry/ships.ts";
import type { Ship } from "../registry/systems.ts";

const plans = new WeakMap<Ship, Plan | undefined>();

const MOST_KEPT = 32;
/** Ships that look alike share one plan, and so all that has been worked out about its paths and lines of sight. */
const generated = new Map<string, Plan>();

function sharedPlanOf(ship: Ship): Plan {
  const own = ownPlanOf(ship);
  if (own) return own;
  const looks = JSON.stringify(profileOf(ship));
  const plan = generated.get(looks) ?? planOf(ship);
  if (generated.size >= MOST_KEPT) generated.clear();
  generated.set(looks, plan);
  return plan;
}

/** One that is too large to be drawn has none, and everyone aboard her is within reach. */
function planIfAny(ship: Ship): Plan | undefined {
  try {
    if (!plans.has(ship)) plans.set(ship, sharedPlanOf(ship));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    plans.set(ship, undefined);
  }
  return plans.get(ship);
}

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
