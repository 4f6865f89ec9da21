/** Encounters under way. A day's dice come from the seed, the ship and the day, so an undone day brings the same again. */
import { type Dice, seededDice, seedWith } from "../../core/dice.ts";
import { parseDice, rollDice } from "../../core/dice-notation.ts";
import { type Figure, figure } from "../../core/figure.ts";
import { FILL_IN } from "../../core/origin.ts";
import { pick } from "../../core/pick.ts";
import { trace } from "../../core/trace.ts";
import { counted, showNumber } from "../../core/wording.ts";
import { nearestPlace, partWay, positionOf } from "../../upkeep/chart.ts";
import type { Spot } from "../../upkeep/chart-state.ts";
import { choiceParam, positional, shipDeed } from "../../upkeep/deed.ts";
import type { ShipDraft } from "../../upkeep/draft.ts";
import { Refused, refusal } from "../../upkeep/refusal.ts";
import type { CampaignState, Sighting } from "../../upkeep/state.ts";
import { type VoyageCatalog, voyageCatalog } from "../../upkeep/voyage-tables.ts";
import { roomIn, stow } from "../trade/hold.ts";
import { goodsOf } from "../trade/market.ts";
import { takeDamage } from "../under-way.ts";
import { springAmbush } from "./ambushes.ts";
import type { Course } from "./course.ts";

export const ENCOUNTERS = "encounters";

const SIGHTED: Record<Sighting["kind"], string> = {
  sail: "other ship",
  creature: "creature",
  derelict: "derelict",
  hazard: "hazard",
  weather: "foul weather",
};

interface Waters {
  /** Percent a day. */
  readonly chance: number;
  readonly rows: VoyageCatalog["encounters"]["all"];
}

/** The table of the nearest place's region. */
function watersAt(state: CampaignState, spot: Spot | undefined): Waters {
  const { regions, encounters } = voyageCatalog(state);
  const region = (spot && nearestPlace(state.chart?.places ?? [], spot)?.region) ?? "";
  const rows = encounters.all.filter((row) => row.weight > 0 && row.regions.includes(region));
  return { chance: rows.length > 0 ? (regions.find(region)?.chance ?? 0) : 0, rows };
}

/** The chance of at least one encounter. The day on which she arrives brings none. */
export function riskFigure(state: CampaignState, { from, place }: Course, days: number): Figure {
  let quiet = 1;
  for (let day = 1; from && day < days; day++)
    quiet *= 1 - watersAt(state, partWay(from, place, day / days)).chance / 100;
  const label = `At least one in ${counted(Math.max(0, days - 1), "day")} out, by each day's region`;
  return figure({ label: "Risk of an encounter", unit: "%" }, trace(Math.round(100 * (1 - quiet)), label, FILL_IN));
}

function sight(her: ShipDraft, { rows }: Waters, rerolls: number): void {
  const seed = seedWith(her.draft.seed, `sighting ${her.record.number} ${her.today} ${rerolls}`);
  const others = rows.filter(({ id }) => id !== her.record.sighting?.id);
  const lots = (others.length > 0 ? others : rows).flatMap((row) => Array.from({ length: row.weight }, () => row));
  const { id, kind, text, foe, roll } = pick(lots, seededDice(seed));
  her.record.sighting = { id, kind, text, foe, roll, seed, rerolls };
  her.ask(text);
}

export function keepWatch(her: ShipDraft): void {
  const { draft, record } = her;
  if (record.sighting) {
    her.tell(`She leaves the ${SIGHTED[record.sighting.kind]} astern.`);
    record.sighting = undefined;
  }
  if (!record.voyage?.course || !her.isUnderWay || !draft.keeps(ENCOUNTERS)) return;
  if (springAmbush(her)) return;
  const waters = watersAt(draft.state, positionOf(draft.state, record));
  const dice = seededDice(seedWith(draft.seed, `watch ${record.number} ${her.today}`));
  if (dice.roll(1, 10_000, "the watch") <= waters.chance * 100) sight(her, waters, 0);
}

export function isFight({ kind }: Sighting): boolean {
  return kind === "sail" || kind === "creature";
}

function salvage(her: ShipDraft, found: number, dice: Dice): void {
  const goods = goodsOf(her.draft.state);
  const tons = goods.length > 0 ? Math.min(found, roomIn(her)) : 0;
  if (tons > 0) stow(her, { good: pick(goods, dice).id, tons }, "Salvage is swayed aboard.");
  if (tons < found) her.tell(`She has no room for ${counted(found - tons, "ton")} of salvage.`);
  else if (found === 0) her.tell("Nothing aboard it is worth taking.");
}

function run(her: ShipDraft, sighting: Sighting, dice: Dice): void {
  const { kind, roll, seed } = sighting;
  const { voyage } = her.record;
  const rolled = roll && !isFight(sighting) ? Math.max(0, rollDice(parseDice(roll), dice, `the ${kind}`)) : 0;
  if (isFight(sighting)) her.tell(`${her.name} clears for action.`);
  else if (kind === "derelict") salvage(her, rolled, seededDice(seed + 1));
  else if (kind === "hazard")
    her.tell(`She comes through it with ${showNumber(takeDamage(her, rolled / 100))} damage.`);
  else if (voyage) {
    her.record.voyage = { ...voyage, ends: voyage.ends + rolled };
    her.tell(`She loses ${counted(rolled, "day")}, and will arrive on day ${voyage.ends + rolled}.`);
  }
}

export const SIGHTING = shipDeed({
  id: "sighting",
  name: "Settle the encounter",
  about: "run what a ship has sighted, reroll it or wave it by",
  params: { choice: positional(choiceParam("Choice", ["run", "reroll", "wave"])) },
  dice: "To run a hazard, weather or a derelict, the roll of its row.",
  whyNot: ({ name, record }) => (record.sighting ? undefined : refusal("no-need", `${name} has sighted nothing.`)),
  act(her, { choice }, dice): void {
    const { record, draft } = her;
    const sighting = record.sighting as Sighting;
    if (choice === "reroll") {
      const waters = watersAt(draft.state, positionOf(draft.state, record));
      if (waters.rows.length === 0) throw new Refused("no-table", "This region's table is empty.");
      sight(her, waters, sighting.rerolls + 1);
      return;
    }
    record.sighting = undefined;
    if (choice === "run") run(her, sighting, dice);
    else her.tell("The GM waves it by.");
  },
});
