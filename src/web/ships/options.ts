import { useRecords } from "../storage/records.ts";
import { EXAMPLES } from "./examples.ts";
import { SHIP } from "./stored.ts";

/** The user's own ships, and then the examples: of these systems, or of all. */
export function useShipOptions(...systems: readonly (string | undefined)[]): { value: string; label: string }[] {
  const fits = (system: unknown): boolean => !systems.some(Boolean) || systems.includes(String(system));
  const own = (useRecords(SHIP) ?? []).filter(({ binned, summary }) => !binned && fits(summary.system));
  return [
    ...own.map(({ id, name, summary }) => ({ value: id, label: `${name}: ${summary.about}` })),
    ...EXAMPLES.filter(({ system }) => fits(system)).map(({ id, name, system }) => ({
      value: id,
      label: `${name} (${system} example)`,
    })),
  ];
}
