import { ASSUMED, FILE, RULING } from "../../../core/origin.ts";
import { type Sheet, SheetWriter } from "../../../core/sheet.ts";
import { trace } from "../../../core/trace.ts";
import { noteCondition } from "../../../ship/condition-sheet.ts";
import { writeHitPointsLeft } from "../../../ship/hit-points-left.ts";
import { writeCrew } from "./crew.ts";
import { featuresOf } from "./features.ts";
import { writeRepairs } from "./repairs.ts";
import type { AstralShip, Stated } from "./ship.ts";
import { type AstralStat, STATS } from "./stats.ts";
import { armamentOf, weaponsOf, writeWeapons } from "./weapons.ts";

export const NEEDED_TO_FIGHT = ["armorClass", "hitPoints", "damageThreshold", "speedFeet", "crew"] as const;
const USUAL_PROFICIENCY = 2;

function stated(sheet: SheetWriter<AstralStat>, ship: AstralShip, id: Stated): number | null {
  const traced = ship.assumed?.includes(id)
    ? trace(ship[id], "Read from the description of the imported ship", ASSUMED)
    : trace(ship[id], ship[id] === undefined ? "The stat block does not say" : "The stat block", FILE);
  const value = sheet.stat(id, traced);
  if (value === null && NEEDED_TO_FIGHT.some((needed) => needed === id)) {
    const message = `${STATS[id].label} is unknown, and the ship cannot fight without it.`;
    const fix = { label: "Type it in from her stat block" };
    sheet.finding({ id: "number-unknown", severity: "warning", message, cause: [id], fix });
  }
  return value;
}

export function evaluateAstral(ship: AstralShip): Sheet {
  const sheet = new SheetWriter(STATS, ship.overrides);
  const weapons = weaponsOf(ship);
  const { hitPoints = null, crew = null } = Object.fromEntries(
    NEEDED_TO_FIGHT.map((id) => [id, stated(sheet, ship, id)]),
  );
  for (const id of ["cargoTons", "cost", "lengthFeet", "beamFeet"] as const) stated(sheet, ship, id);
  if (ship.berths !== undefined) stated(sheet, ship, "berths");

  const proficiency = trace(
    ship.proficiency ?? USUAL_PROFICIENCY,
    `The ${ship.seaShip ? "pilot" : "spelljammer"}'s proficiency bonus`,
    ship.proficiency === undefined ? RULING : FILE,
  );
  sheet.stat("crashBonus", proficiency);
  writeWeapons(sheet, weapons);
  writeCrew(sheet, ship, weapons, crew);
  writeHitPointsLeft(sheet, ship, hitPoints);
  writeRepairs(sheet, ship, weapons);
  noteCondition(sheet, ship, () => armamentOf(ship));
  if (ship.seaShip)
    sheet.trait("Sea ship", "She sails on water, so she has no air envelope, and needs no spelljammer.", FILE);
  for (const { name, summary, origins } of featuresOf(ship))
    sheet.trait(name, summary ?? "The GM decides what it does.", origins.summary);
  for (const { name, text } of ship.traits ?? []) sheet.trait(name, text, FILE);
  return sheet.finish(ship);
}
