import { deferred } from "../../core/deferred.ts";
import { showNumber, titleOf } from "../../core/wording.ts";
import { numberOn } from "../../ship/summary.ts";
import type { SystemEntry } from "../entry.ts";
import type { OpenBattle } from "./battle/state.ts";
import { RULEBOOK } from "./data/rulebook.ts";
import type { AstralTables } from "./data/tables.ts";
import { evaluateAstral } from "./design/evaluate.ts";
import { astralProfile } from "./design/profile.ts";
import { type AstralShip, astralShipField } from "./design/ship.ts";
import { STATS } from "./design/stats.ts";
import { armamentOf } from "./design/weapons.ts";

export const astral: SystemEntry<AstralShip, AstralTables, OpenBattle> = {
  id: "astral",
  name: "Astral",
  plays: "5e Spelljammer, no map",
  about: "Type or import a ship's stat block, and fight her by range alone.",
  rulebook: RULEBOOK,
  stats: STATS,
  headline: ["armorClass", "hitPoints", "speedFeet", "weaponCount"],
  toughness: "hitPoints",
  starter: { armorClass: 15, hitPoints: 200, damageThreshold: 10, speedFeet: 40, crew: 8, weapons: ["ballista"] },
  shipField: astralShipField,
  evaluate: evaluateAstral,
  makeup: (ship, sound) => ({
    weapons: armamentOf(ship),
    complement: ship.crewAboard ?? numberOn(sound, "crew"),
    crewField: "crewAboard",
  }),
  profile: astralProfile,
  describe: ({ lengthFeet, size = "gargantuan" }) =>
    lengthFeet ? `${showNumber(lengthFeet)}-foot ship` : `${titleOf(size)} ship`,
  drawn: null,
  conversion: deferred(() => import("./design/conversion.ts"), "astralConverter"),
  designSpace: null,
  battle: {
    rules: deferred(() => import("./battle/rules.ts"), "astralBattle"),
    odds: deferred(() => import("./battle/odds.ts"), "astralOdds"),
    captains: deferred(() => import("./captain/captain.ts"), "appointOpenCaptains"),
    rival: "heron",
  },
  campaign: deferred(() => import("./campaign/rules.ts"), "campaignRules"),
};
