import { create } from "zustand";

/** The library folder, if `keelson serve` was given one, and whatever is amiss with its files. */
export const useFolder = create<{ path?: string; problems: readonly string[] }>(() => ({ problems: [] }));
