import type { Rows } from "./tables.ts";

export const WEAPONS: Rows<"weapons"> = [
  ...(["ballista", "catapult", "jettison"] as const).flatMap((look) =>
    (["light", "medium", "heavy"] as const).map((size) => ({ id: `${size}-${look}`, size, look })),
  ),
];

export const MOUNTS: Rows<"mounts"> = [
  { id: "light", tons: 1 },
  { id: "medium", tons: 2 },
  { id: "heavy", tons: 4 },
];

export const HELMS: Rows<"helms"> = [
  { id: "minor", name: "Minor helm" },
  { id: "major", name: "Major helm" },
  { id: "forge", name: "Dwarven forge", trait: "A forge drives the ship, so rigging does nothing for its handling." },
  { id: "lifejammer", trait: "The helm feeds on the life of a creature held in it." },
];
