/** The price and time of building, changing and repairing a ship, in whichever system. */
import { FILL_IN, fromStat, RULING, UNKNOWN } from "../core/origin.ts";
import { Trace, trace } from "../core/trace.ts";
import { toughnessOf } from "../registry/conversion.ts";
import { profileOf } from "../registry/ships.ts";
import { type Ship, systemOf } from "../registry/systems.ts";
import { changeBill } from "../systems/starship/bill.ts";
import { sheetOf, statOf } from "./page.ts";

export interface Estimate {
  readonly cost: Trace;
  readonly days: Trace;
}

/** Keelson's own figures, where a system has none. The GM can give any job another price and time. */
const HIT_POINTS_BUILT_A_DAY = 10;
const SQUARES_BUILT_A_DAY = 4;
const REFUND_SHARE = 0.5;
const STARSHIP_REPAIRS = { creditsAPoint: 10, pointsADay: 10 };

/** A stat's steps, to carry on from. */
export function continued(ship: Ship, stat: string | undefined): Trace {
  const shown = stat === undefined ? undefined : sheetOf(ship).stats[stat];
  return shown ? Trace.from(shown.steps) : trace(null, "The rules give none", UNKNOWN);
}

function priceStat({ system }: Ship): string {
  return systemOf(system).bill ?? "cost";
}

function buildingDays(ship: Ship): Trace {
  if (ship.system === "arcane") return continued(ship, "buildDays");
  const days =
    ship.system === "starship"
      ? trace(statOf(ship, "squares"), "Squares", fromStat("squares")).divide(
          SQUARES_BUILT_A_DAY,
          "Built a day",
          FILL_IN,
        )
      : trace(toughnessOf(ship, sheetOf(ship)), "Hit points or Structure", RULING).divide(
          HIT_POINTS_BUILT_A_DAY,
          "Built a day",
          FILL_IN,
        );
  return days.roundUp(1, "Whole days", RULING);
}

export function building(ship: Ship): Estimate {
  return { cost: continued(ship, priceStat(ship)), days: buildingDays(ship) };
}

/** Each line of the bill that is new is paid for, and each that goes is half refunded. */
function billForDifference(before: Ship, after: Ship): Trace {
  const [was, is] = [before, after].map((ship) => continued(ship, priceStat(ship)));
  const bill = trace(0, "Alterations", RULING);
  if (!was || !is || was.number === null || is.number === null)
    return bill.add(null, "The rules give her no price", UNKNOWN);
  const lines = ({ steps }: Trace): Map<string, number> => {
    const sums = new Map<string, number>();
    for (const { label, amount, mark } of steps) {
      const item = label.split(/:| × /)[0] ?? label;
      if (!mark && item !== "Shipwright") sums.set(item, (sums.get(item) ?? 0) + Number(amount));
    }
    return sums;
  };
  const [old, now] = [lines(was), lines(is)];
  const newHull = profileOf(before).finish !== profileOf(after).finish;
  for (const item of new Set([...now.keys(), ...old.keys()])) {
    const [had, has] = [old.get(item) ?? 0, now.get(item) ?? 0];
    const kept = item === "Hull" && newHull ? 0 : Math.min(had, has);
    if (has > kept) bill.add(has - kept, item, RULING);
    if (had > kept) bill.subtract((had - kept) * REFUND_SHARE, `${item}: half back for what is taken out`, FILL_IN);
  }
  return bill;
}

/** A change takes the share of the building time that its price is of the whole. */
export function changing(before: Ship, after: Ship): Estimate {
  const cost =
    before.system === "starship" && after.system === "starship"
      ? Trace.from(changeBill(before, after).steps)
      : billForDifference(before, after);
  const work = cost.steps.reduce((sum, { amount }) => sum + Math.abs(Number(amount)), 0);
  const whole = statOf(after, priceStat(after));
  const days = buildingDays(after);
  if (whole) days.multiply(Math.min(1, work / whole), "The share of her price that changes", FILL_IN);
  return { cost, days: days.roundUp(1, "Whole days", RULING).atLeast(1, "At least a day", FILL_IN) };
}

export function repairing(ship: Ship): Estimate {
  if (ship.system !== "starship") return { cost: continued(ship, "repairCost"), days: continued(ship, "repairDays") };
  const lost = (): Trace => trace(ship.damage ?? 0, "Damage taken", RULING);
  return {
    cost: lost().multiply(STARSHIP_REPAIRS.creditsAPoint, "Credits a point", FILL_IN),
    days: lost().divide(STARSHIP_REPAIRS.pointsADay, "Mended a day", FILL_IN).roundUp(1, "Whole days", RULING),
  };
}
