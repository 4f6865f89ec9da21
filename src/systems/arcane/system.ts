import { deferred } from "../../core/deferred.ts";
import { showTonnage } from "../../ship/hull-shape.ts";
import { numberOn } from "../../ship/summary.ts";
import type { SystemEntry } from "../entry.ts";
import { RULEBOOK } from "./data/rulebook.ts";
import type { ArcaneTables } from "./data/tables.ts";
import { Design } from "./design/design.ts";
import { evaluateArcane } from "./design/evaluate.ts";
import { portionsOf } from "./design/material.ts";
import { arcaneProfile } from "./design/profile.ts";
import { ROLLS } from "./design/rolls.ts";
import { type ArcaneShip, arcaneShipField } from "./design/ship.ts";
import { STATS } from "./design/stats.ts";
import { armamentOf } from "./design/weapons.ts";

export const arcane: SystemEntry<ArcaneShip, ArcaneTables> = {
  id: "arcane",
  name: "Arcane",
  plays: "d20 Spelljammer, shipbuilding",
  about: "Build a ship from the keel up: tonnage, material, modifications, crew and price.",
  rulebook: RULEBOOK,
  stats: STATS,
  headline: ["armorClass", "hitPoints", "maneuverability", "totalCost"],
  toughness: "hitPoints",
  bill: "totalCost",
  starter: { tons: 20, material: "wood", helm: "minor" },
  rolls: ROLLS,
  shipField: arcaneShipField,
  evaluate: evaluateArcane,
  makeup: (ship, sound) => ({
    weapons: armamentOf(new Design(ship)),
    complement: ship.crew ?? numberOn(sound, "crewMax"),
    crewField: "crew",
  }),
  profile: arcaneProfile,
  describe(ship): string {
    const [{ material }] = portionsOf(ship, RULEBOOK.catalog(ship));
    return `${showTonnage(ship.tons)} ${ship.tons < 1 ? "boat" : "ship"} of ${material.name.toLowerCase()}`;
  },
  drawn: null,
  conversion: deferred(() => import("./design/conversion.ts"), "arcaneConverter"),
  designSpace: deferred(() => import("./design/design-space.ts"), "arcaneSpace"),
  battle: null,
  campaign: deferred(() => import("./campaign/rules.ts"), "campaignRules"),
};
