import type { PackTables } from "../../../core/packs.ts";
import type { ArcaneTables } from "./tables.ts";

/** Keelson's own numbers, for what the text points to but does not hold. */
export const FILL_INS: PackTables<ArcaneTables> = {
  // The crews agree with the text's two ships: 14 for the Hammership's weapons and 78 for the Clipper's.
  weapons: [
    { id: "light-ballista", crew: 1, price: 400 },
    { id: "medium-ballista", crew: 2, price: 600 },
    { id: "heavy-ballista", crew: 4, price: 800 },
    { id: "light-catapult", crew: 1, price: 500 },
    { id: "medium-catapult", crew: 3, price: 700 },
    { id: "heavy-catapult", crew: 5, price: 1_000 },
    { id: "light-jettison", crew: 2, price: 400 },
    { id: "medium-jettison", crew: 3, price: 600 },
    { id: "heavy-jettison", crew: 4, price: 800 },
    { id: "bombard", crew: 3, price: 20_000 },
  ],
  mounts: [
    { id: "light", turretPrice: 500 },
    { id: "medium", turretPrice: 1_000 },
    { id: "heavy", turretPrice: 2_000 },
  ],
  helms: [
    { id: "minor", price: 25_000 },
    { id: "major", price: 60_000 },
    { id: "forge", tons: 700, price: 120_000 },
    { id: "lifejammer", tons: 50, price: 20_000 },
  ],
  modifications: [
    { id: "sails", price: 20 },
    { id: "topped-out", price: 30 },
    { id: "ram", price: 20 },
    { id: "improved-ram", price: 30 },
  ],
  numbers: [
    { id: "gutted-hull", value: 0.5 },
    { id: "shipwright-wage", value: 5 },
    { id: "flaw-maneuverability", value: -1 },
    { id: "flaw-armor-class", value: -2 },
    { id: "repair-price", value: 50 },
    { id: "repair-rate", value: 5 },
  ],
};
