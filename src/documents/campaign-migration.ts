import * as z from "zod";
import { campaignId } from "../campaign/logbook.ts";
import { read } from "../core/fields.ts";
import { within } from "../core/input-error.ts";
import type { Data, Migrations } from "../core/migrations.ts";
import { same } from "../core/same.ts";
import { changesBetween } from "../journal/diff.ts";
import { applyEdits } from "../journal/edits.ts";
import { conditionOf, withCondition } from "../registry/condition.ts";
import { evaluateShip, readShip } from "../registry/ships.ts";
import type { Ship } from "../registry/systems.ts";
import { changeBetween } from "../ship/condition-change.ts";
import { numberOn } from "../ship/summary.ts";
import { editState } from "../upkeep/state.ts";
import { checkPosition } from "./journal-text.ts";

const tally = z.int().min(0);
const edits = z.array(editState);

const jobInFormat1 = z.object({
  name: z.string(),
  ends: tally,
  news: z.array(z.object({ day: tally, text: z.string() })),
  edits,
  mends: z.number(),
  owed: z.number(),
  finishes: z.string().nullable(),
});

const fleetShipInFormat1 = z.looseObject({
  ship: z.looseObject({}),
  built: z.boolean(),
  job: jobInFormat1.nullable(),
  voyage: z.looseObject({}).nullable(),
  wagesDue: tally,
  wagesOwed: z.number(),
  monthlyWages: z.number().nullable(),
  /** The numbers of her wrecked weapons, each of which was also counted in her file's `criticals`. */
  broken: z.array(tally),
});

const stateInFormat1 = z.looseObject({
  name: z.string(),
  day: tally,
  keeps: z.looseObject({ wages: z.boolean() }),
  fleet: z.custom<Record<string, object>>((fleet) => typeof fleet === "object" && fleet !== null),
  battles: z.array(tally),
});

const campaignInFormat1 = z
  .looseObject({
    seed: z.number(),
    position: tally,
    journal: z.array(z.looseObject({ undo: edits, redo: edits })),
  })
  .superRefine(checkPosition);

type OldRecord = z.output<typeof fleetShipInFormat1>;
type State = z.output<typeof stateInFormat1>;

const CONDITION_FIELDS = ["harms", "criticals", "weaponDamage"];
const DEEDS: Readonly<Record<string, string>> = { building: "build", plans: "plans", shakedown: "shakedown" };

function shipOf(file: object, broken: readonly number[]): Ship {
  const ship = readShip(file);
  if (broken.length === 0) return ship;
  const { weapons, effects, ...rest } = conditionOf(ship);
  return withCondition(ship, {
    ...rest,
    weapons: weapons.map((weapon, index) => (broken.includes(index + 1) ? { wrecked: true, damage: 0 } : weapon)),
    effects: { ...effects, other: Math.max(0, effects.other - broken.length) },
  });
}

/** A job's edits to her condition become a change, so that it mends only what it was paid to. */
function jobOf({ job, ship: file, broken }: OldRecord, ship: Ship, day: number): object | null {
  if (!job) return null;
  const { name, ends, mends, owed, finishes } = job;
  const toCondition = job.edits.filter(({ path }) => CONDITION_FIELDS.includes(String(path[0])));
  const toDesign = job.edits.filter((edit) => !toCondition.includes(edit));
  // A change of armament was marked as repairs too, though nobody paid for any.
  const isRepairs = finishes === "repairs" && toDesign.length === 0;
  const after =
    toCondition.length > 0 || isRepairs ? shipOf(applyEdits(file, toCondition), isRepairs ? [] : broken) : ship;
  const change = { ...changeBetween(conditionOf(ship), conditionOf(after)), damage: 0 - mends };
  const deed = DEEDS[finishes ?? ""] ?? (isRepairs ? "repair" : "change");
  const news = job.news.filter((told) => told.day > day);
  return { deed, name, ends, news, edits: toDesign, change, owed, fails: finishes === "failure" };
}

/** Format 1 paid the GM's figure each month, a sheet's `wages` each quarter, and its `wage` for each day under way. */
function wagesOf(old: OldRecord, rates: Rates, { day, keeps }: State): object {
  const { built, voyage, wagesDue, wagesOwed: owed, monthlyWages } = old;
  const earning = (aDay: number | null, since: number, payday: number): object => ({ aDay, since, owed, payday });
  const isPaid = built && keeps.wages;
  if (isPaid && monthlyWages) return earning(monthlyWages / 30, Math.min(day, wagesDue - 30), wagesDue);
  if (isPaid && monthlyWages === null && rates.wage && voyage) return earning(rates.wage, day, day + 7 - (day % 7));
  if (isPaid && monthlyWages === null && rates.wages && wagesDue > day)
    return earning(rates.wages / 90, Math.min(day, wagesDue - 90), wagesDue);
  return { aDay: 0, since: 0, owed, payday: owed > 0 ? day + 1 : null };
}

interface Rates {
  readonly wage: number | null;
  readonly wages: number | null;
}

interface Known {
  readonly old: OldRecord;
  readonly ship: Ship;
  readonly rates: Rates;
}

/** Most ships are the same object from one state to the next, and are read once. */
function stateReader(seed: number): (data: unknown) => Data {
  const records = new WeakMap<object, Known>();
  const files = new WeakMap<object, Known>();
  const latest = new WeakMap<object, Data>();

  function knownOf(given: object): Known {
    const old = read(fleetShipInFormat1, given);
    const { ship: file } = given as OldRecord;
    const seen = files.get(file);
    const ship =
      seen && String(seen.old.broken) === String(old.broken)
        ? seen.ship
        : within(["ship"], () => shipOf(file, old.broken));
    const sheet = seen ? undefined : evaluateShip(ship);
    const rates = sheet ? { wage: numberOn(sheet, "wage"), wages: numberOn(sheet, "wages") } : (seen as Known).rates;
    files.set(file, { old, ship, rates });
    return { old, ship, rates };
  }

  function inFleet(given: object, state: State): object {
    const known = records.get(given) ?? knownOf(given);
    records.set(given, known);
    const { old, ship, rates } = known;
    const wages = wagesOf(old, rates, state);
    const earlier = latest.get(given);
    if (earlier && !old.job && same(earlier.wages, wages)) return earlier;
    const { wagesDue: _due, wagesOwed: _owed, broken: _broken, ...rest } = old;
    const voyage = old.voyage && { ...old.voyage, adrift: false, miles: null };
    const job = jobOf(old, ship, state.day);
    const record = { ...rest, ship, job, voyage, wages, prices: {}, prepaid: [], sickList: [] };
    latest.set(given, record);
    return record;
  }

  return (data) => {
    const state = read(stateInFormat1, data);
    const fleet = Object.entries(state.fleet).map(([id, old]) => [
      id,
      within(["fleet", id], () => inFleet(old, state)),
    ]);
    const id = campaignId(state.name, seed);
    return { ...state, id, fleet: Object.fromEntries(fleet), battles: state.battles.map(String) };
  };
}

function toFormat2(data: Data): Data {
  const { seed, position, journal } = read(campaignInFormat1, data);
  const upToDate = stateReader(seed);
  const campaign = within(["campaign"], () => upToDate(data.campaign));
  const steps: object[] = [];

  function walk(indexes: readonly number[], way: "undo" | "redo"): void {
    let old = data.campaign;
    let state = campaign;
    for (const index of indexes) {
      const { undo, redo, ...told } = journal[index] as (typeof journal)[number];
      old = applyEdits(old, way === "undo" ? undo : redo);
      const next = within(["journal", index], () => upToDate(old));
      steps[index] = { ...told, changes: way === "undo" ? changesBetween(next, state) : changesBetween(state, next) };
      state = next;
    }
  }
  const indexes = [...journal.keys()];
  walk(indexes.slice(0, position).reverse(), "undo");
  walk(indexes.slice(position), "redo");
  return { ...data, campaign, journal: steps };
}

export const CAMPAIGN_MIGRATIONS: Migrations = { 2: toFormat2 };
