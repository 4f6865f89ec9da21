/** The state of a battle without a map. Each ship's `spec` is its stat block, flattened so that play looks nothing up. */
import * as z from "zod";
import type { CrewNumber } from "../../../battle/numbers.ts";
import {
  type Battle,
  battleState,
  diceState,
  type Numbers,
  numbersState,
  pointState,
  type SharedRules,
  tally,
  vesselShape,
  vesselSpecShape,
} from "../../../battle/state.ts";
import { DAMAGE_TYPES, SIZES } from "../../../creature/terms.ts";
import { WEAPON_KINDS } from "../data/tables.ts";

const number = z.number();
const flag = z.boolean();
/** The round, counted with any hours waited, from which Mending works on it again. */
const mendableFrom = tally;

const weaponSpec = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(WEAPON_KINDS),
  toHit: number,
  damage: z.array(diceState),
  range: tally,
  longRange: tally,
  /** It hits nothing this near or nearer. Below 0 for a weapon with no such limit. */
  minimumRange: number,
  load: tally,
  aim: tally,
  fire: tally,
  crew: tally,
  /** Both null for a weapon that cannot be shot at. */
  armorClass: number.nullable(),
  hitPoints: number.nullable(),
  grapples: flag,
  type: z.enum(DAMAGE_TYPES).optional(),
});

/** Only a ship that has features has this. */
const featuresSpec = z.object({
  bracing: number,
  healing: tally,
  rerolls: tally,
  missPercent: tally,
  /** The share of a ram's recoil that she takes. */
  recoil: number.min(0),
  burstFeet: tally,
  burstRounds: number.min(1),
});

/** Mending that is being cast on a ship's hull, or on her weapon `part`. */
const castingState = z.object({
  by: z.string(),
  part: tally.min(1).optional(),
  bonus: number,
  /** The round in which it began, and the hours that had been waited by then. */
  began: tally,
  waited: tally,
});

const shipState = z.object({
  ...vesselShape,
  spec: z.object({
    ...vesselSpecShape,
    size: z.enum(SIZES),
    speed: number.min(0),
    proficiency: number,
    mending: number,
    weapons: z.array(weaponSpec),
    features: featuresSpec.optional(),
  }),
  /** The misses that her luck has had rolled again. */
  rerolled: tally.optional(),
  /** The round of her last burst of speed. */
  burstRound: tally.optional(),
  /** A step of one foot along its last course. */
  heading: pointState,
  /** `work` is the actions put towards its next shot, and `actions` those that its crew have left this turn. */
  weapons: z.array(z.object({ work: tally, actions: tally, damage: number.min(0), mendableFrom })),
  mendableFrom,
  castings: z.array(castingState).optional(),
  /** The round in which her caster last cast Mending. */
  castRound: tally.optional(),
  /** What it holds with a grappling weapon. */
  holding: z.array(z.string()),
  /** Enemy parties on its decks, each with the ship it came from. */
  boarders: z.array(z.object({ from: z.string(), count: tally })),

  // The rest is about this turn.
  spent: number.min(0),
  halted: flag,
  crashed: flag,
  pilotActed: flag,
  freeHands: tally,
  readied: tally,
});

const obstacleState = z.object({ id: z.string(), name: z.string(), at: pointState, size: z.enum(SIZES) });

export const NUMBER_IDS = [
  "boarding-feet",
  "mending-die",
  "feet-a-fall-die",
  "most-fall-dice",
  "crash-fall-feet",
  "escape-feet",
  "boarding-dc",
  "boarding-die",
  "boarding-wound-dice",
] as const;
export const NUMBERS_STATE = numbersState(NUMBER_IDS);

export type WeaponSpec = z.output<typeof weaponSpec>;
export type OpenShip = z.output<typeof shipState>;
export type Casting = z.output<typeof castingState>;
export type WeaponState = OpenShip["weapons"][number];
/** Something with no hit points, such as a moon. */
export type Obstacle = z.output<typeof obstacleState>;

/** By the size of what is struck. A size that is left out does no harm, and null leaves it to the GM. */
const crashesState = z.partialRecord(z.enum(SIZES), diceState.nullable());

interface OpenRules extends SharedRules {
  readonly numbers: Numbers<(typeof NUMBER_IDS)[number] | CrewNumber>;
  readonly crashes: z.output<typeof crashesState>;
  readonly obstacles: readonly Obstacle[];
  readonly individualInitiative?: boolean;
  /** Mending takes a minute, and not an action. */
  readonly slowMending?: boolean;
}

export interface OpenBattle extends Battle<OpenShip, OpenRules> {
  hoursWaited: number;
}

export const STATE = battleState<OpenBattle>(
  shipState
    .refine(({ weapons, spec }) => weapons.length === spec.weapons.length, "Its two lists of weapons differ.")
    .refine(
      ({ weapons, castings = [] }) => castings.every(({ part = 0 }) => part <= weapons.length),
      "Mending is being cast on a weapon that it lacks.",
    ),
  {
    numbers: NUMBERS_STATE,
    crashes: crashesState,
    obstacles: z.array(obstacleState),
    individualInitiative: z.boolean().optional(),
    slowMending: z.boolean().optional(),
  },
  { hoursWaited: tally },
).refine(
  ({ units }) =>
    units.every(
      (unit) =>
        unit.kind !== "ship" ||
        unit.boarders.every(({ from }) => units.some(({ id, kind }) => id === from && kind === "ship")),
    ),
  "A boarding party comes from a ship that is not in the battle.",
);
