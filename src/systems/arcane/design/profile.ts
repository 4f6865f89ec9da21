import { bearingOf } from "../../../plan/plan.ts";
import { type Mount, type Profile, typedSizes } from "../../../ship/profile.ts";
import { Design } from "./design.ts";
import { dimensions } from "./dimensions.ts";
import { ramsOf } from "./rams.ts";
import type { ArcaneShip } from "./ship.ts";

const MARKS = [
  ["plating", "plated"],
  ["living-ship", "living"],
  ["ghost-ship", "ghostly"],
  ["figurehead", "figurehead"],
  ["landing-land", "legs"],
] as const;

function mountsOf(design: Design): Mount[] {
  const weapons = design.ship.weapons.flatMap(({ id, count, facing, turret }) => {
    const { name, size, look = "ballista" } = design.catalog.weapons.get(id);
    return Array<Mount>(count).fill({ name, look, size, bearing: bearingOf(facing), turret: turret !== undefined });
  });
  const rams = ramsOf(design).map(
    ({ facing }): Mount => ({ name: "Ram", look: "ram", size: "light", bearing: bearingOf(facing), turret: false }),
  );
  return [...weapons, ...rams];
}

export function arcaneProfile(ship: ArcaneShip): Profile {
  const design = new Design(ship);
  return {
    form: ship.form ?? "galleon",
    finish: design.material.finish ?? "wood",
    tons: ship.tons,
    ...dimensions(design),
    ...typedSizes(ship),
    rigging: design.has("topped-out") ? "topped-out" : design.has("sails") ? "sails" : "none",
    crew: ship.crew ?? Math.max(1, Math.floor(ship.tons)),
    mounts: mountsOf(design),
    marks: MARKS.filter(([id]) => design.has(id)).map(([, mark]) => mark),
  };
}
