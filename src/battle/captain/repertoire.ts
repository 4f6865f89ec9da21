/** What a computer player makes of a stat block. Worth is in points of damage. */
import { onceEach } from "../../core/remember.ts";
import { type Action, isPlayable, meanDamageOf } from "../../creature/action.ts";
import { type Creature, routinesOf } from "../../creature/creature.ts";
import { isFreeToUse } from "../creatures/budget.ts";
import { longestReach } from "../creatures/reach.ts";

const CONDITION_WORTH = 8;
const USUAL_ARMOR = 15;
const USUAL_SAVE = 2;

export interface Tactic {
  readonly action: Action;
  /** On one target, with its chance counted. For an attack of a multiattack, that of the whole. */
  readonly worth: number;
  /** In feet: how far it strikes in melee (0 if it does not), shoots well, and reaches at all. */
  readonly reach: number;
  readonly range: number;
  readonly farthest: number;
}

export interface Repertoire {
  /** Each best first. */
  readonly blows: readonly Tactic[];
  readonly areas: readonly Tactic[];
  readonly cures: readonly Action[];
  /** Its best in melee, and at a distance, of what it can do every turn. */
  readonly melee: Tactic | undefined;
  readonly shot: Tactic | undefined;
  /** The damage that it does in a usual round. */
  readonly output: number;
}

function chanceOf({ toHit, dc, half }: Action): number {
  const within = (faces: number): number => Math.min(19, Math.max(1, faces)) / 20;
  if (toHit !== undefined) return within(21 + toHit - USUAL_ARMOR);
  const fails = dc === undefined ? 1 : within(dc - USUAL_SAVE - 1);
  return half ? (1 + fails) / 2 : fails;
}

function singleWorth(action: Action): number {
  const riders = (action.conditions?.length ?? 0) + (action.onHit ? 0.5 : 0);
  const shots = action.area ? 1 : (action.targets ?? 1);
  return shots * chanceOf(action) * ((meanDamageOf(action) ?? 0) + Math.min(1, riders) * CONDITION_WORTH);
}

/** The best routine that it is part of, with the best of each other choice. */
function turnWorth(creature: Creature, action: Action): number {
  const worthOf = (id: string): number => singleWorth(creature.actions.find((each) => each.id === id) ?? { id });
  const routines = routinesOf(creature).filter((routine) => routine.flat().includes(action.id));
  const worths = routines.map((routine) =>
    routine.reduce((sum: number, choice) => {
      const ids = [choice].flat();
      return sum + (ids.includes(action.id) ? singleWorth(action) : Math.max(...ids.map(worthOf)));
    }, 0),
  );
  return Math.max(singleWorth(action), ...worths);
}

function tacticOf(creature: Creature, action: Action): Tactic {
  const farthest = longestReach(action);
  const reach = action.area ? 0 : action.range === undefined ? farthest : (action.reach ?? 0);
  return { action, worth: turnWorth(creature, action), reach, range: action.range ?? farthest, farthest };
}

function study(creature: Creature): Repertoire {
  const usable = creature.actions.filter(
    (action) => isPlayable(action) && action.requires === undefined && action.takes !== "legendary",
  );
  const harmful = usable
    .filter(({ heal, self }) => heal === undefined && !self)
    .map((action) => tacticOf(creature, action))
    .filter(({ worth }) => worth > 0)
    .sort((one, other) => other.worth - one.worth);
  const blows = harmful.filter(({ action }) => !action.area);
  const steady = blows.filter(({ action }) => isFreeToUse(action) && action.takes !== "bonus-action");
  const usual = steady[0]?.worth ?? 0;
  const best = Math.max(usual, ...harmful.map(({ action, worth }) => (action.area ? 2 : 1) * worth));
  return {
    blows,
    areas: harmful.filter(({ action }) => action.area),
    cures: usable.filter(({ heal, area }) => heal !== undefined && !area),
    melee: steady.find(({ reach }) => reach > 0),
    shot: steady.find(({ action }) => action.range !== undefined),
    // What runs out is good for about one round in three.
    output: (2 * usual + best) / 3,
  };
}

export const repertoireOf = onceEach(study);
