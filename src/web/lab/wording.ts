import type { Rate } from "../../analysis/summary.ts";
import { showTenths } from "../../core/wording.ts";
import { type Ship, systemOf } from "../../registry/systems.ts";

export function showInterval({ low, high }: Rate): string {
  return `${showTenths(100 * low)} to ${showTenths(100 * high)}%`;
}

/** Says which of these ships fight as converted copies, if any do. */
export function conversionNote(ships: readonly Ship[], system: string): string | undefined {
  const names = new Set(ships.filter((ship) => ship.system !== system).map(({ name }) => name));
  if (names.size === 0) return undefined;
  return `${[...names].join(" and ")} ${names.size > 1 ? "are" : "is"} converted for this, to ${systemOf(system).plays}.`;
}
