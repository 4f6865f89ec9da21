/** Away from a port or a planet, a ship's air goes from fresh to foul to deadly. */
import { exact } from "../core/trace.ts";
import type { Ship } from "../registry/systems.ts";
import { RULEBOOK as ARCANE } from "../systems/arcane/data/rulebook.ts";
import { RULEBOOK as ASTRAL } from "../systems/astral/data/rulebook.ts";
import { RULEBOOK as WILDSPACE } from "../systems/wildspace/data/rulebook.ts";
import { type Page, statOf } from "./page.ts";
import type { Berth } from "./state.ts";

export type AirQuality = "fresh" | "foul" | "deadly";

/** In person-days. */
export interface AirSupply {
  readonly fresh: number;
  readonly foul: number;
  /** Used each day, less what is renewed. */
  readonly breathed: number;
}

/** Undefined for a ship that does not carry its own air, or whose air is unknown. */
export function airOf(ship: Ship): AirSupply | undefined {
  const supply = (
    holds: number | null,
    days: number | undefined,
    breathers: number | null,
    foulDays = days,
  ): AirSupply | undefined =>
    holds && days && foulDays && breathers !== null
      ? { fresh: holds * days, foul: holds * foulDays, breathed: breathers }
      : undefined;
  if (ship.system === "arcane") {
    const holds = statOf(ship, "crewMax");
    return supply(
      holds,
      ARCANE.catalog(ship).numbers.get("air-days").value,
      (ship.crew ?? holds ?? 0) - (statOf(ship, "airFreshened") ?? 0),
    );
  }
  if (ship.system === "wildspace") {
    return supply(
      statOf(ship, "crewCapacity") || 1,
      WILDSPACE.catalog(ship).numbers.get("air-days").value,
      statOf(ship, "crew"),
    );
  }
  if (ship.system !== "astral") return undefined;
  const { numbers } = ASTRAL.catalog(ship);
  return supply(
    statOf(ship, "crew"),
    numbers.get("fresh-air-days").value,
    statOf(ship, "aboard"),
    numbers.get("foul-air-days").value,
  );
}

export function qualityOf({ fresh, foul }: AirSupply, used: number): AirQuality {
  return used <= fresh ? "fresh" : used <= fresh + foul ? "foul" : "deadly";
}

/** Whole days before the air is no longer fresh. Infinite if it is renewed as fast as it is breathed. */
export function freshDaysLeft({ fresh, breathed }: AirSupply, used: number): number {
  return breathed > 0 ? Math.max(0, Math.floor(exact((fresh - used) / breathed))) : Number.POSITIVE_INFINITY;
}

export function breathe(page: Page, berth: Berth): void {
  const air = airOf(berth.ship);
  if (!air || !page.state.keeps.air) return;
  const before = qualityOf(air, berth.airUsed);
  berth.airUsed = Math.max(0, exact(berth.airUsed + air.breathed));
  const now = qualityOf(air, berth.airUsed);
  if (now === before) return;
  if (air.breathed < 0)
    page.tell(berth, `The living sails have made her air ${now === "fresh" ? "fresh" : "merely foul"} again.`);
  else page.warn(berth, `Her air turns ${now}.`);
}
