import { titleOf } from "../core/wording.ts";
import type { UnitEntry } from "./scenario.ts";
import type { Unit } from "./state.ts";

/** The same text as an object's key, which is compared by its address. A battle compares ids and sides without end. */
export function interned(text: string): string {
  return Object.keys({ [text]: true })[0] as string;
}

/**
 * A copy that shares its hidden class with every other of the same fields. Each that a spread makes may have its own, and
 * then every new scenario sends the simulator's compiled code back to the start.
 */
export function inCommonShape<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value)) as Value;
}

/** The part of the first state that ships and creatures share. */
export function unitFields(entry: UnitEntry, hitPoints: number): Omit<Unit, "kind" | "spec" | "posts"> {
  const { id, name = titleOf(id), side = id, at = [0, 0], initiative = null, hidden = [] } = entry;
  return {
    id: interned(id),
    name,
    side: interned(side),
    status: hitPoints > 0 ? "fighting" : "wrecked",
    at: [at[0], at[1]],
    hitPoints,
    initiative,
    hidden: hidden.includes("ship"),
    hiddenHitPoints: hidden.includes("hit-points"),
    hiddenWeapons: hidden.includes("weapons"),
    lastTurn: 0,
  };
}
