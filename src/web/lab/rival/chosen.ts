import { create } from "zustand";
import { persist } from "zustand/middleware";

/** The ship that every design in the Shipyard is tried against, once one is asked for. */
export const useRival = create(persist(() => ({ id: "", shown: false }), { name: "keelson-rival" }));
