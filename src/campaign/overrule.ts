/** Whatever the GM sets by hand about a ship. */

import { spelled, unknownWord } from "../core/ids.ts";
import { InputError } from "../core/input-error.ts";
import { showNumber } from "../core/wording.ts";
import { type Person, peopleOf } from "../creature/company-wounds.ts";
import type { Creature } from "../creature/creature.ts";
import { UNHURT, withWounds } from "../creature/wounds.ts";
import { FIERCEST_FIRE } from "../ship/condition-fields.ts";
import { nearestPlace, placeNamed, positionOf } from "../upkeep/chart.ts";
import {
  type Args,
  choiceParam,
  moneyParam,
  numberParam,
  optional,
  shipDeed,
  tableParam,
  UNCHANGED,
  wholeParam,
} from "../upkeep/deed.ts";
import type { ShipDraft } from "../upkeep/draft.ts";
import { befallCompany } from "../upkeep/party.ts";
import { Refused } from "../upkeep/refusal.ts";
import { placeParam, putAt } from "./chart/drawing.ts";
import { withCrew } from "./crew.ts";
import { SHIP_PARAM } from "./fleet.ts";
import { finishJob } from "./job-end.ts";
import { payOff } from "./wages.ts";

const BY_THE_GM = { restores: "gm" } as const;

function deadOf({ ship }: ShipDraft): Person[] {
  return peopleOf(ship.company).filter(({ creature }) => creature.dead);
}

const PARAMS = {
  damage: optional(wholeParam("Damage taken"), UNCHANGED),
  crew: optional(wholeParam("Crew aboard"), UNCHANGED),
  wounded: optional(wholeParam("Of those, wounded", { max: 10_000_000 }), UNCHANGED),
  fire: optional(wholeParam("Level of a fire aboard", { max: FIERCEST_FIRE }), UNCHANGED),
  air: optional(numberParam("Person-days of air used"), UNCHANGED),
  exhaustion: optional(wholeParam("Exhaustion of a lifejammer's captive", { max: 5 }), UNCHANGED),
  wages: optional(moneyParam("Wages a month"), UNCHANGED),
  where: optional(choiceParam("Where she is", ["port", "void"]), UNCHANGED),
  at: {
    ...optional(placeParam("Her place on the chart"), UNCHANGED),
    concerns: ({ draft }: ShipDraft) => draft.state.chart !== undefined,
  },
  work: optional(choiceParam("Her work in hand", ["finished", "abandoned"]), UNCHANGED),
  raise: {
    ...optional(
      tableParam("Raise from the dead", (her) => deadOf(her).map(({ name }) => ({ id: name, name }))),
      "nobody",
    ),
    concerns: (her: ShipDraft) => deadOf(her).length > 0,
  },
  file: optional({ ...SHIP_PARAM, label: "Her replacement" }, UNCHANGED),
};
type Settings = Args<typeof PARAMS>;

function sets(what: string, value: number, unit = ""): string {
  return `The GM sets her ${what} to ${showNumber(value)}${unit && ` ${unit}`}.`;
}

/** What was paid for abandoned work is gone, and what would have come back at its end never does. */
function endWork(her: ShipDraft, work: NonNullable<Settings["work"]>): void {
  const { job } = her.record;
  if (!job) throw new Refused("no-job", `${her.name} has no work in hand.`);
  her.tell(`The GM rules the work ${work}.`);
  if (work === "finished") finishJob(her, job);
  her.record.job = null;
}

function replaceFile(her: ShipDraft, file: NonNullable<Settings["file"]>): void {
  const { draft, record } = her;
  if (record.job) throw new Refused("busy", "Finish or abandon her work in hand first.");
  // What her crew has earned is in the money of the system that she is leaving.
  if (file.system !== her.ship.system) payOff(her);
  record.prices = {};
  her.change(
    draft.lookup.underHouseRules(draft.state, file),
    `The GM replaces her file with ${file.name}'s.`,
    BY_THE_GM,
  );
}

function setCondition(her: ShipDraft, { damage, crew, wounded, fire }: Settings): void {
  if (damage !== undefined) {
    const taken = Math.min(damage, Math.ceil(her.makeup.toughness ?? damage));
    her.change(her.with({ damage: taken }), sets("damage", taken), BY_THE_GM);
  }
  if (crew !== undefined) her.change(withCrew(her, crew), sets("crew", crew), BY_THE_GM);
  if (fire !== undefined) her.change(her.with({ fire }), sets("fire", fire));
  if (wounded === undefined) return;
  const aboard = her.condition.crew ?? wounded;
  if (wounded > aboard) throw new Refused("past-limit", `${her.name} has only ${showNumber(aboard)} aboard.`);
  her.change(her.with({ wounded }), sets("wounded", wounded), BY_THE_GM);
}

/** One of her company comes back whole, and counts in her crew again. */
function raise(her: ShipDraft, typed: string): void {
  const dead = deadOf(her);
  const raised = dead.find(({ name }) => spelled(typed, [name]));
  const names = dead.map(({ name }) => name);
  if (!raised) throw new InputError(unknownWord("dead member of her company", typed, names));
  const become = ({ identity, creature }: Person): Creature =>
    identity === raised.identity ? withWounds(creature, UNHURT) : creature;
  befallCompany(her, become, "By the GM's word, ", BY_THE_GM);
  const { crew } = her.condition;
  if (crew !== null && her.ship.condition?.crewLost) her.change(withCrew(her, crew + 1));
}

/** On a chart, "in port" is in the nearest one. */
function setPlace(her: ShipDraft, { where, at }: Settings): void {
  const { record } = her;
  const { state } = her.draft;
  if (where && at !== undefined) throw new InputError("Give her place on the chart, or where she is, but not both.");
  const spot = where === "port" ? positionOf(state, record) : undefined;
  const ports = state.chart?.places.filter(({ port }) => port) ?? [];
  const place = at === undefined ? spot && nearestPlace(ports, spot) : placeNamed(state, at);
  if (place) {
    putAt(her, place);
    her.tell(`The GM puts her at ${place.name}.`);
  } else if (where) {
    Object.assign(
      record,
      { where, voyage: null, at: undefined, sighting: undefined },
      where === "port" && { airUsed: 0 },
    );
    her.tell(`The GM puts her in ${where === "port" ? "port" : "the void"}.`);
  }
}

function setBooks(her: ShipDraft, { air, exhaustion, wages }: Settings): void {
  const { record } = her;
  if (air !== undefined) {
    record.airUsed = air;
    her.tell(sets("air used", air, "person-days"));
  }
  if (exhaustion !== undefined) {
    record.exhaustion = exhaustion;
    her.tell(sets("captive's exhaustion", exhaustion));
  }
  if (wages !== undefined) {
    record.monthlyWages = wages;
    her.tell(sets("wages", wages, "a month"));
  }
}

export const OVERRULE = shipDeed({
  id: "set",
  name: "Overrule",
  about: "set anything about a ship by hand",
  params: PARAMS,
  act(her, settings): void {
    if (settings.work) endWork(her, settings.work);
    if (settings.file) replaceFile(her, settings.file);
    if (settings.raise) raise(her, settings.raise);
    setCondition(her, settings);
    setPlace(her, settings);
    setBooks(her, settings);
    if (her.draft.happenings.length === 0) throw new Refused("nothing-given", "Say what to set.");
  },
});
