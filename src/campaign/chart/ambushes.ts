/** Battles of the GM's own, laid in wait on the chart. Each comes once, and is sure to. */
import * as z from "zod";
import type { Scenario } from "../../battle/scenario.ts";
import { seedWith } from "../../core/dice.ts";
import { spelled, toId, unknownWord } from "../../core/ids.ts";
import { InputError } from "../../core/input-error.ts";
import { findPlace, placeNamed } from "../../upkeep/chart.ts";
import { campaignDeed, optional, type Param, positional, wholeParam } from "../../upkeep/deed.ts";
import type { ShipDraft } from "../../upkeep/draft.ts";
import { Refused } from "../../upkeep/refusal.ts";
import type { Ambush, CampaignState } from "../../upkeep/state.ts";
import { enemyIn } from "../ambush-scenario.ts";
import { chartOf, placeParam, stateParam } from "./drawing.ts";

const MOST_AMBUSHES = 50;

export function ambushInWords(state: CampaignState, { place, day, scenario }: Ambush): string {
  const course = place === undefined ? "the next voyage" : `the way to ${findPlace(state, place)?.name}`;
  return `${scenario.name} lies in wait on day ${day} of ${course}.`;
}

/** A voyage that is shorter than the ambush expects meets it on the last day out. Says whether one was sprung. */
export function springAmbush(her: ShipDraft): boolean {
  const { draft, record } = her;
  const { course, ends = 0 } = record.voyage ?? {};
  const isDue = ({ place, day }: Ambush): boolean =>
    course !== undefined && (place ?? course.place) === course.place && (course.sailed >= day || ends - her.today <= 1);
  const ambush = draft.state.ambushes?.find(isDue);
  if (!ambush) return false;
  draft.state.ambushes = draft.state.ambushes?.filter((other) => other !== ambush);
  const { scenario } = ambush;
  const text = scenario.notes || scenario.name;
  const seed = seedWith(draft.seed, `ambush ${record.number} ${her.today}`);
  record.sighting = { id: toId(scenario.name), kind: "sail", text, seed, rerolls: 0, scenario };
  her.ask(text);
  return true;
}

const SCENARIO_PARAM: Param<Scenario> = {
  label: "Scenario",
  kind: "scenario",
  field: z.custom<Scenario>((given) => given !== undefined, "Choose a scenario."),
};

export const LAY_AMBUSH = campaignDeed({
  id: "ambush",
  name: "Lay a battle in wait",
  about: "have a ship meet a scenario's enemy under way; the fleet takes the place of its players' side",
  params: {
    scenario: positional(SCENARIO_PARAM),
    to: optional(placeParam("On the way to"), "anywhere"),
    day: optional(wholeParam("Days out", { min: 1 }), "the first"),
  },
  act(draft, { scenario, to, day = 1 }): void {
    const { state } = draft;
    const { ambushes = [] } = state;
    chartOf(state);
    if (ambushes.length >= MOST_AMBUSHES)
      throw new Refused("past-limit", `The limit is ${MOST_AMBUSHES} battles in wait.`);
    const { battle, characters } = enemyIn(scenario);
    if (battle.length + characters.length === 0) throw new Refused("no-enemy", `${scenario.name} has no enemy in it.`);
    const ambush = { ...(to && { place: placeNamed(state, to).id }), day, scenario };
    state.ambushes = [...ambushes, ambush];
    draft.tell(ambushInWords(state, ambush));
  },
});

export const CALL_OFF_AMBUSH = campaignDeed({
  id: "call-off",
  name: "Call off a battle in wait",
  about: "take away a battle that lies in wait",
  params: {
    battle: positional(
      stateParam("Battle", ({ ambushes = [] }) => ambushes.map(({ scenario: { name } }) => ({ id: name, name }))),
    ),
  },
  act(draft, { battle }): void {
    const { ambushes = [] } = draft.state;
    const names = ambushes.map(({ scenario }) => scenario.name);
    const name = names.find((each) => each === battle) ?? spelled(battle, names);
    if (name === undefined) throw new InputError(unknownWord("battle", battle, names));
    draft.state.ambushes = ambushes.toSpliced(names.indexOf(name), 1);
    draft.tell(`${name} is called off.`);
  },
});
