/** Away from a port or a planet, a ship's air goes from fresh to foul to deadly. */

import { exact } from "../../core/trace.ts";
import { counted } from "../../core/wording.ts";
import type { Creature } from "../../creature/creature.ts";
import { wounded } from "../../creature/wound-changes.ts";
import { UNHURT } from "../../creature/wounds.ts";
import type { ShipFile } from "../../ship/ship-file.ts";
import type { ShipDraft } from "../draft.ts";
import { befall, befallCompany, partyAboard } from "../party.ts";
import type { DailyRule } from "../rules.ts";

type AirQuality = "fresh" | "foul" | "deadly";

export interface Air {
  /** For this many people it is fresh for `freshDays`, and then foul for `foulDays`. */
  readonly holds: number | null;
  readonly freshDays: number | undefined;
  readonly foulDays: number | undefined;
  /** Her crew and passengers, less any whose air is renewed. */
  readonly breathers: number | null;
}

export interface AirRules<Ship extends ShipFile> {
  air(her: ShipDraft<Ship>): Air;
  /** Her file without those who breathe and are not crew. */
  withoutPassengers?(ship: Ship): Ship;
}

/** In person-days. */
interface Supply {
  readonly fresh: number;
  readonly foul: number;
  readonly breathed: number;
}

/** Undefined if any part of it is unknown. */
function supplyOf(her: ShipDraft, { holds, freshDays, foulDays, breathers }: Air): Supply | undefined {
  if (!holds || !freshDays || !foulDays || breathers === null) return undefined;
  return { fresh: holds * freshDays, foul: holds * foulDays, breathed: breathers + partyAboard(her).length };
}

function qualityOf({ fresh, foul }: Supply, used: number): AirQuality {
  return used <= fresh ? "fresh" : used <= fresh + foul ? "foul" : "deadly";
}

export function airQuality(her: ShipDraft, air: Air): AirQuality {
  const supply = supplyOf(her, air);
  return supply && her.draft.keeps("air") ? qualityOf(supply, her.record.airUsed) : "fresh";
}

function isOnHerOwnAir({ record: { voyage, where } }: ShipDraft): boolean {
  return voyage ? voyage.airless : where === "void";
}

function suffocate<Ship extends ShipFile>(her: ShipDraft<Ship>, rules: AirRules<Ship>): void {
  const crewless = her.with({ crew: 0, wounded: 0 });
  her.change(rules.withoutPassengers?.(crewless) ?? crewless);
  her.ask("All who breathe her deadly air die.");
  const died = (creature: Creature): Creature => wounded(creature, { ...UNHURT, dead: true });
  befallCompany(her, ({ creature }) => died(creature));
  for (const member of partyAboard(her)) befall(her.draft, member, died(member.creature));
}

function breathe<Ship extends ShipFile>(her: ShipDraft<Ship>, rules: AirRules<Ship>): void {
  const supply = isOnHerOwnAir(her) ? supplyOf(her, rules.air(her)) : undefined;
  if (!supply) return;
  const { record } = her;
  const before = qualityOf(supply, record.airUsed);
  record.airUsed = Math.max(0, exact(record.airUsed + supply.breathed));
  const now = qualityOf(supply, record.airUsed);
  if (now === before) {
    if (now === "deadly" && (supply.breathed > 0 || her.condition.crew)) suffocate(her, rules);
  } else if (supply.breathed < 0)
    her.tell(`Her air is renewed, and is ${now === "fresh" ? "fresh" : "merely foul"} again.`);
  else if (now === "foul") her.warn("Her air turns foul.");
  // On the day that she makes port, nobody has to breathe it for long.
  else if (record.voyage?.endsIn === "port" && her.isUnderWay && record.voyage.ends <= her.today)
    her.warn("Her air turns deadly.");
  else her.ask("Her air turns deadly. Unless the GM finds her air or a port, all who breathe it die tomorrow.");
}

/** Air that would not outlast her voyage by this many days needs watching. */
const DAYS_TO_SPARE = 7;

function airOf<Ship extends ShipFile>(her: ShipDraft<Ship>, rules: AirRules<Ship>): { ample?: string; short?: string } {
  const supply = isOnHerOwnAir(her) ? supplyOf(her, rules.air(her)) : undefined;
  if (!supply) return {};
  const { airUsed, voyage } = her.record;
  const quality = qualityOf(supply, airUsed);
  if (quality !== "fresh") return { short: `The air is ${quality}` };
  if (supply.breathed <= 0) return {};
  const days = Math.floor(exact((supply.fresh - airUsed) / supply.breathed));
  const words = `Fresh air for ${counted(days, "day")}`;
  return her.today + days < (voyage?.ends ?? her.today) + DAYS_TO_SPARE ? { short: words } : { ample: words };
}

export function airRule<Ship extends ShipFile>(rules: AirRules<Ship>): DailyRule<Ship> {
  return {
    book: "air",
    subject: "air",
    passDay: (her) => breathe(her, rules),
    reading: (her) => airOf(her, rules).ample,
    concern: (her) => airOf(her, rules).short,
  };
}
