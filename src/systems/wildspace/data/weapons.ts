import type { Rows } from "./tables.ts";

// biome-ignore format: one weapon a line
export const WEAPONS: Rows<"weapons"> = [
  { id: "light-ballista", size: "light", range: 6, arc: "full", toHit: 8, damage: "2d10", damageType: "piercing", critical: 20, price: 400, stowedTons: 1, look: "ballista" },
  { id: "medium-ballista", size: "medium", range: 4, arc: "full", toHit: 6, damage: "3d10", damageType: "piercing", critical: 19, price: 600, stowedTons: 2, look: "ballista" },
  { id: "heavy-ballista", size: "heavy", range: 2, arc: "full", toHit: 4, damage: "4d10", damageType: "piercing", critical: 18, price: 800, stowedTons: 4, look: "ballista" },
  { id: "light-catapult", size: "light", range: 5, arc: "wide", toHit: 6, damage: "4d10", damageType: "bludgeoning", critical: 20, price: 500, stowedTons: 1, look: "catapult", arching: true },
  { id: "medium-catapult", size: "medium", range: 4, arc: "wide", toHit: 5, damage: "6d10", damageType: "bludgeoning", critical: 19, price: 700, stowedTons: 2, look: "catapult", arching: true },
  { id: "heavy-catapult", size: "heavy", range: 3, arc: "wide", toHit: 4, damage: "8d10", damageType: "bludgeoning", critical: 18, price: 1000, stowedTons: 4, look: "catapult", arching: true },
  { id: "light-jettison", size: "light", range: 3, arc: "face", toHit: 6, damage: "1d6", damageType: "bludgeoning", critical: 20, price: 400, stowedTons: 1, look: "jettison", antiPersonnel: true },
  { id: "medium-jettison", size: "medium", range: 2, arc: "face", toHit: 5, damage: "2d6", damageType: "bludgeoning", critical: 20, price: 600, stowedTons: 2, look: "jettison", antiPersonnel: true },
  { id: "heavy-jettison", size: "heavy", range: 1, arc: "face", toHit: 4, damage: "3d6", damageType: "bludgeoning", critical: 20, price: 800, stowedTons: 4, look: "jettison", antiPersonnel: true },
  { id: "greek-fire-projector", size: "medium", range: 1, arc: "face", toHit: 4, damage: "3d10", damageType: "fire", critical: 18, price: 1000, stowedTons: 2, look: "projector", incendiary: true, mounted: true, volatile: true },
  { id: "gnomish-sweeper", size: "medium", range: 3, arc: "full", toHit: 6, damage: "2d6", damageType: "slicing", critical: 20, price: 800, stowedTons: 2, look: "jettison", antiPersonnel: true },
  { id: "cannon", size: "medium", range: 2, arc: "face", toHit: 3, damage: "8d10", damageType: "piercing", critical: 20, price: 20000, stowedTons: 2, look: "cannon", volatile: true },
  { id: "blunt-ram", size: "light", range: 0, arc: "face", ram: "damaging", mounted: true, price: 100, look: "ram" },
  { id: "piercing-ram", size: "light", range: 0, arc: "face", ram: "damaging", mounted: true, price: 200, look: "ram" },
  { id: "grappling-ram", size: "light", range: 0, arc: "face", ram: "grappling", mounted: true, price: 100, look: "ram" },
];

export const MOUNTS: Rows<"mounts"> = [
  { id: "light", tons: 1, canBeFree: true },
  { id: "medium", tons: 1, canBeFree: true },
  { id: "heavy", tons: 2 },
];
