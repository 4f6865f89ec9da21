/** A ship's weapons, as a plan shows them. */

import { grouped } from "../core/grouped.ts";
import type { Rect } from "../geometry/squares.ts";
import type { Mount, Profile } from "../ship/profile.ts";
import type { PlacedWeapon, Plan } from "./plan.ts";

type Mounted = Omit<Mount, "turret"> & { readonly turret?: boolean };

/** Clockwise from the bow, by eighths of a turn. */
// biome-ignore format: a short list
const POINTS = [
  "forward", "on the starboard bow", "to starboard", "on the starboard quarter",
  "aft", "on the port quarter", "to port", "on the port bow",
] as const;
/** A deck with fewer squares than this for each weapon has no room for broad ones. */
const ROOMY_SQUARES = 12;

/** A weapon on the plan stands for any of the ship's that has the same key. */
export function mountKey({ name, look, size, bearing, turret = false }: Mounted): string {
  return JSON.stringify([name, look, size, bearing % 360, turret]);
}

export function directionOf(bearing: number): string {
  return POINTS[Math.round(bearing / 45) % POINTS.length] as string;
}

/** "Heavy catapult in a turret to port". */
export function mountTitle({ name, bearing, turret }: Mounted): string {
  return `${name}${turret ? " in a turret" : ""} ${directionOf(bearing)}`;
}

/** How many squares each way a weapon covers, on a plan of `squares` that holds `weapons` in all. */
export function footprintOf({ size, look }: Mounted, squares: number, weapons: number): 1 | 2 {
  return size === "heavy" && look !== "cannon" && look !== "ram" && squares > ROOMY_SQUARES * weapons ? 2 : 1;
}

/** Her weapons as a plan should show them. Those that bear all round may stand any way that the plan has them. */
export function mountsFor({ decks }: Plan, { mounts, allRound }: Profile): readonly Mount[] {
  if (!allRound) return mounts;
  const drawn = new Map(
    grouped(
      decks.flatMap(({ weapons }) => weapons),
      ({ name }) => name,
    ),
  );
  return mounts.map((mount) => {
    const weapon = drawn.get(mount.name)?.shift();
    return weapon ? { ...mount, size: weapon.size, bearing: weapon.bearing, turret: weapon.turret ?? false } : mount;
  });
}

/** The plan of a converted ship. Each weapon stays where it stands, as what the new rules make of it. */
export function withMountsRenamed(plan: Plan, before: Profile, after: Profile): Plan {
  const pairs = [true, false].flatMap((isRam) => {
    const isOfKind = ({ look }: Mount): boolean => (look === "ram") === isRam;
    const now = after.mounts.filter(isOfKind);
    return mountsFor(plan, before)
      .filter(isOfKind)
      .map((was, index) => ({ was, now: now[index] }));
  });
  const waiting = new Map(grouped(pairs, ({ was }) => mountKey(was)));
  const decks = plan.decks.map((deck) => {
    const weapons = deck.weapons.flatMap((weapon) => {
      const pair = waiting.get(mountKey(weapon))?.shift();
      if (!pair?.now) return pair ? [] : weapon;
      const { name, look, size, bearing, turret } = pair.now;
      return { ...weapon, name, look, ...(!after.allRound && { size, bearing, turret: turret || undefined }) };
    });
    return { ...deck, weapons };
  });
  return { ...plan, decks };
}

export function placedWeapon({ name, look, size, bearing, turret }: Mount, { x, y, w, h }: Rect): PlacedWeapon {
  return { name, look, size, x, y, w, h, bearing, ...(turret && { turret }) };
}
