/** A hex battle's state. Each ship's `spec` is its sheet, flattened once so that play looks nothing up. */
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
import { DAMAGE_TYPES } from "../../../creature/terms.ts";
import { ARCS } from "../../../geometry/arcs.ts";
import { BATTLE_FILL_INS, BATTLE_NUMBERS } from "../data/numbers.ts";
import { CRITICAL_EFFECTS } from "../data/tables.ts";
import { CLASS_LADDER } from "../design/stats.ts";

const facing = tally.max(5);
const number = z.number();
const flag = z.boolean();

const weaponSpec = z.object({
  id: z.string(),
  name: z.string(),
  range: tally.max(100),
  minRange: tally,
  arc: z.enum(ARCS),
  toHit: number,
  damage: diceState,
  critical: tally,
  antiPersonnel: flag,
  mounted: flag,
  turret: flag,
  /** The level of the fire that it starts. Here and in `recoil`, null leaves it to the GM. */
  fire: tally.nullable(),
  ram: z.enum(["damaging", "grappling"]).nullable(),
  recoil: number.nullable(),
  chartRolls: tally.max(10),
  lodges: flag,
  type: z.enum(DAMAGE_TYPES).optional(),
});

const classSpec = z.object({
  turnAllowance: tally.max(3),
  reaction: number,
  turnsFree: flag,
  advancesFirst: flag,
  /** 0 for a class whose turns always work. */
  turnsOn: tally,
  pivots: flag,
});

const helmSpec = z.object({
  name: z.string(),
  /** With the operator that the ship's file gives it. */
  speed: tally,
  /** With any other: by slot, level or number of operators. */
  speeds: z.array(tally),
  takesSlots: flag,
  recalibrates: flag,
  shortRange: flag,
});

const shipSpec = z.object({
  ...vesselSpecShape,
  tons: number,
  crewMin: number,
  /** Its class with a full crew, as an index into `classes`. */
  rung: tally,
  classes: z.array(classSpec).length(CLASS_LADDER.length),
  /** The fitted one, then any spare. */
  helms: z.array(helmSpec),
  weapons: z.array(weaponSpec),
  volatile: flag,
  fighters: z.object({
    attack: number,
    power: number,
    defense: number,
    toughness: number,
    boarding: number,
    repelling: number,
    bloodied: number,
  }),
  bracing: number,
  cover: number,
  fireFighting: number,
  healing: number,
  missPercent: number,
  burst: tally,
  spinCost: tally.nullable(),
});

const shipState = z.object({
  ...vesselShape,
  spec: shipSpec,
  facing,
  /** The active helm, and the speed that it now gives. */
  helm: tally,
  drive: tally,
  /** What the other helm would give. */
  spareDrive: tally,
  /** It loses its next turn's speed. */
  stalled: flag,
  weapons: z.array(z.object({ facing, used: flag, swung: flag, wrecked: flag })),
  classesLost: tally,
  speedLost: tally,
  fire: tally.max(1000),
  grappledWith: z.array(z.string()),
  rerolls: tally,
  nextBurstRound: tally,
  /** The round in which it escaped, or 0. */
  escapedIn: tally,

  // The rest is about this turn.
  adrift: flag,
  spent: tally,
  moved: flag,
  /** It has gone forward since its turn began or it last turned. */
  advanced: flag,
  turnedHere: flag,
  changedCourse: flag,
  /** Hexes just moved in a straight line: negative if astern. */
  run: z.int(),
  halted: flag,
  trick: z.enum(["burst", "spin"]).nullable(),
  sheared: flag,
  usedLines: flag,
  boarded: flag,
  triedToJump: flag,
});

const chartRow = z.object({
  name: z.string(),
  faces: tally.max(100),
  effect: z.enum(CRITICAL_EFFECTS),
  amount: tally,
  fillIn: flag,
});

export const NUMBER_IDS = [...BATTLE_NUMBERS, ...BATTLE_FILL_INS].map(({ id }) => id);
export const NUMBERS_STATE = numbersState(NUMBER_IDS);

export type WeaponSpec = z.output<typeof weaponSpec>;
export type ClassSpec = z.output<typeof classSpec>;
export type HelmSpec = z.output<typeof helmSpec>;
export type ShipSpec = z.output<typeof shipSpec>;
export type HexShip = z.output<typeof shipState>;
export type WeaponState = HexShip["weapons"][number];
export type ChartRow = z.output<typeof chartRow>;

interface HexRules extends SharedRules {
  readonly numbers: Numbers<(typeof NUMBER_IDS)[number] | CrewNumber>;
  readonly chart: readonly ChartRow[];
}

export interface HexBattle extends Battle<HexShip, HexRules> {
  asteroids: [number, number][];
}

export const STATE = battleState<HexBattle>(
  shipState.refine(({ weapons, spec }) => weapons.length === spec.weapons.length, "Its two lists of weapons differ."),
  { numbers: NUMBERS_STATE, chart: z.array(chartRow) },
  { asteroids: z.array(pointState) },
);

export type Target = HexBattle["units"][number];
