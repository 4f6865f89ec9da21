/** All that can be known of a refit before anyone rolls. */

import { boundsOf, type DiceExpression, parseDice } from "../../../core/dice-notation.ts";
import { chanceThat, type Distribution, distributionOf, mapped } from "../../../core/distribution.ts";
import { type Figure, figure } from "../../../core/figure.ts";
import type { Finding } from "../../../core/findings.ts";
import { LIMITS } from "../../../core/limits.ts";
import { ruleNumber } from "../../../core/numbers.ts";
import { fromStat, RULING } from "../../../core/origin.ts";
import type { Sheet } from "../../../core/sheet.ts";
import { exact, type Trace, trace } from "../../../core/trace.ts";
import { counted, showNumber } from "../../../core/wording.ts";
import { crewOnDuty } from "../../../ship/condition.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import type { Rule } from "../data/tables.ts";
import { evaluateSail, OVERLOADED, valueOn } from "./evaluate.ts";
import { classesAboveUsual, gunClass, gunsGivenUp, gunsOf, lightest, takeGun } from "./guns.ts";
import { jobName } from "./history.ts";
import type { RefitOrder } from "./order.ts";
import type { SailShip } from "./ship.ts";
import { chanceOf, type Test, testFor } from "./shipwright-test.ts";

export interface Refused {
  readonly code: string;
  readonly refused: string;
}

export function refusal(code: string, refused: string): Refused {
  return { code, refused };
}

export interface Quote {
  readonly refused?: undefined;
  /** With the guns to give up named, if it gives any up. */
  readonly order: RefitOrder;
  readonly refit: Rule<"refits">;
  readonly name: string;
  readonly skill: number;
  /** Skill and modifiers. */
  readonly target: Figure & { readonly value: number };
  readonly test: Test;
  /** Of passing the test and having supplies enough. */
  readonly chance: number;
  readonly days: Distribution;
  /** The supplies are these dice, times `supplyUnits`. */
  readonly supplyDice: DiceExpression;
  readonly supplyUnits: number;
  readonly aboard: number;
  readonly silver: number;
  /** The ship if it succeeds, with the least time and supplies spent. */
  readonly after: SailShip;
}

/** A penalty that has doubled this often is hopeless already, and must still fit in a file. */
const MOST_DOUBLINGS = 30;

function addGunModifiers(
  target: Trace,
  ship: SailShip,
  refit: Rule<"refits">,
  { pounds = 0, count = 1 }: RefitOrder,
): void {
  const broadside = refit.guns === "broadside";
  const size = gunClass(ship, pounds);
  const field = broadside ? "broadsideModifier" : "endModifier";
  if (size[field]) target.add(size[field], size.name, size.origins[field]);
  const already = broadside ? 0 : gunsOf(ship).filter(({ position }) => position === refit.guns).length;
  const extra = already + count - 1;
  if (extra > 0 && refit.extraGunModifier) {
    target.add(
      extra * refit.extraGunModifier,
      `${counted(extra, "gun")} after the first${broadside ? "" : " in that position"}`,
      refit.origins.extraGunModifier,
    );
  }
  if (broadside) addOversize(target, ship, pounds);
}

export function addOversize(target: Trace, ship: SailShip, pounds: number): Trace {
  const above = classesAboveUsual(ship, pounds);
  const { value, origin } = ruleNumber(RULEBOOK.catalog(ship).numbers, "oversized");
  return above > 0
    ? target.add(above * value, `${counted(above, "class", "classes")} above her usual gun`, origin)
    : target;
}

function targetOf(ship: SailShip, refit: Rule<"refits">, order: RefitOrder, skill: number): Trace {
  const target = trace(skill, "Shipwright", fromStat("shipwright"));
  const earlier = refit.doubles ? ship.refits.filter(({ id }) => id === refit.id).length : 0;
  const label = earlier > 0 ? `${refit.name}, doubled for ${counted(earlier, "earlier attempt")}` : refit.name;
  if (refit.modifier)
    target.add(
      refit.modifier * 2 ** Math.min(earlier, MOST_DOUBLINGS),
      label,
      earlier > 0 ? RULING : refit.origins.modifier,
    );
  if (refit.guns) addGunModifiers(target, ship, refit, order);
  const atSea = ruleNumber(RULEBOOK.catalog(ship).numbers, "at-sea");
  return order.at === "sea" ? target.add(atSea.value, "At sea", atSea.origin) : target;
}

function supplyUnits(
  { lengthFeet, structure }: SailShip,
  { suppliesPer }: Rule<"refits">,
  order: RefitOrder,
): number | undefined {
  if (suppliesPer === "ten-feet") return lengthFeet && Math.ceil(exact(lengthFeet / 10));
  if (suppliesPer === "five-structure") return structure && Math.ceil(exact(structure / 5));
  return { gun: order.count, ton: order.tons, job: 1 }[suppliesPer ?? "job"];
}

function whyNotAllowed(ship: SailShip, refit: Rule<"refits">, order: RefitOrder): Refused | undefined {
  const times = ship.refits.filter(({ id, success }) => id === refit.id && success).length;
  if (refit.drydock && order.at !== "drydock") return refusal("no-drydock", `${refit.name} needs a drydock.`);
  if (times >= (refit.limit ?? Number.POSITIVE_INFINITY)) {
    const often = `${refit.name} has been done ${times} times, which is the most.`;
    return refusal("already-done", times === 1 ? `She already has ${refit.name}.` : often);
  }
  if (ship.crew !== undefined && crewOnDuty(ship, ship.crew) === 0)
    return refusal("unmanned", "Nobody is on duty to do the work.");
  if (refit.repairs && !ship.damage) return refusal("no-need", "She has no damage to repair.");
  if (refit.mostTons && (order.tons ?? 0) > refit.mostTons)
    return refusal("past-limit", `${refit.name} can use at most ${refit.mostTons} tons of supplies.`);
  const guns = gunsOf(ship);
  if (guns.length + (order.count ?? 0) > LIMITS.partsPerShip)
    return refusal("past-limit", `The limit is ${showNumber(LIMITS.partsPerShip)} guns a ship.`);
  const givenUp = gunsGivenUp(ship, order.by);
  if (guns.length < givenUp) return refusal("too-few-guns", `That takes ${givenUp} guns, and she has ${guns.length}.`);
  const missing = order.remove?.find((pounds) => !takeGun(guns, pounds));
  return missing === undefined
    ? undefined
    : refusal("too-few-guns", `She has too few ${showNumber(missing)}-pounders to give up.`);
}

function whyNotBearable(before: Sheet, after: Sheet): string | undefined {
  const isOld = ({ id, cause }: Finding): boolean => {
    const stat = String(cause[0]);
    const stood = before.findings.some((other) => other.id === id && other.cause[0] === stat);
    return stood && before.stats[stat]?.value === after.stats[stat]?.value;
  };
  // Supplies that no longer fit can be put ashore, so they stop no refit.
  const error = after.findings.find((found) => found.severity === "error" && found.id !== OVERLOADED && !isOld(found));
  const overflows = (valueOn(after, "hiddenTons") ?? 0) > (valueOn(after, "capacityTons") ?? Number.POSITIVE_INFINITY);
  return error?.message ?? (overflows ? "The hidden space would be larger than the hold." : undefined);
}

export function quoteRefit(ship: SailShip, asked: RefitOrder): Quote | Refused {
  const refit = RULEBOOK.catalog(ship).refits.get(asked.id);
  const forbidden = whyNotAllowed(ship, refit, asked);
  if (forbidden) return forbidden;

  const sheet = evaluateSail(ship);
  const skill = valueOn(sheet, "shipwright");
  const stores = valueOn(sheet, "supplies");
  const capacity = valueOn(sheet, "capacityTons");
  const units = supplyUnits(ship, refit, asked);
  const supplyDice = parseDice(refit.supplies);
  const least = Math.max(0, boundsOf(supplyDice).min) * (units ?? 1);
  const unknown = (field: string): Refused =>
    refusal("unknown-number", `${refit.name} needs her ${field}, which the file does not give.`);
  if (skill === null) return unknown("shipwright");
  if (units === undefined) return unknown(refit.suppliesPer === "ten-feet" ? "lengthFeet" : "structure");
  if (stores === null && least > 0) return unknown("supplies");
  if (capacity === null && refit.silverPerTon) return unknown("capacityTons");
  const aboard = stores ?? 0;
  if (least > aboard)
    return refusal(
      "too-few-supplies",
      `${refit.name} takes at least ${counted(least, "ton")} of supplies, and she has ${showNumber(aboard)}.`,
    );

  const givenUp = gunsGivenUp(ship, asked.by);
  const order = givenUp ? { ...asked, remove: asked.remove ?? lightest(gunsOf(ship), givenUp) } : asked;
  const days = mapped(
    distributionOf(parseDice(refit.time)),
    (rolled) => Math.max(0, rolled) * (refit.timeIn === "weeks" ? 7 : 1),
  );
  const silver = exact((refit.silverPerTon ?? 0) * (capacity ?? 0));
  const after = {
    ...ship,
    refits: [...ship.refits, { ...order, success: true, days: days.min, supplies: least, silver }],
  };
  const unbearable = whyNotBearable(sheet, evaluateSail(after));
  if (unbearable) return refusal("breaks-a-rule", unbearable);

  const traced = targetOf(ship, refit, order, skill);
  const target = { ...figure({ label: "Target" }, traced), value: traced.number ?? skill };
  const test = testFor(ship, target.value, order.dc);
  const chance = chanceOf(test) * chanceThat(distributionOf(supplyDice), (rolled) => rolled * units <= aboard);
  return {
    order,
    refit,
    name: jobName(ship, order),
    skill,
    target,
    test,
    chance,
    days,
    supplyDice,
    supplyUnits: units,
    aboard,
    silver,
    after,
  };
}

/** The least and most tons that a refit can use. */
export function supplyRange({ supplyDice, supplyUnits: units }: Quote): [number, number] {
  const { min, max } = boundsOf(supplyDice);
  return [Math.max(0, min) * units, Math.max(0, max) * units];
}
