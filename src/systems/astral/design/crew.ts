/** Who stands where, what they are paid, and how long they can breathe. */

import { fillInNumber, ruleNumber } from "../../../core/numbers.ts";
import { FILE, fromStat, RULING, UNKNOWN } from "../../../core/origin.ts";
import type { SheetWriter } from "../../../core/sheet.ts";
import { type Trace, trace } from "../../../core/trace.ts";
import { showNumber, titleOf } from "../../../core/wording.ts";
import { hasUnpaidHelm } from "../../../creature/company.ts";
import { crewOnDuty } from "../../../ship/condition.ts";
import { lessLosses } from "../../../ship/condition-sheet.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import type { AstralShip } from "./ship.ts";
import type { AstralStat } from "./stats.ts";
import { numberedName, type Weapon } from "./weapons.ts";

/** The captain and the spelljammer, who man no weapon. */
export const OFFICERS = 2;

type Writer = SheetWriter<AstralStat>;

function writePosts(sheet: Writer, pilot: string, weapons: readonly Weapon[], aboard: number): void {
  let free = Math.max(0, aboard - OFFICERS);
  const rows = [
    [titleOf(pilot), aboard >= 1 ? "1" : "Nobody", "Moves the ship, and crashes or rams"],
    ["Captain", aboard >= 2 ? "1" : "Nobody", "Gives the orders"],
  ];
  for (const weapon of weapons) {
    const wanted = (weapon.crew ?? 0) * weapon.count;
    if (wanted === 0) continue;
    const hands = Math.min(free, wanted);
    free -= hands;
    rows.push([
      numberedName(weapon),
      hands === wanted ? showNumber(hands) : `${hands} of ${wanted}`,
      "One action each a round",
    ]);
  }
  if (free > 0) rows.push(["On deck", showNumber(free), "Board, repel boarders and take the place of the fallen"]);
  sheet.table({ id: "posts", title: "Crew posts", columns: ["Post", "Hands", "Duty"], rows });
}

function writeAir(sheet: Writer, ship: AstralShip, standard: number | null, breathers: number | null): void {
  const { numbers } = RULEBOOK.catalog(ship);
  const fresh = fillInNumber(numbers, "fresh-air-days");
  const foul = fillInNumber(numbers, "foul-air-days");
  const shared = (days: Trace): Trace => {
    if (breathers === 0) return days.set("unlimited", "Nobody is aboard", RULING);
    if (breathers === standard && ship.crewAboard === undefined) return days;
    return days
      .multiply(standard, "The standard crew", fromStat("crew", RULING))
      .divide(breathers, "Breathing aboard", fromStat("aboard", RULING))
      .roundDown(1, "Whole days", RULING);
  };
  const freshDays = (): Trace => trace(fresh.value, "Fresh, with the standard crew", fresh.origin);
  sheet.stat("airDays", shared(freshDays()));
  sheet.stat("deadlyAirDays", shared(freshDays().add(foul.value, "Then foul", foul.origin)));
}

function writeWage(sheet: Writer, ship: AstralShip): void {
  const least = ruleNumber(RULEBOOK.catalog(ship).numbers, "wage");
  const wage = trace(least.value, "The least that a spellcaster asks", least.origin);
  if (ship.wage !== undefined) wage.set(ship.wage, "As agreed", FILE);
  if (hasUnpaidHelm(ship.company)) wage.set(0, "A player's character is at the helm", FILE);
  sheet.stat("wage", wage);
}

export function writeCrew(sheet: Writer, ship: AstralShip, weapons: readonly Weapon[], standard: number | null): void {
  const hands = trace(0, "Unarmed", RULING);
  for (const weapon of weapons) {
    if (weapon.crew !== 0)
      hands.add(weapon.crew && weapon.crew * weapon.count, numberedName(weapon), weapon.origins.crew ?? UNKNOWN);
  }
  const wanted = sheet.stat("weaponCrew", hands);

  const complement = ship.crewAboard ?? standard;
  const aboard =
    ship.crewAboard === undefined
      ? trace(standard, "The standard crew", fromStat("crew"))
      : trace(complement, "Crew aboard", FILE);
  lessLosses(aboard, ship);
  if (ship.passengers) aboard.add(ship.passengers, "Passengers and troops", FILE);
  const breathers = sheet.stat("aboard", aboard);
  if (!ship.seaShip) {
    writeAir(sheet, ship, standard, breathers);
    writeWage(sheet, ship);
  }

  if (complement === null) return;
  const crew = crewOnDuty(ship, complement);
  const pilot = ship.seaShip ? "pilot" : "spelljammer";
  writePosts(sheet, pilot, weapons, crew);
  if (!wanted || crew >= wanted + OFFICERS) return;
  sheet.finding({
    id: "weapons-short-handed",
    severity: "note",
    message: `Captain, ${pilot} and weapons take ${showNumber(wanted + OFFICERS)}, and the crew is ${showNumber(crew)}, so the last weapons fire slowly or not at all.`,
    cause: ["crew"],
  });
}
