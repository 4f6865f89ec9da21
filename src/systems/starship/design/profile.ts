import { FEET_A_SQUARE } from "../../../geometry/squares.ts";
import { bearingOf, planBounds } from "../../../plan/plan.ts";
import { DECK_HEIGHT_FEET } from "../../../ship/hull-shape.ts";
import type { Mount, Profile } from "../../../ship/profile.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import { type Starship, starshipPlan } from "./ship.ts";

export function starshipProfile(ship: Starship): Profile {
  const plan = starshipPlan(ship);
  const { w, h } = planBounds(plan);
  const stations = plan.decks.flatMap((deck) => deck.stations);
  const mounts = stations.flatMap(({ weapons = [], facing = "fore" }) =>
    weapons.flatMap(({ id, count }) => {
      const { name, bay } = RULEBOOK.catalog(ship).weapons.get(id);
      const look = bay === "energy" ? "projector" : "cannon";
      const bearing = bearingOf(facing);
      return Array<Mount>(count).fill({ name, look, size: "medium", bearing, turret: false });
    }),
  );
  const berths = plan.decks.flatMap(({ furniture }) => furniture).filter(({ id }) => id === "bunk" || id === "bed");
  return {
    form: "bird",
    finish: "metal",
    tons: null,
    lengthFeet: Math.max(1, w) * FEET_A_SQUARE,
    beamFeet: Math.max(1, h) * FEET_A_SQUARE,
    estimated: false,
    decks: plan.decks.length,
    deckHeightFeet: DECK_HEIGHT_FEET,
    rigging: "none",
    crew: Math.max(1, berths.length, 1 + mounts.length),
    mounts,
    marks: ["plated"],
  };
}
