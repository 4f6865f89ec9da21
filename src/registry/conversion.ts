/** Moves a ship between systems: one summarises her, and the other builds from the summary. */

import { FORMAT_VERSION } from "../core/migrations.ts";
import type { Sheet } from "../core/sheet.ts";
import { memberName } from "../creature/company.ts";
import type { Square } from "../geometry/squares.ts";
import { withMountsRenamed } from "../plan/mounts.ts";
import type { Plan } from "../plan/plan.ts";
import { withGunnersMoved } from "../ship/company-posts.ts";
import { withoutCondition } from "../ship/condition.ts";
import { pairedByOrder, transferred } from "../ship/condition-transfer.ts";
import { type Arm, type Converter, numberOn, type Report, type ShipFields, type Summary } from "../ship/summary.ts";
import { conditionOf, makeupOf, withCondition } from "./condition.ts";
import { type Reading, reportChanges } from "./conversion-report.ts";
import { evaluateShip, isDrawn, profileOf, readShip } from "./ships.ts";
import { type Ship, SYSTEMS, systemOf } from "./systems.ts";

export interface Conversion extends Report {
  readonly ship: Ship;
}

function converterOf(system: Ship["system"]): Converter<Ship> {
  return systemOf(system).conversion.get();
}

/** The most hit points or Structure that a ship can lose, if its system counts them. */
export function toughnessOf(ship: Ship, sheet: Sheet = evaluateShip(ship)): number | null {
  const stat = systemOf(ship.system).toughness;
  return stat === undefined ? null : numberOn(sheet, stat);
}

function readingOf(ship: Ship, report: Report): Reading {
  const design = withoutCondition(ship);
  const { summarise, usualIds } = converterOf(ship.system);
  const sound = evaluateShip(design);
  const summary = { ...summarise(design, sound, report), crew: makeupOf(ship).complement };
  const sheet = ship.damage || ship.condition ? evaluateShip(ship) : sound;
  return { sheet, usualIds, summary, aboard: conditionOf(ship).crew, tons: profileOf(ship).tons };
}

/** Whatever numbers her own rules do not give a weapon come from the first rules that have one like it. */
function withNumbers(arm: Arm): Arm {
  const lender = SYSTEMS.map(({ conversion }) => conversion.get()).find(({ usualAttack }) => usualAttack);
  const own = Object.entries(arm.attack ?? {}).filter(([, value]) => value !== undefined);
  return arm.ram ? arm : { ...arm, attack: { ...lender?.usualAttack?.(arm), ...Object.fromEntries(own) } };
}

function built(summary: Summary, system: Ship["system"], toFight: boolean): Conversion {
  const report: Report = { lost: [], assumed: [] };
  const shipOf = (fields: ShipFields): Ship => readShip({ keelson: FORMAT_VERSION, system, ...fields });
  const check = (draft: ShipFields): Sheet => evaluateShip(shipOf(draft));
  return { ship: shipOf(converterOf(system).build(summary, { report, check, toFight })), ...report };
}

/** With as many of the weapons as the new system allows, in their order. */
function builtLegally(summary: Summary, system: Ship["system"]): Conversion {
  const withWeapons = (count: number): Conversion =>
    built({ ...summary, weapons: summary.weapons.slice(0, count) }, system, false);
  const isLegal = ({ ship }: Conversion): boolean => evaluateShip(ship).legal;
  const whole = withWeapons(summary.weapons.length);
  if (isLegal(whole) || !isLegal(withWeapons(0))) return whole;
  let fits = 0;
  let tooMany = summary.weapons.length;
  while (tooMany - fits > 1) {
    const middle = (fits + tooMany) >> 1;
    if (isLegal(withWeapons(middle))) fits = middle;
    else tooMany = middle;
  }
  return withWeapons(fits);
}

/** The plan of a ship that is designed by drawing, with all that her own rules add to it written out. */
function drawnPlanOf(ship: Ship): Plan | undefined {
  const { drawn } = systemOf(ship.system);
  if (!drawn) return undefined;
  const decks = drawn.survey(ship).map(({ deck, stations }) => ({
    ...deck,
    stations: deck.stations.map((station, index) => {
      const { facing, equipment = [] } = stations[index] ?? {};
      return { ...station, facing, equipment: equipment.map(([x, y]): Square => [x - station.x, y - station.y]) };
    }),
  }));
  return { doorCost: drawn.doorCost(ship), decks };
}

/** The new design as the old ship: with her name, notes, picture, company, condition and plan. */
function asHerself(design: Ship, original: Ship, toFight: boolean, report: Report): Ship {
  const from = makeupOf(original);
  const to = makeupOf(design);
  const pairing = pairedByOrder(from, to);
  const worn = withCondition(design, transferred(conditionOf(original), from, to, pairing));
  const { company } = withGunnersMoved(original, pairing, from.posts);
  for (const [index, member] of (original.company?.members ?? []).entries())
    if (member.post && !company?.members?.[index]?.post)
      report.lost.push(`${memberName(member)}'s post, with its weapon.`);
  const drawing = isDrawn(design) ? undefined : (original.plan ?? (toFight ? drawnPlanOf(original) : undefined));
  if (original.plan && !drawing) report.lost.push("Her deck plan.");
  else if (isDrawn(original) && !drawing) report.lost.push("Her rooms, doors and stations.");
  const plan = drawing && withMountsRenamed(drawing, profileOf(original), profileOf(design));
  const { name, notes, picture } = original;
  return readShip({ ...worn, name, notes, picture, company, plan });
}

function converted(original: Ship, system: Ship["system"], toFight: boolean): Conversion {
  const report: Report = { lost: [], assumed: [] };
  if (original.system === system) return { ship: original, ...report };
  const before = readingOf(original, report);
  // A plan that is kept holds her to the size that it was drawn at.
  const estimated = before.summary.estimated && !original.plan;
  const summary = { ...before.summary, estimated, weapons: before.summary.weapons.map(withNumbers) };
  const { ship: design, lost, assumed } = toFight ? built(summary, system, true) : builtLegally(summary, system);
  const ship = asHerself(design, original, toFight, report);
  reportChanges(before, readingOf(ship, { lost: [], assumed: [] }), report);
  const packs = (original.packs ?? []).map(
    ({ name }) => `The house rules of "${name}", beyond what they give this ship.`,
  );
  return { ship, lost: [...report.lost, ...lost, ...packs], assumed: [...report.assumed, ...assumed] };
}

/** A legal ship of another system. The report names any weapons and crew that it has no room for. */
export function convertShip(original: Ship, system: Ship["system"]): Conversion {
  return converted(original, system, false);
}

/** The ship as she fights under another system's rules: with all her crew and weapons, whatever its yards would build. */
export function convertToFight(original: Ship, system: Ship["system"]): Conversion {
  return converted(original, system, true);
}
