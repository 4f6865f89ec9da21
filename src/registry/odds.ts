import { astralOdds } from "../systems/astral/odds.ts";
import type { SystemOdds } from "../systems/common/lab/attack-odds.ts";
import { wildspaceOdds } from "../systems/wildspace/odds.ts";
import { battleRulesOf } from "./battles.ts";

const ODDS: Readonly<Record<string, unknown>> = { wildspace: wildspaceOdds, astral: astralOdds };

export function oddsOf(system: string): SystemOdds {
  return ODDS[battleRulesOf(system).system] as SystemOdds;
}
