import { grouped } from "../../../core/grouped.ts";
import { FILE, fromStat, RULING, TEXT } from "../../../core/origin.ts";
import { type Sheet, SheetWriter } from "../../../core/sheet.ts";
import { type Trace, trace } from "../../../core/trace.ts";
import { counted, showNumber, titleOf } from "../../../core/wording.ts";
import { lessLosses, noteCondition } from "../../../ship/condition-sheet.ts";
import { numberOn, showAttack } from "../../../ship/summary.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import { HULL_POINTS } from "../data/rulings.ts";
import { armamentOf, type Gun, gunName, rearm, startingGuns } from "./guns.ts";
import { addEffects, addKept, historyTable, jobName, refitOf } from "./history.ts";
import type { SailShip } from "./ship.ts";
import { isCoppered, speedOf } from "./speed.ts";
import { type SailStat, STATS } from "./stats.ts";

type Writer = SheetWriter<SailStat>;

export const OVERLOADED = "hold-overloaded";

function asBuilt(value: number | undefined): Trace {
  return trace(value, value === undefined ? "The file does not say" : "As built", FILE);
}

/** Records a stat that refits can wear down, and objects if they have taken it all. */
function aboveZero(sheet: Writer, id: SailStat, traced: Trace, zeroAllowed = false): number | null {
  const value = sheet.stat(id, traced);
  if (value !== null && (zeroAllowed ? value < 0 : value <= 0)) {
    const message = `${STATS[id].label} would be ${showNumber(value)}, which the ship cannot have.`;
    sheet.finding({
      id: "nothing-left",
      severity: "error",
      message,
      cause: [id],
      fix: { label: "Raise the starting value, or take a refit out" },
    });
  }
  return value;
}

function defense(sheet: Writer, ship: SailShip): void {
  const worn = ship.rulings[HULL_POINTS] === "hull" ? "hull" : "structure";
  const traces = {
    hull: addEffects(asBuilt(ship.hull), ship, "hullPercent", ship.hull ?? null),
    structure: asBuilt(ship.structure),
  };
  addEffects(traces[worn], ship, "hullPointsPercent", ship[worn] ?? null);
  const hull = aboveZero(sheet, "hull", traces.hull, true);
  const cover = addEffects(trace(hull, "Hull", fromStat("hull")), ship, "smallArms");
  if (cover.steps.length > 1) sheet.stat("smallArmsHull", cover, "For the crew on deck.");
  const structure = aboveZero(sheet, "structure", traces.structure);
  if (!ship.damage) return;
  const left = trace(structure, "Structure", fromStat("structure")).subtract(ship.damage, "Damage taken", FILE);
  sheet.stat("structureLeft", left.atLeast(0, "Never below 0", RULING));
}

function armament(sheet: Writer, ship: SailShip): void {
  const guns = startingGuns(ship);
  const count = trace(guns.length, "As built", FILE);
  for (const [index, job] of ship.refits.entries()) {
    const before = guns.length;
    rearm(ship, guns, job);
    if (guns.length !== before) count.add(guns.length - before, `${index + 1}. ${jobName(ship, job)}`, FILE);
  }
  sheet.stat("gunCount", count);

  const kinds = grouped(guns, (gun) =>
    JSON.stringify([gunName(gun), gun.damage, gun.hexes, gun.position, gun.untested]),
  );
  const rows = kinds.map(([, alike]) => {
    const gun = alike[0] as Gun;
    const { position, untested, damage, hexes } = gun;
    return [
      `${gunName(gun)} × ${alike.length}`,
      titleOf(position),
      untested ? "Oversized, and not yet fired" : (showAttack({ damage, hexes }) ?? ""),
    ];
  });
  sheet.table({ id: "guns", title: "Guns", columns: ["Gun", "Mounted", "Notes"], rows });
  const untested = guns.filter((gun) => gun.untested).length;
  if (untested === 0) return;
  sheet.finding({
    id: "untested-guns",
    severity: "note",
    message: `${counted(untested, "oversized gun")} must pass a Shipwright test when first fired, or break free for 2d6 Structure.`,
    cause: ["refits"],
  });
}

function stores(sheet: Writer, ship: SailShip): void {
  const capacity = aboveZero(
    sheet,
    "capacityTons",
    addEffects(asBuilt(ship.capacityTons), ship, "capacityPercent", ship.capacityTons ?? null),
    true,
  );
  const hidden = addKept(trace(0, "As built", TEXT), ship, (job) =>
    job.success && refitOf(ship, job)?.hidesCargo ? (job.tons ?? 1) : 0,
  );
  if (hidden.number) sheet.stat("hiddenTons", hidden, "Found only by Perception against the builder's Shipwright.");
  const supplies = trace(ship.supplies, "Aboard at the start", FILE);
  const aboard = aboveZero(
    sheet,
    "supplies",
    addKept(supplies, ship, ({ id, tons, supplies: used = 0 }) => (id === "load-supplies" ? tons : -used)),
    true,
  );
  if (aboard === null || capacity === null || aboard <= capacity) return;
  sheet.finding({
    id: OVERLOADED,
    severity: "error",
    message: `She has ${counted(aboard, "ton")} of supplies in a hold that takes ${showNumber(capacity)}.`,
    cause: ["supplies"],
    fix: { label: "Carry fewer supplies" },
  });
}

function spending(sheet: Writer, ship: SailShip): void {
  for (const [id, field] of [
    ["yardDays", "days"],
    ["silverSpent", "silver"],
  ] as const) {
    const total = addKept(trace(0, "At the start", FILE), ship, (job) => job[field]);
    if (total.number) sheet.stat(id, total);
  }
}

function checkLimits(sheet: Writer, ship: SailShip): void {
  for (const { id, name, limit = Number.POSITIVE_INFINITY } of RULEBOOK.catalog(ship).refits.all) {
    const times = ship.refits.filter((job) => job.id === id && job.success).length;
    if (times <= limit) continue;
    const message = `${name} is fitted ${times} times, and the most is ${limit}.`;
    sheet.finding({
      id: "refit-repeated",
      severity: "error",
      message,
      cause: ["refits"],
      fix: { label: "Take the extra out of the list" },
    });
  }
}

export function evaluateSail(ship: SailShip): Sheet {
  const sheet: Writer = new SheetWriter(STATS, ship.overrides);
  defense(sheet, ship);
  armament(sheet, ship);
  sheet.stat("speedKnots", speedOf(ship));
  sheet.stat("shiphandling", addEffects(asBuilt(ship.shiphandling ?? 0), ship, "shiphandling"));
  aboveZero(sheet, "draftFeet", addEffects(asBuilt(ship.draftFeet), ship, "draftFeet"));
  for (const id of ["lengthFeet", "shipwright"] as const) sheet.stat(id, asBuilt(ship[id]));
  sheet.stat("crew", lessLosses(asBuilt(ship.crew), ship));
  if (ship.condition?.wounded)
    sheet.stat("injured", trace(ship.condition.wounded, "Off duty until they recover", FILE));
  noteCondition(sheet, ship, () => armamentOf(ship));
  stores(sheet, ship);
  spending(sheet, ship);
  checkLimits(sheet, ship);
  sheet.table(historyTable(ship));
  if (isCoppered(ship)) sheet.trait("Copper bottom", "Weed and worm get no hold, so she never needs careening.", TEXT);
  return sheet.finish(ship);
}

/** A stat as it stands now, or null if it is unknown or not on the sheet. */
export const valueOn: (sheet: Sheet, id: SailStat) => number | null = numberOn;
