import { deferred } from "../../core/deferred.ts";
import { showSize } from "../../geometry/squares.ts";
import { planBounds } from "../../plan/plan.ts";
import type { SystemEntry } from "../entry.ts";
import { RULEBOOK } from "./data/rulebook.ts";
import type { StarshipTables } from "./data/tables.ts";
import { armamentOf } from "./design/armament.ts";
import { starshipDrawn } from "./design/drawn.ts";
import { evaluateStarship } from "./design/evaluate.ts";
import { starshipProfile } from "./design/profile.ts";
import { type Starship, starshipField, starshipPlan } from "./design/ship.ts";
import { STATS } from "./design/stats.ts";

export const starship: SystemEntry<Starship, StarshipTables> = {
  id: "starship",
  name: "Starship",
  plays: "Science fiction, deck plans",
  about: "Draw a starship on the 5-foot grid: chassis, rooms, doors, stations and price.",
  rulebook: RULEBOOK,
  stats: STATS,
  headline: ["squares", "rooms", "stationCount", "totalCost"],
  bill: "totalCost",
  starter: {
    chassis: [{ x: 0, y: 0, w: 8, h: 4 }],
    stations: [
      { id: "helm", x: 6, y: 1, w: 2, h: 2 },
      { id: "engine", x: 0, y: 1, w: 2, h: 2 },
    ],
    entrances: [[3, 4, 4, 4]],
  },
  shipField: starshipField,
  evaluate: evaluateStarship,
  // The rules count no crew, so she has as many as her berths and weapons suggest.
  makeup: (ship) => ({ weapons: armamentOf(ship), complement: starshipProfile(ship).crew }),
  profile: starshipProfile,
  describe(ship): string {
    const { w, h } = planBounds(starshipPlan(ship));
    return `${showSize(w, h)} starship${ship.lowerDecks.length > 0 ? ` of ${ship.lowerDecks.length + 1} decks` : ""}`;
  },
  drawn: starshipDrawn,
  conversion: deferred(() => import("./design/conversion.ts"), "starshipConverter"),
  designSpace: null,
  battle: null,
  campaign: deferred(() => import("./campaign/rules.ts"), "campaignRules"),
};
