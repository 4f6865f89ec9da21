/**
 * Where a battle gets its ships' plans. Most battles never need one, and generating one is costly, so it enters the state only
 * when her decks are first fought on.
 */
import { onceEach } from "../../core/remember.ts";
import type { Plan } from "../../plan/plan.ts";
import { type Survey, surveyPlan } from "../../plan/survey.ts";
import type { Battle } from "../state.ts";

/** By a ship's id. Undefined for one that cannot be drawn. */
export type PlanSource = (ship: string) => Plan | undefined;

// Every state of one battle, and every clone of it, shares one `rules`.
const sources = new WeakMap<Battle["rules"], PlanSource>();

export function supplyPlans({ rules }: Battle, source: PlanSource): void {
  sources.set(rules, source);
}

export function planFor({ rules }: Battle, ship: string): Plan | undefined {
  return sources.get(rules)?.(ship);
}

export const surveyOf: (plan: Plan) => Survey = onceEach(surveyPlan);
