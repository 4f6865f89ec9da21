/** The systems that a GM has not hidden. Hiding one only shortens what is offered: all that is stored or sent still opens. */
import { useMemo } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { SYSTEMS } from "../../registry/systems.ts";

type System = (typeof SYSTEMS)[number];

const useHidden = create(persist(() => ({ hidden: [] as readonly string[] }), { name: "keelson-hidden-systems" }));
addEventListener("storage", () => void useHidden.persist.rehydrate());

/** Never none, whatever was stored. */
function without(hidden: unknown): readonly System[] {
  const shown = SYSTEMS.filter(({ id }) => !(Array.isArray(hidden) && hidden.includes(id)));
  return shown.length > 0 ? shown : SYSTEMS;
}

export function hideSystems(hidden: readonly string[]): void {
  useHidden.setState({ hidden });
}

export function shownSystems(): readonly System[] {
  return without(useHidden.getState().hidden);
}

export function useShownSystems(): readonly System[] {
  const { hidden } = useHidden();
  return useMemo(() => without(hidden), [hidden]);
}

/** A test for whatever belongs to a system. */
export function useIsShown(): (thing: { readonly system: unknown }) => boolean {
  const shown = useShownSystems();
  return ({ system }) => shown.some(({ id }) => id === system);
}

/** What a GM plays with the system that a stored record names. */
export function playsOf(system: unknown): string {
  return SYSTEMS.find(({ id }) => id === system)?.plays ?? "Unknown rules";
}
