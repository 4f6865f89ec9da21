/** Setting out, and the planner that says beforehand what will run short. */
import type { Dice } from "../core/dice.ts";
import { counted } from "../core/wording.ts";
import { RULEBOOK } from "../systems/wildspace/data/rulebook.ts";
import { airOf, qualityOf } from "./air.ts";
import { arrive, MOST_DAYS_AT_ONCE, passDay } from "./days.ts";
import {
  type Args,
  choiceParam,
  flagParam,
  numberParam,
  optional,
  type Param,
  type Quote,
  shipDeed,
  tableParam,
  textParam,
  wholeParam,
} from "./deed.ts";
import { isDeserted, isFatallyFlawed, isWreck } from "./fitness.ts";
import { daysFigure, LONGEST_DAYS, whyNotAfloat } from "./jobs.ts";
import { Page, Refused, showMoney } from "./page.ts";
import { daysOf, isSpelljammer, type Passage, passageOf } from "./passage.ts";
import { type Berth, berthsOf, CURRENCY_OF, type Voyage } from "./state.ts";

function forFliers<Value>(param: Param<Value>): Param<Value> {
  return { ...param, concerns: isSpelljammer };
}

/** A form asks for it only once that planet is chosen. */
function atPlanet<Value>(planet: "from" | "onto", param: Param<Value>): Param<Value> {
  return { ...param, concerns: (berth, typed) => isSpelljammer(berth) && typed[planet] !== undefined };
}

function skiesOf({ ship }: Berth): ReturnType<typeof RULEBOOK.catalog> {
  return RULEBOOK.catalog(ship.system === "wildspace" ? ship : {});
}

const planetParam = (label: string): Param<string | undefined> =>
  forFliers(
    optional(
      tableParam(label, (berth) => skiesOf(berth).planets.all),
      "a dock in space",
    ),
  );
const weatherParam = (label: string): Param<string | undefined> =>
  optional(
    tableParam(label, (berth) => skiesOf(berth).weather.all),
    "fair",
  );

const PARAMS = {
  to: optional(textParam("Bound for"), "journey's end"),
  millionMiles: forFliers(optional(numberParam("Millions of miles in wildspace"), "none")),
  miles: optional(numberParam("Miles in air or at sea"), "none"),
  from: planetParam("Take off from a planet of size"),
  fromWeather: atPlanet("from", weatherParam("Weather at take-off")),
  helm: atPlanet("from", optional(choiceParam("The helm is", ["cold", "ready", "running"]), "cold")),
  onto: planetParam("Land on a planet of size"),
  ontoWeather: atPlanet("onto", weatherParam("Weather at landing")),
  surface: forFliers(optional(choiceParam("Set down on", ["land", "water"]), "land, on a planet")),
  adrift: forFliers(flagParam("It ends in the void, where there is no air")),
  days: optional(wholeParam("Days", { max: LONGEST_DAYS }), "by the distance"),
};
type Orders = Args<typeof PARAMS>;

function warmUp({ from, helm = "cold" }: Orders, dice: Dice): number {
  if (from === undefined) return 0;
  if (helm === "running") return 1;
  const first = dice.roll(1, 8, "the helm's warm-up");
  return helm === "ready" ? Math.min(first, dice.roll(1, 8, "the helm's warm-up")) : first;
}

function setOut(page: Page, berth: Berth, passage: Passage, orders: Orders, minutes: number): void {
  const days = daysOf(passage, orders, minutes).number ?? 0;
  if (days > LONGEST_DAYS) throw new Refused(`The limit is ${counted(LONGEST_DAYS, "day")} a voyage.`);
  const { to = "", adrift } = orders;
  const voyage: Voyage = {
    to: to || "journey's end",
    ends: page.state.day + days,
    airless: passage.airless,
    endsIn: adrift ? "void" : "port",
    crash: passage.crash,
  };
  const warmed = minutes > 0 ? ` The helm warms up in ${counted(minutes, "minute")}.` : "";
  page.tell(
    berth,
    `${berth.ship.name} sets out${to && ` for ${to}`}, ${days > 0 ? `to arrive on day ${voyage.ends}` : "a hop of under an hour"}.${warmed}`,
  );
  berth.voyage = voyage;
  if (days === 0) arrive(page, berth, voyage);
}

/** What is wrong before she leaves, which no day of the voyage would bring as news. */
function standingWarnings({ state }: Page, { ship, airUsed }: Berth, { airless }: Passage, trial: Page): string[] {
  const air = airless && state.keeps.air ? airOf(ship) : undefined;
  const quality = air ? qualityOf(air, airUsed) : "fresh";
  const currency = CURRENCY_OF[ship.system];
  const [held, left] = [state.purse[currency], trial.state.purse[currency]];
  return [
    isFatallyFlawed(ship) && "Her design is fatally flawed, and must be given up.",
    quality !== "fresh" && `Her air is ${quality} already.`,
    left < Math.min(0, held) && `By the time she arrives, ${showMoney(-left, currency)} will be owed.`,
  ].filter((words) => typeof words === "string");
}

/** The planner sails the voyage on a copy of the campaign, so it warns of just what would happen. */
function warningsFor(page: Page, leaving: Berth, passage: Passage, orders: Orders): string[] {
  const [{ state, seed }, { id }] = [page, leaving];
  const trial = new Page(state, seed);
  const berth = trial.state.fleet[id] as Berth;
  setOut(trial, berth, passage, orders, 0);
  const berths = berthsOf(trial.state);
  for (let day = 0; berth.voyage && day < MOST_DAYS_AT_ONCE; day++) passDay(trial, berths);
  const seen = new Set<string>();
  const onTheWay = trial.happenings
    .filter(({ warns, ship = id, text }) => warns && ship === id && !seen.has(text) && seen.add(text))
    .map(({ day, text }) => `On day ${day}, ${counted(day - state.day, "day")} out: ${text}`);
  return [...onTheWay, ...standingWarnings(page, leaving, passage, trial)];
}

export const VOYAGE = shipDeed({
  id: "voyage",
  name: "Set sail",
  about: "send a ship on a voyage; the preview warns if air or money will run out",
  whyNot(berth): string | undefined {
    const { ship, voyage } = berth;
    if (voyage) return `${ship.name} is under way until day ${voyage.ends}.`;
    if (isDeserted(ship)) return `${ship.name} has nobody aboard to sail her.`;
    return whyNotAfloat(berth) ?? (isWreck(ship) ? `${ship.name} is a wreck.` : undefined);
  },
  params: PARAMS,
  dice: "At take-off, a d8 for the warm-up, or two if the helm stood ready.",
  quote(page, berth, orders): Quote {
    const passage = passageOf(page.state, berth, orders);
    return {
      figures: [...passage.legs, daysFigure(daysOf(passage, orders), "Voyage")],
      warnings: warningsFor(page, berth, passage, orders),
    };
  },
  act: (page, berth, orders, dice) =>
    setOut(page, berth, passageOf(page.state, berth, orders), orders, warmUp(orders, dice)),
});
