import type { SelectOption } from "../kit/Inputs.tsx";
import { playsOf, useIsShown } from "./shown-systems.ts";

/** These systems as a list to choose from. Hidden ones are left out, unless that is all of them, or one is `kept`. */
export function useSystemOptions<Id extends string>(among: readonly Id[], kept?: string): SelectOption<Id>[] {
  const isShown = useIsShown();
  const shown = among.filter((system) => system === kept || isShown({ system }));
  return (shown.length > 0 ? shown : among).map((value) => ({ value, label: playsOf(value) }));
}
