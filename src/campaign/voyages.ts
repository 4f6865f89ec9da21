/** Setting out, and the planner that says beforehand what will run short. */

import { figure } from "../core/figure.ts";
import { FILE, OVERRIDE, RULING, TEXT } from "../core/origin.ts";
import { exact, Trace, trace } from "../core/trace.ts";
import { counted } from "../core/wording.ts";
import {
  numberParam,
  optional,
  type Param,
  type Params,
  positional,
  type ShipDeed,
  shipDeed,
  wholeParam,
} from "../upkeep/deed.ts";
import { ShipDraft, showMoney } from "../upkeep/draft.ts";
import { daysFigure, LONGEST_DAYS, whyNotAfloat } from "../upkeep/jobs.ts";
import { MINUTES_A_DAY, plainPassage } from "../upkeep/passage.ts";
import { type Quote, type Refusal, Refused, refusal } from "../upkeep/refusal.ts";
import type { Passage, Route } from "../upkeep/rules.ts";
import type { FleetShip, Voyage } from "../upkeep/state.ts";
import {
  atUsualPace,
  type Course,
  chartedPassage,
  chartedRoute,
  courseOf,
  distanceInWords,
  edgeNearest,
  type Orders,
} from "./chart/course.ts";
import { placeParam } from "./chart/drawing.ts";
import { ENCOUNTERS, riskFigure } from "./chart/sightings.ts";
import { MOST_DAYS_AT_ONCE, passDay, settle } from "./days.ts";
import { allRules, rulesOf } from "./lookup.ts";
import { whyOverloaded } from "./trade/hold.ts";
import { arrive, whyStopped } from "./under-way.ts";
import { wagesOwed } from "./wages.ts";

/** A voyage as it has been worked out, before any die is rolled. */
interface Plan {
  readonly orders: Orders;
  readonly passage: Passage;
  readonly course: Course | undefined;
}

const TO = optional({ ...placeParam("Bound for"), kind: "text" }, "journey's end");
const MILES = optional(numberParam("Miles in air or at sea"), "none");
const DAYS = optional(wholeParam("Days", { max: LONGEST_DAYS }), "by the distance");

function takes({ ship }: ShipDraft, name: string): boolean {
  return Object.hasOwn(rulesOf(ship).travel?.params ?? {}, name);
}

/** The settings of every system's voyages, each for the ships of those that have it. */
function systemParams(): Params {
  const all = allRules().flatMap(({ travel }) => Object.entries(travel?.params ?? {}));
  const forHers = (name: string, param: Param): Param => ({
    ...param,
    concerns: (her, typed) => takes(her, name) && (param.concerns?.(her, typed) ?? true),
  });
  return Object.fromEntries(all.map(([name, param]) => [name, forHers(name, param)]));
}

function passageOf(her: ShipDraft, orders: Orders, course: Course | undefined): Passage {
  const stray = Object.entries(systemParams()).find(([name]) => orders[name] && !takes(her, name));
  if (stray) throw new Refused("not-for-her", `Her voyages have no such setting: ${stray[1].label}.`);
  const { travel } = rulesOf(her.ship);
  if (travel) return travel.passage(her, orders);
  if (course && orders.miles) return atUsualPace(course, orders);
  if (orders.days === undefined) throw new Refused("no-speed", "Her rules give no speed. Give the days.");
  return plainPassage();
}

function planOf(her: ShipDraft, given: Orders): Plan {
  const course = courseOf(her, given);
  if (!course) return { orders: given, passage: passageOf(her, given, course), course };
  const orders = { ...chartedRoute(her, course, given), to: course.place.name };
  return { orders, passage: chartedPassage(course, passageOf(her, orders, course)), course };
}

/** The calendar counts whole days, and a part of one counts once it comes to an hour. */
function daysOf({ minutes }: Passage, { days }: Route, warmUp = 0): Trace {
  const all = Trace.from(minutes.steps);
  if (warmUp > 0) all.add(warmUp, "The helm warms up", FILE);
  all
    .roundDown(60, "Minutes, down to the hour", RULING)
    .divide(MINUTES_A_DAY, "Minutes a day", TEXT)
    .roundUp(1, "Whole days", RULING);
  return days === undefined ? all : all.set(days, "Set by the GM", OVERRIDE);
}

function setOut(her: ShipDraft, { passage, orders, course }: Plan, warmUp: number): void {
  const days = daysOf(passage, orders, warmUp).number ?? 0;
  if (days > LONGEST_DAYS) throw new Refused("past-limit", `The limit is ${counted(LONGEST_DAYS, "day")} a voyage.`);
  const { to = "", miles } = orders;
  const { airless, endsIn, crash } = passage;
  const aDay = miles && orders.days === undefined ? rulesOf(her.ship).travel?.milesADay(her) : undefined;
  const voyage: Voyage = {
    to: to || "journey's end",
    ends: her.today + days,
    adrift: false,
    miles: miles && aDay ? { left: miles, aDay } : null,
    airless,
    endsIn,
    crash,
    ...(course && { course: { from: course.from ?? edgeNearest(course), place: course.place.id, sailed: 0 } }),
  };
  const arrival = days > 0 ? `to arrive on day ${voyage.ends}` : "a hop of under an hour";
  const warmed = warmUp > 0 ? ` The helm warms up in ${counted(warmUp, "minute")}.` : "";
  const sails = course && { sails: { to, currency: her.currency, owed: wagesOwed(her) } };
  her.tell(
    `${her.name} ${her.record.voyage ? "turns aside" : "sets out"}${to && ` for ${to}`}, ${arrival}.${warmed}`,
    sails,
  );
  her.record.at = undefined;
  her.record.voyage = voyage;
  if (days === 0) arrive(her, voyage);
}

function setOutOnTrial(leaving: ShipDraft, plan: Plan): ShipDraft {
  const trial = leaving.draft.trial();
  trial.state.keeps = { ...trial.state.keeps, [ENCOUNTERS]: false };
  const her = new ShipDraft(trial, trial.state.fleet[leaving.record.id] as FleetShip);
  setOut(her, plan, 0);
  settle(her);
  return her;
}

/** The planner sails the voyage on a copy of the campaign, so it warns of just what would happen, encounters aside. */
function rehearse(leaving: ShipDraft, plan: Plan): ShipDraft {
  const her = setOutOnTrial(leaving, plan);
  const trial = her.draft;
  const { ships } = trial;
  for (let day = 0; her.isUnderWay && day < MOST_DAYS_AT_ONCE; day++) passDay(trial, ships);
  return her;
}

function warningsFor(leaving: ShipDraft, her: ShipDraft, passage: Passage): string[] {
  const { id } = her.record;
  const trial = her.draft;
  const ofHers = trial.happenings.filter(({ warns, ship = id }) => warns && ship === id);
  const onTheWay = ofHers
    .filter(({ text }, index) => ofHers.findIndex((other) => other.text === text) === index)
    .map(({ day, text }) => `On day ${day}, ${counted(day - leaving.today, "day")} out: ${text}`);
  const { currency } = her;
  const left = trial.held(currency);
  const inDebt = left < Math.min(0, leaving.draft.held(currency));
  return [
    ...onTheWay,
    ...(rulesOf(her.ship).travel?.warnings?.(leaving, passage) ?? []),
    ...(inDebt ? [`By the time she arrives, ${showMoney(-left, currency)} will be owed.`] : []),
  ];
}

function wagesOnTheWay(leaving: ShipDraft, arrived: ShipDraft): number {
  const { draft, record } = arrived;
  const paid = draft.happenings.reduce(
    (sum, { ship, money }) => sum - (ship === record.id ? (money?.amount ?? 0) : 0),
    0,
  );
  return exact(paid + wagesOwed(arrived) - wagesOwed(leaving));
}

function quoteOf(her: ShipDraft, given: Orders): Quote {
  const plan = planOf(her, given);
  const { passage, orders, course } = plan;
  const days = daysOf(passage, orders);
  const arrived = rehearse(her, plan);
  const figures = [...passage.legs, daysFigure(days, "Voyage")];
  const warnings = warningsFor(her, arrived, passage);
  if (!course) return { figures, warnings };
  const wages = trace(wagesOnTheWay(her, arrived), "Earned on the way", RULING);
  figures.push(figure({ label: "Wages", unit: her.currency }, wages));
  if (her.draft.keeps(ENCOUNTERS)) figures.push(riskFigure(her.draft.state, course, days.number ?? 0));
  return { figures, remarks: [...distanceInWords(course), ...airOnLeaving(her, plan)], warnings };
}

function airOnLeaving(leaving: ShipDraft, plan: Plan): string[] {
  const her = setOutOnTrial(leaving, plan);
  const air =
    her.draft.keeps("air") &&
    rulesOf(her.ship)
      .daily?.find(({ book }) => book === "air")
      ?.concern?.(her);
  return air ? [`${air}.`] : [];
}

function whyNotSail(her: ShipDraft): Refusal | undefined {
  const { voyage } = her.record;
  if (!voyage) return whyNotAfloat(her) ?? whyStopped(her) ?? whyOverloaded(her);
  return refusal("busy", `${her.name} is ${voyage.adrift ? "adrift" : `under way until day ${voyage.ends}`}.`);
}

export function voyageDeed(): ShipDeed {
  const dice = [...new Set(allRules().flatMap(({ travel }) => travel?.dice ?? []))].join(" ");
  return shipDeed<Params>({
    id: "voyage",
    name: "Set sail",
    about: "send a ship on a voyage; the preview warns if air or money will run out",
    whyNot: whyNotSail,
    params: { to: TO, miles: MILES, ...systemParams(), days: DAYS },
    dice: dice || undefined,
    quote: quoteOf,
    act(her, given, rolled): void {
      const plan = planOf(her, given);
      setOut(her, plan, rulesOf(her.ship).travel?.warmUp?.(plan.orders, rolled) ?? 0);
    },
  });
}

export const DIVERT = shipDeed<Params>({
  id: "divert",
  name: "Turn aside",
  about: "turn a ship that is under way on the chart towards another place",
  whyNot: (her) =>
    her.record.voyage?.course
      ? whyStopped(her)
      : refusal("not-under-way", `${her.name} is not under way on the chart.`),
  params: { to: positional(placeParam("Bound for")), days: DAYS },
  quote: quoteOf,
  act(her, given): void {
    const plan = planOf(her, given);
    if (!plan.course) throw new Refused("off-chart", "She can turn aside only for a place on the chart.");
    setOut(her, plan, 0);
  },
});
