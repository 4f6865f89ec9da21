import { useSyncExternalStore } from "react";

const NARROW = matchMedia("(max-width: 50rem)");

function onNarrowing(listener: () => void): () => void {
  NARROW.addEventListener("change", listener);
  return () => NARROW.removeEventListener("change", listener);
}

/** Whether the panel lies below the board, as on a phone. */
export function useNarrow(): boolean {
  return useSyncExternalStore(onNarrowing, () => NARROW.matches);
}
