import { clamp } from "../../../core/clamp.ts";
import type { Sheet } from "../../../core/sheet.ts";
import { FACINGS, type Facing } from "../../../plan/plan.ts";
import { CUBIC_FEET_A_TON, DECK_HEIGHT_FEET } from "../../../ship/hull-shape.ts";
import { ownWeapons, packsOf } from "../../../ship/own-parts.ts";
import { gathered } from "../../../ship/ship-file.ts";
import {
  type Arm,
  type Building,
  type Converter,
  NO_HELM_FITTED,
  nearestWeapon,
  numberOn,
  type Report,
  type ShipFields,
  SUBSTANCES,
  type Summary,
} from "../../../ship/summary.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import type { Rule } from "./fitted.ts";
import { type ArcaneShip, NO_HELM } from "./ship.ts";
import { MANEUVER_LADDER } from "./stats.ts";
import { plainMaterial, summarise } from "./summary.ts";

/** Modifications that go together. */
type Fitting = readonly ({ readonly id: string } & Record<string, unknown>)[];

const MOST_ARMOR = 5;
const MOST_TRIED = 100;
const FASTEST = 100;

function has({ features }: Summary, feature: string): boolean {
  return features.some(({ id }) => id === feature);
}

/** The modifications that would make the ship most like the summary, the most wanted first. */
function fittingsFor(summary: Summary, plain: Sheet): Fitting[] {
  const { weapons, features, rigging, armorClass, substance, hitPoints } = summary;
  const rams = weapons.flatMap(({ ram, bearing }): Fitting[] => {
    const built = { id: "ram", facing: bearing === 180 ? "aft" : "fore" };
    if (ram === "grappling") return [[built, { id: "improved-ram", type: ram }]];
    return ram ? [[{ ...built, type: ram }]] : [];
  });
  // One Increased Armor is one point of 5e's Armor Class.
  const armor = Math.round(
    (armorClass ?? 0) - SUBSTANCES[substance].armorClass - Number(has(summary, "ship-of-the-line")),
  );
  const thickened = (numberOn(plain, "hitPoints") ?? 0) + 5.5 * (numberOn(plain, "hitDice") ?? 0);
  return [
    ...(rigging === "none" ? [] : [[{ id: "sails" }]]),
    ...rams,
    ...features.flatMap(({ id }) => (RULEBOOK.catalog().modifications.find(id) ? [[{ id }]] : [])),
    ...((hitPoints ?? 0) >= Math.floor(thickened) ? [[{ id: "thicken-hull" }]] : []),
    ...Array<Fitting>(clamp(armor, 0, MOST_ARMOR)).fill([{ id: "increased-armor" }]),
  ];
}

function withPrerequisites(fitted: Fitting, wanted: Fitting): Fitting {
  const { modifications } = RULEBOOK.catalog();
  const repeats = (id: string): boolean => Boolean(modifications.get(id).repeatsFreely || modifications.get(id).limit);
  const all = [...fitted, ...wanted.filter(({ id }) => repeats(id) || !fitted.some((other) => other.id === id))];
  for (const { id } of all) {
    for (const needed of modifications.get(id).requires ?? []) {
      if (!all.some((other) => other.id === needed)) all.push({ id: needed });
    }
  }
  return all;
}

function modificationsFor(summary: Summary, sheetWith: (modifications: Fitting) => Sheet): Fitting {
  let modifications: Fitting = [];
  const fit = (wanted: Fitting): void => {
    const tried = withPrerequisites(modifications, wanted);
    if (sheetWith(tried).legal) modifications = tried;
  };
  for (const fitting of fittingsFor(summary, sheetWith([])).slice(0, MOST_TRIED)) fit(fitting);
  for (const id of ["sails", "nimble", "topped-out"]) {
    const rung = MANEUVER_LADDER.indexOf(sheetWith(modifications).stats.maneuverability?.value as "poor");
    if (rung + 1 < (summary.agility ?? 0)) fit([{ id }]);
  }
  return modifications;
}

function helmFor({ helm: own, speed }: Summary, tons: number, report: Report): string {
  if (own?.id === NO_HELM_FITTED.id || (speed === 0 && !own)) return NO_HELM;
  const { helms } = RULEBOOK.catalog();
  const wanted = helms.find(own?.id ?? "");
  const helm = [...(wanted ? [wanted] : []), ...helms.all].find((each) => (each.tons ?? 0) >= tons);
  if (helm && helm !== wanted) report.assumed.push(`A ${helm.name.toLowerCase()}.`);
  return helm?.id ?? NO_HELM;
}

/** A weapon that bears neither dead ahead nor dead astern goes to its side. */
function facingAt(bearing: number): Facing | undefined {
  if (bearing % 180 === 0) return FACINGS[bearing / 90];
  return bearing < 180 ? "starboard" : "port";
}

/** A weapon with numbers of its own keeps them, and its name, in a pack. */
function armed(summary: Summary): ShipFields {
  const nearest = (arm: Arm): Rule<"weapons"> => nearestWeapon(RULEBOOK.catalog().weapons.all, arm);
  const guns = summary.weapons.filter(({ ram }) => !ram);
  const { parts, ids } = ownWeapons(
    guns.filter(({ pack }) => pack !== undefined),
    (arm) => {
      const { size, look, attack } = arm;
      return { ...nearest(arm), size, look, toHit: attack?.bonus, damage: attack?.damage, range: attack?.hexes };
    },
  );
  const turret = has(summary, "protected-turrets") ? "protected" : "standard";
  const weapons = guns.map((arm) => ({
    id: ids.get(arm) ?? nearest(arm).id,
    facing: facingAt(arm.bearing),
    turret: arm.turret ? turret : undefined,
  }));
  return { packs: packsOf(parts), weapons: gathered(weapons) };
}

function build(summary: Summary, { report, check }: Building): ShipFields {
  const { lengthFeet, beamFeet, decks, speed } = summary;
  const tons = Math.max(0.25, Math.round(summary.tons * 4) / 4);
  const fits = lengthFeet * beamFeet * decks * DECK_HEIGHT_FEET <= tons * CUBIC_FEET_A_TON;
  const hull = {
    tons,
    material: plainMaterial(summary.substance).id,
    form: summary.form,
    ...(fits && !summary.estimated && { lengthFeet, beamFeet }),
    ...(decks * 25 <= tons * 27 && { decks }),
    helm: helmFor(summary, tons, report),
    tacticalSpeed:
      speed === null ? undefined : clamp(Math.round(speed) - Number(has(summary, "streamlined")), 0, FASTEST),
  };
  const modifications = modificationsFor(summary, (tried) => check({ ...hull, modifications: tried }));
  const crew = summary.crew === null ? undefined : Math.floor(summary.crew);
  return { ...hull, ...armed(summary), crew, modifications: gathered(modifications) };
}

const usualIds = { tacticalSpeed: "speed", crewMax: "crewCapacity" };

export const arcaneConverter: Converter<ArcaneShip> = { summarise, build, usualIds };
