import { LIMITS } from "../../../core/limits.ts";
import type { Rows } from "./tables.ts";

export const SIZES: Rows<"sizes"> = [
  { id: "huge", upToTons: 0.75, armorClass: -2, hitPoints: 30, maneuverability: 1, ramDice: 2 },
  { id: "gargantuan", upToTons: 5, armorClass: -4, hitPoints: 40, maneuverability: 0, ramDice: 4 },
  { id: "colossal", upToTons: 40, armorClass: -8, hitPoints: 60, maneuverability: -1, ramDice: 8 },
  { id: "titanic", upToTons: 320, armorClass: -16, hitPoints: 80, maneuverability: -2, ramDice: 16 },
  { id: "titanic-ii", upToTons: LIMITS.tons, armorClass: -32, hitPoints: 120, maneuverability: -2, ramDice: 32 },
];

export const SHIP_TYPES: Rows<"types"> = [
  { id: "fighter", fromTons: 0, upToTons: 5 },
  { id: "escape-craft", fromTons: 0, upToTons: 5 },
  { id: "shuttle", fromTons: 6, upToTons: 10 },
  { id: "coastal-craft", name: "Coastal or groundling craft", fromTons: 10, upToTons: 20 },
  { id: "privateer", name: "Privateer or trader", fromTons: 20, upToTons: 30 },
  { id: "small-warship", fromTons: 20, upToTons: 30 },
  { id: "medium-cargo-ship", fromTons: 40, upToTons: 50 },
  { id: "medium-warship", fromTons: 40, upToTons: 50 },
  { id: "large-cargo-ship", fromTons: 60, upToTons: 80 },
  { id: "large-warship", fromTons: 60, upToTons: 80 },
  { id: "fleet-flagship", fromTons: 80, upToTons: 100 },
];

export const HIDES: Rows<"hides"> = [
  { id: "tiny", perTon: 64 },
  { id: "small", perTon: 32 },
  { id: "medium", aliases: ["medium-sized"], perTon: 16 },
  { id: "large", perTon: 8 },
  { id: "huge", perTon: 4 },
  { id: "gargantuan", perTon: 2 },
  { id: "colossal", perTon: 2 },
];
