import { fight } from "./battle.ts";

/** A ballista (weapon 1) and a mangonel (weapon 2), with just the crew to man both. */
export const HERON = {
  armorClass: 15,
  hitPoints: 250,
  damageThreshold: 15,
  speedFeet: 40,
  crew: 10,
  proficiency: 3,
  weapons: ["ballista", "mangonel"],
};

/** Red, at [0, 0], acts first. Blue is `feet` along the x axis. `red` and `blue` change their ships. */
export function encounter({
  red = {},
  blue = {},
  feet = 100,
  redEntry = {},
  blueEntry = {},
  others = [],
  ...scenario
} = {}) {
  return fight({
    system: "astral",
    battle: [
      { id: "red", side: "pirates", ship: { ...HERON, ...red }, at: [0, 0], initiative: 20, ...redEntry },
      { id: "blue", side: "navy", ship: { ...HERON, ...blue }, at: [feet, 0], initiative: 10, ...blueEntry },
      ...others,
    ],
    ...scenario,
  });
}

/** `count` dice that all show `face`. */
export function all(count, face) {
  return Array(count).fill(face);
}
