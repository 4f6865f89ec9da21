import { deferred } from "../../core/deferred.ts";
import { showNumber } from "../../core/wording.ts";
import { numberOn } from "../../ship/summary.ts";
import type { SystemEntry } from "../entry.ts";
import type { SeaBattle } from "./battle/state.ts";
import { RULEBOOK } from "./data/rulebook.ts";
import type { SailTables } from "./data/tables.ts";
import { seaPosts } from "./design/batteries.ts";
import { evaluateSail } from "./design/evaluate.ts";
import { armamentOf, gunsOf } from "./design/guns.ts";
import { sailProfile } from "./design/profile.ts";
import { type SailShip, sailShipField } from "./design/ship.ts";
import { STATS } from "./design/stats.ts";

export const sail: SystemEntry<SailShip, SailTables, SeaBattle> = {
  id: "sail",
  name: "Sail",
  plays: "Pirates, on the high seas",
  about: "Keep a pirate ship, refit her with guns, canvas and copper, and fight her at sea.",
  rulebook: RULEBOOK,
  stats: STATS,
  headline: ["hull", "structure", "speedKnots", "gunCount"],
  toughness: "structure",
  starter: {
    hull: 8,
    structure: 120,
    speedKnots: 9,
    capacityTons: 60,
    lengthFeet: 60,
    draftFeet: 7,
    crew: 40,
    shipwright: 12,
    supplies: 20,
    usualGun: 6,
    guns: [{ pounds: 6, count: 8 }],
  },
  shipField: sailShipField,
  evaluate: evaluateSail,
  makeup: (ship, sound) => ({
    weapons: armamentOf(ship),
    complement: numberOn(sound, "crew"),
    crewField: "crew",
    posts: seaPosts(gunsOf(ship)),
  }),
  profile: sailProfile,
  describe(ship): string {
    const guns = gunsOf(ship).length;
    return `${ship.lengthFeet ? `${showNumber(ship.lengthFeet)}-foot` : "Sailing"} ship${guns > 1 ? ` of ${guns} guns` : ""}`;
  },
  drawn: null,
  conversion: deferred(() => import("./design/conversion.ts"), "sailConverter"),
  designSpace: null,
  battle: {
    rules: deferred(() => import("./battle/rules.ts"), "seaBattle"),
    odds: deferred(() => import("./battle/odds.ts"), "seaOdds"),
    captains: deferred(() => import("./captain/captain.ts"), "appointSeaCaptains"),
    rival: "merry-widow",
    atSea: true,
  },
  campaign: deferred(() => import("./campaign/rules.ts"), "campaignRules"),
};
