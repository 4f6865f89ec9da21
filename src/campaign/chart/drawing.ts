/** Making a chart, and drawing on it. */

import { LARGEST_SEED } from "../../core/dice.ts";
import { newId, oneOf, read, tryRead } from "../../core/fields.ts";
import { spelled } from "../../core/ids.ts";
import { InputError } from "../../core/input-error.ts";
import { pictureField } from "../../core/picture-name.ts";
import { counted, showNumber } from "../../core/wording.ts";
import { CHART_SHAPE, findPlace, homePort, placeNamed, surroundingsOf } from "../../upkeep/chart.ts";
import { type Chart, MOST_PLACES, type Place } from "../../upkeep/chart-state.ts";
import {
  type Args,
  campaignDeed,
  choiceParam,
  flagParam,
  numberParam,
  optional,
  type Param,
  positional,
  textParam,
  UNCHANGED,
  wholeParam,
} from "../../upkeep/deed.ts";
import type { Draft, ShipDraft } from "../../upkeep/draft.ts";
import { freeId } from "../../upkeep/enrol.ts";
import type { Named } from "../../upkeep/lent.ts";
import { Refused } from "../../upkeep/refusal.ts";
import type { CampaignState } from "../../upkeep/state.ts";
import { USUAL_REGIONS, voyageCatalog } from "../../upkeep/voyage-tables.ts";
import { skies } from "../lookup.ts";
import { blankChart, generateChart } from "./generate.ts";

const NONE = { id: "none", name: "None" };

export function chartOf({ chart }: CampaignState): Chart {
  if (!chart) throw new Refused("no-chart", "This campaign has no chart yet.");
  return chart;
}

export function withPlace(chart: Chart, place: Place): Chart {
  const index = chart.places.findIndex(({ id }) => id === place.id);
  return { ...chart, places: index < 0 ? [...chart.places, place] : chart.places.with(index, place) };
}

/** A choice among what the campaign has today, which the deed checks for itself. */
export function stateParam(label: string, among: (state: CampaignState) => readonly Named[]): Param<string> {
  return {
    ...textParam(label),
    kind: "choice",
    choices: (_her, _typed, state) => (state ? among(state).map(({ id, name }) => ({ value: id, label: name })) : []),
  };
}

export function placeParam(label: string): Param<string> {
  return stateParam(label, ({ chart }) => chart?.places ?? []);
}

export function putAt({ draft, record }: ShipDraft, place: Place): void {
  const where = surroundingsOf(chartOf(draft.state), place);
  Object.assign(record, { at: place.id, where, voyage: null, sighting: undefined }, where === "port" && { airUsed: 0 });
}

/** Ships that were in some port or other are now in the chart's first. */
function berthFleet(draft: Draft): void {
  const home = homePort(draft.state);
  for (const her of draft.ships) {
    const { at, voyage, where } = her.record;
    if (!home || at !== undefined || voyage || where !== "port") continue;
    putAt(her, home);
    her.tell(`${her.name} lies at ${home.name}.`);
  }
}

export const NEW_CHART = campaignDeed({
  id: "new-chart",
  name: "Make a new chart",
  about: "generate a star system or a sea, or start a blank chart to draw on",
  params: {
    sea: flagParam("A sea, not a star system"),
    blank: flagParam("Blank, to draw on"),
    width: {
      ...optional(numberParam("Distance from edge to edge", { min: 10, max: 1_000_000 }), "as a generated one"),
      shown: ({ blank }) => Boolean(blank),
    },
    seed: optional(wholeParam("Seed", { max: LARGEST_SEED }), "any"),
  },
  act(draft, { sea, blank, width, seed: given }, dice): void {
    if (width !== undefined && !blank) throw new InputError("Only a blank chart can be given a width.");
    const sailing = draft.ships.find(({ record }) => record.voyage?.course);
    if (sailing) throw new Refused("busy", `${sailing.name} is under way on the old chart. Bring her in first.`);
    const kind = sea ? "sea" : "space";
    const seed = given ?? dice.roll(1, 1_000_000, "the chart");
    const chart = blank ? blankChart(kind, seed, width) : generateChart(kind, seed);
    draft.state.chart = chart;
    // The old chart's places are gone, so its battles now wait on any course.
    if (draft.state.ambushes)
      draft.state.ambushes = draft.state.ambushes.map(({ day, scenario }) => ({ day, scenario }));
    draft.tell(
      `A chart of ${sea ? "a sea" : "a star system"} is unrolled, with ${counted(chart.places.length, "place")}.`,
    );
    for (const { record } of draft.ships) record.at = undefined;
    berthFleet(draft);
  },
});

export const CHART_PICTURE = campaignDeed({
  id: "chart-picture",
  name: "Change the chart's picture",
  about: "lay the chart over a picture of your own, or with none take it away",
  params: { picture: positional(optional({ label: "Picture", kind: "picture", field: pictureField() }, "none")) },
  act(draft, { picture }): void {
    draft.state.chart = { ...chartOf(draft.state), picture };
    draft.tell(picture ? "The chart is laid over a picture." : "The chart's picture is taken away.");
  },
});

function switchParam(label: string): Param<"yes" | "no" | undefined> {
  return optional(choiceParam(label, ["yes", "no"]), UNCHANGED);
}

const PLACE_PARAMS = {
  place: positional(textParam("Place")),
  name: optional(textParam("A new name"), UNCHANGED),
  x: optional(numberParam("Distance from the left edge"), UNCHANGED),
  y: optional(numberParam("Distance from the top edge"), UNCHANGED),
  size: optional(
    stateParam("Planet's size", (state) => [NONE, ...skies(state).planets]),
    UNCHANGED,
  ),
  weather: optional(
    stateParam("Planet's weather", (state) => [NONE, ...skies(state).weather]),
    UNCHANGED,
  ),
  region: optional(
    stateParam("Region", (state) => voyageCatalog(state).regions.all),
    UNCHANGED,
  ),
  port: switchParam("It has a port"),
  yard: switchParam("It has a yard"),
  hidden: switchParam("Hidden from players"),
  story: optional(textParam("The story, for a ship that lies there", 2000), UNCHANGED),
  leadsTo: optional(
    stateParam("The story leads on to", ({ chart }) => [NONE, ...(chart?.places ?? [])]),
    UNCHANGED,
  ),
};
type Drawing = Args<typeof PLACE_PARAMS>;

function newPlace(chart: Chart, { place: name, x, y }: Drawing): Place {
  if (!name || x === undefined || y === undefined) throw new InputError("A new place needs a name, an x and a y.");
  if (chart.places.length >= MOST_PLACES)
    throw new Refused("past-limit", `The limit is ${MOST_PLACES} places a chart.`);
  const id = freeId(tryRead(newId(), name).data ?? "place", (wanted) => chart.places.some((it) => it.id === wanted));
  const region = USUAL_REGIONS[chart.kind].settled;
  return { id, name, x, y, size: null, weather: null, region, port: true, yard: true, hidden: false, gluts: [] };
}

function unlessNone(
  typed: string | undefined,
  was: string | undefined,
  meant: (typed: string) => string,
): string | undefined {
  if (typed === undefined) return was;
  return typed === "" || spelled(typed, [NONE.id]) ? undefined : meant(typed);
}

function redrawn(state: CampaignState, was: Place, given: Drawing): Place {
  const { planets, weather } = skies(state);
  function chosen(field: "size" | "weather", among: readonly Named[]): string | null {
    if (given[field] === undefined) return was[field];
    const ids = [NONE, ...among].map((it) => it.id);
    const id = read(oneOf(field, ids), given[field], [field]);
    return id === NONE.id ? null : id;
  }
  const isSet = (field: "port" | "yard" | "hidden"): boolean => (given[field] ? given[field] === "yes" : was[field]);
  return {
    ...was,
    name: given.name || was.name,
    x: given.x ?? was.x,
    y: given.y ?? was.y,
    size: chosen("size", planets),
    weather: chosen("weather", weather),
    region: given.region ? read(voyageCatalog(state).regions.idField(), given.region, ["region"]) : was.region,
    port: isSet("port"),
    yard: isSet("port") && isSet("yard"),
    hidden: isSet("hidden"),
    story: unlessNone(given.story, was.story, (typed) => typed),
    leadsTo: unlessNone(given.leadsTo, was.leadsTo, (typed) => placeNamed(state, typed).id),
  };
}

function checkPlace(state: CampaignState, place: Place, given: Drawing): void {
  const { width, kind } = chartOf(state);
  const height = width * CHART_SHAPE;
  if (place.x > width || place.y > height)
    throw new InputError(`That is off the chart, which is ${showNumber(width)} across and ${showNumber(height)} down.`);
  if (kind === "sea" && place.size !== null) throw new InputError("A sea has no planets.");
  if (given.yard === "yes" && !place.port) throw new InputError("Only a port can have a yard.");
  if ((findPlace(state, place.name) ?? place).id !== place.id)
    throw new Refused("id-taken", `There is a place called ${place.name} already.`);
}

export const DRAW_PLACE = campaignDeed({
  id: "place",
  name: "Draw a place",
  about: "add a place to the chart, or change one; a new one has a port and a yard",
  params: PLACE_PARAMS,
  act(draft, given): void {
    const { state } = draft;
    const chart = chartOf(state);
    const isDrawn = given.x !== undefined || given.y !== undefined;
    const known = isDrawn ? findPlace(state, given.place) : placeNamed(state, given.place);
    const place = redrawn(state, known ?? newPlace(chart, given), given);
    checkPlace(state, place, given);
    const hadPort = homePort(state) !== undefined;
    state.chart = withPlace(chart, place);
    draft.tell(`${place.name} is ${known ? "redrawn" : "drawn"} on the chart.`);
    for (const her of draft.ships) {
      const { at, voyage } = her.record;
      if (at === place.id) putAt(her, place);
      if (voyage?.course?.place !== place.id) continue;
      const crash = place.port ? 0 : voyage.crash;
      her.record.voyage = { ...voyage, to: place.name, endsIn: surroundingsOf(chart, place), crash };
    }
    if (!hadPort) berthFleet(draft);
  },
});

export const ERASE_PLACE = campaignDeed({
  id: "erase",
  name: "Erase a place",
  about: "take a place off the chart",
  params: { place: positional(placeParam("Place")) },
  act(draft, given): void {
    const chart = chartOf(draft.state);
    const { id, name } = placeNamed(draft.state, given.place);
    const there = draft.ships.find(({ record }) => record.at === id || record.voyage?.course?.place === id);
    if (there) throw new Refused("busy", `${there.name} is at ${name}, or bound for it. Move her first.`);
    if (draft.state.ambushes?.some(({ place }) => place === id))
      throw new Refused("busy", `A battle lies in wait on the way to ${name}. Call it off first.`);
    const left = chart.places.filter((place) => place.id !== id);
    const places = left.map((place) => (place.leadsTo === id ? { ...place, leadsTo: undefined } : place));
    draft.state.chart = { ...chart, places };
    draft.tell(`${name} is erased from the chart.`);
  },
});
