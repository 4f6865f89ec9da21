import { FORM_TRAITS } from "../../../ship/hull-forms.ts";
import { DECK_HEIGHT_FEET } from "../../../ship/hull-shape.ts";
import { type Mount, type Profile, typedSizes, type WeaponLook } from "../../../ship/profile.ts";
import { oneByOne } from "../../../ship/ship-file.ts";
import type { AstralShip } from "./ship.ts";
import { LEAST_SHOT_FEET, meanDamage, type Weapon, weaponsOf } from "./weapons.ts";

/** Any weapon here bears on any target, so they are simply spread about the deck. */
const BEARINGS = [0, 90, 270, 180];

function likelyLook({ kind, range = 0, minimumRange }: Weapon): WeaponLook {
  if (kind === "ram" || range < LEAST_SHOT_FEET) return "ram";
  return minimumRange ? "catapult" : "ballista";
}

function mountOf(weapon: Weapon, index: number): Mount {
  const mean = meanDamage(weapon) ?? 0;
  const look = weapon.look ?? likelyLook(weapon);
  const bearing = look === "ram" ? 0 : (BEARINGS[index % BEARINGS.length] ?? 0);
  return { name: weapon.name, look, size: mean > 25 && look !== "ram" ? "heavy" : "medium", bearing, turret: false };
}

/** A galleon of 250 hit points comes out 110 feet long, as is usual. */
function likelyLength({ hitPoints = 250, beamFeet }: AstralShip, slenderness: number): number {
  const feet = beamFeet ? beamFeet * slenderness : Math.min(400, 3.5 * Math.sqrt(hitPoints * slenderness));
  return Math.max(10, 5 * Math.round(feet / 5));
}

export function astralProfile(ship: AstralShip): Profile {
  const form = ship.form ?? "galleon";
  const { slenderness, sails } = FORM_TRAITS[form];
  const lengthFeet = Number(ship.overrides?.lengthFeet ?? ship.lengthFeet ?? likelyLength(ship, slenderness));
  const usualBeam = Math.max(5, 5 * Math.round(lengthFeet / slenderness / 5));
  const beamFeet = Number(ship.overrides?.beamFeet ?? ship.beamFeet ?? usualBeam);
  return {
    form,
    finish: ship.finish ?? "wood",
    tons: null,
    lengthFeet,
    beamFeet,
    ...typedSizes(ship),
    decks: lengthFeet < 45 || beamFeet < 15 ? 1 : lengthFeet < 125 ? 2 : 3,
    deckHeightFeet: DECK_HEIGHT_FEET,
    rigging: sails ? "sails" : "none",
    crew: ship.crew ?? 1,
    mounts: oneByOne(weaponsOf(ship)).map(mountOf),
    ...(ship.seaShip && { steering: "wheel" }),
    allRound: true,
    marks: [],
  };
}
