import type { SelectOption } from "../kit/Inputs.tsx";
import { useUnbinned } from "../storage/records.ts";
import { EXAMPLES, type Example } from "./examples.ts";
import { playsOf, useIsShown } from "./shown-systems.ts";
import { SHIP } from "./stored.ts";

export function exampleOption({ id, name, system }: Example): SelectOption {
  return { value: id, label: name, group: `Examples: ${playsOf(system)}` };
}

/** The user's own ships, and then the examples: of these systems, or of all. Hidden examples come only if no others fit. */
export function useShipOptions(...systems: readonly (string | undefined)[]): SelectOption[] {
  const fits = (system: unknown): boolean => !systems.some(Boolean) || systems.includes(String(system));
  const own = useUnbinned(SHIP).filter(({ summary }) => fits(summary.system));
  const examples = EXAMPLES.filter(({ system }) => fits(system));
  const shown = examples.filter(useIsShown());
  return [
    ...own.map(({ id, name, summary }) => ({ value: id, label: `${name}: ${summary.about}` })),
    ...(shown.length > 0 ? shown : examples).map(exampleOption),
  ];
}
