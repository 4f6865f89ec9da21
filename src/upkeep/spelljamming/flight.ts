/** Every spelljammer travels by the rules of the one system that has any. */
import type { Dice } from "../../core/dice.ts";
import { type Figure, figure } from "../../core/figure.ts";
import { TEXT } from "../../core/origin.ts";
import { type Args, choiceParam, flagParam, numberParam, optional, type Param, tableParam, usually } from "../deed.ts";
import type { ShipDraft } from "../draft.ts";
import { addLeg, noDistance, plainPassage } from "../passage.ts";
import { Refused } from "../refusal.ts";
import type { Passage, Route } from "../rules.ts";

const HOURS = { unit: ["hour", "hours"] } as const;
const MINUTES = { unit: ["minute", "minutes"] } as const;

/** A form asks for it only once that planet is chosen. */
function atPlanet<Value>(planet: "from" | "onto", param: Param<Value>): Param<Value> {
  return { ...param, concerns: (_her, typed) => typed[planet] !== undefined };
}

function planetParam(label: string): Param<string | undefined> {
  return optional(
    tableParam(label, (her) => her.lent.flight.planets),
    "a dock in space",
  );
}

function weatherParam(label: string): Param<string | undefined> {
  return optional(
    tableParam(label, (her) => her.lent.flight.weather),
    "fair",
  );
}

export const FLIGHT_PARAMS = {
  millionMiles: optional(numberParam("Millions of miles in wildspace"), "none"),
  from: planetParam("Take off from a planet of size"),
  fromWeather: atPlanet("from", weatherParam("Weather at take-off")),
  helm: atPlanet("from", usually(choiceParam("The helm is", ["cold", "ready", "running"]), "cold")),
  onto: planetParam("Land on a planet of size"),
  ontoWeather: atPlanet("onto", weatherParam("Weather at landing")),
  surface: optional(choiceParam("Set down on", ["land", "water"]), "a dock, or a planet's ground"),
  adrift: flagParam("It ends in the void, where there is no air"),
};

type FlightRoute = Route & Partial<Args<typeof FLIGHT_PARAMS>>;

export const WARM_UP_DICE = "At take-off, a d8 for the warm-up, or two if the helm stood ready.";

export function warmUp({ from, helm = "cold" }: FlightRoute, dice: Dice): number {
  if (from === undefined) return 0;
  if (helm === "running") return 1;
  const first = dice.roll(1, 8, "the helm's warm-up");
  return helm === "ready" ? Math.min(first, dice.roll(1, 8, "the helm's warm-up")) : first;
}

/** With `hasAllGear`, she can set down anywhere. */
export function flightOf(her: ShipDraft, route: FlightRoute, hasAllGear: boolean): Passage {
  const { miles, millionMiles, days, from, onto, surface } = route;
  if (!miles && !millionMiles && days === undefined && !from && !onto) throw noDistance();
  if ((route.fromWeather && !from) || (route.ontoWeather && !onto))
    throw new Refused("no-planet", "Weather slows a take-off or a landing, so give the planet's size too.");
  const { flight } = her.lent;
  const { minutes } = plainPassage();
  const legs: Figure[] = [];
  function addClimb(label: string, size: string | undefined, weather: string | undefined): void {
    if (size === undefined) return;
    if (!flight.millionMilesInSpace)
      throw new Refused("no-lift", "Nothing aboard can lift her from a planet, or set her down on one.");
    const traced = flight.climb(label, size, weather);
    minutes.add(traced.number, label, TEXT);
    const isInHours = (traced.number ?? 0) % 60 === 0;
    if (isInHours) traced.divide(60, "Minutes an hour", TEXT);
    legs.push(figure({ label, ...(isInHours ? HOURS : MINUTES) }, traced));
  }

  addClimb("Take-off", from, route.fromWeather);
  addLeg(minutes, { distance: miles, aDay: flight.milesInAir, unit: "miles in atmosphere", stat: "atmosphereMiles" });
  addLeg(minutes, {
    distance: millionMiles,
    aDay: flight.millionMilesInSpace,
    unit: "million miles in wildspace",
    stat: "wildspaceMiles",
  });
  addClimb("Landing", onto, route.ontoWeather);
  const lands = onto !== undefined || surface !== undefined;
  if (lands) minutes.add(1, "Setting down", TEXT);
  return {
    legs,
    minutes,
    airless: Boolean(millionMiles) || (!miles && days !== undefined),
    endsIn: route.adrift ? "void" : "port",
    crash: lands && !hasAllGear ? flight.crashShare(surface ?? "land") : 0,
  };
}
