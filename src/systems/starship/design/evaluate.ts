import { figure } from "../../../core/figure.ts";
import { byRuling, FILE, RULING } from "../../../core/origin.ts";
import { type Sheet, type SheetTable, SheetWriter } from "../../../core/sheet.ts";
import { Trace, trace } from "../../../core/trace.ts";
import { counted } from "../../../core/wording.ts";
import { showSize } from "../../../geometry/squares.ts";
import { planFindings } from "../../../plan/findings.ts";
import { deckTitle, type Station } from "../../../plan/plan.ts";
import { type Survey, type SurveyedDeck, surveyPlan } from "../../../plan/survey.ts";
import { noteCondition } from "../../../ship/condition-sheet.ts";
import { totalCount } from "../../../ship/ship-file.ts";
import { noteUnpriced } from "../../../ship/unpriced-parts.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import { DOOR_COST, RULINGS } from "../data/rulings.ts";
import { armamentOf } from "./armament.ts";
import { chassisCost, itemsOf, stationPrice, totalCost } from "./bill.ts";
import { leastEngine } from "./engine.ts";
import { type Starship, starshipPlan } from "./ship.ts";
import { missingStations, type StationRules, stationFaults, stationKind } from "./stations.ts";
import { CREDITS, STATS, type StatId } from "./stats.ts";

export function rulesOf(ship: Starship, sheet = new SheetWriter<StatId>(STATS, ship.overrides)): StationRules {
  return { catalog: RULEBOOK.catalog(ship), engine: leastEngine(ship, sheet) };
}

export function surveyStarship(ship: Starship, rules: StationRules = rulesOf(ship)): Survey {
  return surveyPlan(starshipPlan(ship), (station) => stationKind(rules, station));
}

function overDecks(survey: Survey, count: (deck: SurveyedDeck) => number, what: string): Trace {
  return survey.reduce((sum, surveyed, index) => {
    const label = survey.length > 1 ? `${what}: ${deckTitle(surveyed.deck, index)}` : what;
    return index === 0 ? sum.set(count(surveyed), label, FILE) : sum.add(count(surveyed), label, FILE);
  }, new Trace());
}

function stationTable(ship: Starship, survey: Survey, { catalog }: StationRules): SheetTable {
  const rows = survey.flatMap(({ deck, stations }, number) =>
    stations.map(({ kind, x, y, w, h }, index) => {
      const station = deck.stations[index] as Station;
      const { value, origin } = stationPrice(ship, station);
      return [
        kind.name,
        `${survey.length > 1 ? `${deckTitle(deck, number)}, ` : ""}${x}, ${y}`,
        showSize(w, h),
        counted(kind.equipment.squares, "square"),
        figure({ label: `${kind.name} price`, unit: CREDITS }, trace(value, "Installed", origin)),
        station.weapons?.map(({ id }) => catalog.weapons.get(id).name).join(", ") ?? "",
      ];
    }),
  );
  return {
    id: "stations",
    title: "Stations",
    columns: ["Station", "At", "Size", "Equipment", "Price", "Weapon"],
    rows,
  };
}

export function evaluateStarship(ship: Starship): Sheet {
  const sheet = new SheetWriter<StatId>(STATS, ship.overrides);
  const rules = rulesOf(ship, sheet);
  const survey = surveyStarship(ship, rules);
  const stations = survey.flatMap(({ deck }) => deck.stations);

  const squares = sheet.known(
    "squares",
    overDecks(survey, ({ floor }) => floor.count, "Squares of chassis"),
  );
  sheet.stat("decks", trace(survey.length, "As designed", FILE));
  sheet.stat(
    "rooms",
    overDecks(survey, ({ rooms }) => rooms.all.length, "Spaces that walls and shut doors seal off"),
  );
  sheet.stat("stationCount", trace(stations.length, "Installed", FILE));
  sheet.stat("weaponCount", trace(totalCount(stations.flatMap(({ weapons = [] }) => weapons)), "In bays", FILE));
  const total = sheet.stat("totalCost", totalCost(ship, sheet.known("chassisCost", chassisCost(ship, squares))));
  if (total === null) noteUnpriced(sheet, ship, itemsOf(ship));
  noteCondition(sheet, ship, () => armamentOf(ship));
  sheet.table(stationTable(ship, survey, rules));

  const doorCost = RULINGS.find(({ id }) => id === DOOR_COST)?.choices.find(
    ({ value }) => value === ship.rulings[DOOR_COST],
  );
  if (doorCost && survey.some(({ deck }) => deck.doors.length > 0))
    sheet.trait("Doors", `Passing a shut door costs ${doorCost.label.toLowerCase()}.`, byRuling(DOOR_COST));
  if (survey.some(({ rooms }) => rooms.all.length > 1))
    sheet.trait("Bulkheads", "Walls and shut doors hold a fire or a hull breach within its room.", RULING);

  const pathTo = (deck: number): (string | number)[] => (deck === 0 ? [] : ["lowerDecks", deck - 1]);
  const onPlan = planFindings(survey, pathTo, (deck) => stationFaults(rules, deck));
  for (const finding of [...missingStations(rules, stations), ...onPlan]) sheet.finding(finding);
  return sheet.finish(ship);
}
