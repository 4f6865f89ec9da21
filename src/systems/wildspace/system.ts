import { deferred } from "../../core/deferred.ts";
import { showTonnage } from "../../ship/hull-shape.ts";
import { numberOn } from "../../ship/summary.ts";
import type { SystemEntry } from "../entry.ts";
import type { HexBattle } from "./battle/state.ts";
import { RULEBOOK } from "./data/rulebook.ts";
import type { WildspaceTables } from "./data/tables.ts";
import { evaluateWildspace } from "./design/evaluate.ts";
import { wildspaceProfile } from "./design/profile.ts";
import { type WildspaceShip, wildspaceShipField } from "./design/ship.ts";
import { STATS } from "./design/stats.ts";
import { armamentOf } from "./design/weapons.ts";

export const wildspace: SystemEntry<WildspaceShip, WildspaceTables, HexBattle> = {
  id: "wildspace",
  name: "Wildspace",
  plays: "5e Spelljammer, hex map",
  about: "Build a ship from hull, helm and weapons, and fight her with arcs, rams, fire and boarding.",
  rulebook: RULEBOOK,
  stats: STATS,
  headline: ["armorClass", "hitPoints", "speed", "maneuverability"],
  toughness: "hitPoints",
  bill: "totalCost",
  starter: { tons: 20, material: "thick-wood", helm: { id: "major", slot: 3 }, weapons: ["medium-ballista"] },
  shipField: wildspaceShipField,
  evaluate: evaluateWildspace,
  makeup: (ship, sound) => ({
    weapons: armamentOf({ ship, catalog: RULEBOOK.catalog(ship) }),
    complement: numberOn(sound, "crew"),
    crewField: "crew",
  }),
  profile: wildspaceProfile,
  describe(ship): string {
    const { name } = RULEBOOK.catalog(ship).materials.get(ship.material);
    return `${showTonnage(ship.tons)} ${ship.tons < 10 ? "craft" : "ship"} of ${name.toLowerCase()}`;
  },
  drawn: null,
  conversion: deferred(() => import("./design/conversion.ts"), "wildspaceConverter"),
  designSpace: deferred(() => import("./design/design-space.ts"), "wildspaceSpace"),
  battle: {
    rules: deferred(() => import("./battle/rules.ts"), "wildspaceBattle"),
    odds: deferred(() => import("./battle/odds.ts"), "wildspaceOdds"),
    captains: deferred(() => import("./captain/captain.ts"), "appointHexCaptains"),
    rival: "cutter",
  },
  campaign: deferred(() => import("./campaign/rules.ts"), "campaignRules"),
};
