/** What `keelson odds --refit` does. */

import { duelOfDesigns } from "../../../analysis/even-fight.ts";
import type { Simulation } from "../../../analysis/simulation.ts";
import { simulate } from "../../../analysis/simulation.ts";
import { showTrial, TRIAL_DUELS } from "../../../analysis/trial.ts";
import { NotReady } from "../../../battle/rules.ts";
import { maxOf } from "../../../core/distribution.ts";
import { showChance, showRange } from "../../../core/wording.ts";
import type { Ship } from "../../../registry/systems.ts";
import { readOrder } from "../../../systems/sail/design/order.ts";
import { quoteRefit, supplyRange } from "../../../systems/sail/design/quote.ts";
import type { SailShip } from "../../../systems/sail/design/ship.ts";
import { print, printJson } from "../../terminal.ts";
import { allowed, asSail, type Options } from "./refitting.ts";

/** Undefined if she lacks a number that a battle needs. */
async function trialOf(before: SailShip, after: SailShip): Promise<Simulation | undefined> {
  try {
    return await simulate(duelOfDesigns(after, before), TRIAL_DUELS);
  } catch (error) {
    if (error instanceof NotReady) return undefined;
    throw error;
  }
}

export async function reportRefitOdds(
  given: Ship,
  file: string,
  options: Options & { readonly refit?: string },
): Promise<void> {
  const ship = asSail(given, file);
  const quote = allowed(quoteRefit(ship, readOrder(ship, { at: options.at, ...options.set, id: options.refit })));
  const { name, chance, days, test } = quote;
  const trial = quote.refit.repairs ? undefined : await trialOf(ship, quote.after);
  const duel = trial?.winRates.red ?? null;
  if (options.json)
    printJson({ refit: name, target: quote.target.value, chance, days, supplies: supplyRange(quote), duel });
  else
    print([
      `${name} succeeds ${showChance(chance)} of the time. The test needs ${test.needs}.`,
      `It takes ${showRange([days.min, maxOf(days)], "day")} and ${showRange(supplyRange(quote), "ton")} of supplies.`,
      ...(trial ? [showTrial(trial)] : []),
    ]);
}
