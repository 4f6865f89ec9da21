/**
 * The state that every system's battles share. It is plain JSON, and these schemas are both its types and the check on
 * a saved one. Whatever lies under a `spec` or `rules` key never changes, so clones share it.
 */

import * as z from "zod";
import { diceField, showDice } from "../core/dice-notation.ts";
import { tryRead } from "../core/fields.ts";
import { LIMITS } from "../core/limits.ts";
import { CREATURE_FIELD } from "../creature/creature.ts";
import { ABILITIES, CONDITIONS, ENDINGS, SIZES } from "../creature/terms.ts";
import { CHOICE_IDS } from "./crew-actions/choices.ts";
import { decksState, squareState, stationId } from "./decks/state.ts";
import { keptWhole } from "./kept-whole.ts";
import { CREW_NUMBERS, type CrewNumber } from "./numbers.ts";

export const STATUSES = ["fighting", "wrecked", "down", "dying", "dead", "captured", "surrendered", "gone"] as const;
export type Status = (typeof STATUSES)[number];
export const DECKS = ["main", "fore", "aft", "below"] as const;
export type Deck = (typeof DECKS)[number];

export const CREW_FIGHTS = ["squads", "roll"] as const;

export const MOST_CHARACTERS = 1_000;
/** With the companies of its ships. */
export const MOST_CREATURES = 3_000;
export const FARTHEST = 1_000_000;

export const tally = z.int().min(0);
export const pointState = z.tuple([z.number(), z.number()]);
const termShape = {
  count: tally.max(LIMITS.dicePerRoll),
  sides: z.int().min(1).max(LIMITS.sidesPerDie),
  keep: z.int().optional(),
  times: z.int().optional(),
};
export const diceState = z
  .object({ ...termShape, bonus: z.number(), more: z.array(z.object(termShape)).readonly().optional() })
  .refine((dice) => tryRead(diceField(), showDice(dice)).success, "These are no dice that can be rolled.");

const unitSpecShape = {
  hitPoints: z.number().min(0),
  armorClass: z.number(),
  threshold: z.number(),
  initiative: z.number(),
};

const unitShape = {
  id: z.string(),
  name: z.string(),
  side: z.string(),
  status: z.enum(STATUSES),
  at: pointState,
  hitPoints: z.number().min(0),
  initiative: z.number().nullable(),
  hidden: z.boolean(),
  hiddenHitPoints: z.boolean(),
  hiddenWeapons: z.boolean(),
  /** The round in which it last began a turn. */
  lastTurn: tally,
  posts: z.array(z.object({ post: z.string(), player: z.string() })),
};

export const vesselSpecShape = {
  ...unitSpecShape,
  /** As the battle began. */
  crew: z.number().min(0),
  morale: z.number(),
  /** What it takes from its enemies' morale. */
  dread: z.number(),
  /** The stat block of her unnamed crew, if her company has one. */
  hands: keptWhole(CREATURE_FIELD).optional(),
  /** Under rules that have posts of their own. */
  ownPosts: z
    .array(z.object({ id: z.string(), name: z.string(), duty: z.string(), usual: z.array(z.string()).readonly() }))
    .readonly()
    .optional(),
  /** Only a ship whose plan has stations has this. */
  stations: z.array(stationId).optional(),
};

export const vesselShape = {
  ...unitShape,
  kind: z.literal("ship"),
  spec: z.object(vesselSpecShape),
  crew: z.number().min(0),
  /** How many of `crew` are named members of her company. */
  named: tally,
  /** How many of her hands are in squads, and how many of those are aboard other ships. */
  inSquads: tally,
  away: tally,
  decks: decksState.nullable(),
  /** What each of her stations that works is worth. */
  stations: z.partialRecord(stationId, tally).optional(),
  armorLost: z.number(),
  /** It has made its morale check for half its hull, and for half its crew. */
  hullTested: z.boolean(),
  crewTested: z.boolean(),
  /** What the work of her posts has earned, and the posts that have had their action this round. */
  boons: z.array(z.object({ id: z.enum(CHOICE_IDS), amount: tally, on: z.string().nullable() })),
  worked: z.array(z.string()),
  /** The posts that characters hold, or held until they fell or left. Her hands work the others. */
  staffed: z.array(z.string()),
  /** The character at the helm, if it is a named one. */
  operator: z.string().nullable(),
};

const conditionState = z.object({
  id: z.enum(CONDITIONS),
  /** The id of whoever caused it. */
  source: z.string().nullable(),
  until: z.enum(ENDINGS).nullable(),
  /** It came in the very turn whose next end it waits for. */
  isNew: z.boolean(),
  lastRound: tally.nullable(),
  save: z.object({ ability: z.enum(ABILITIES), dc: z.number(), magical: z.boolean() }).nullable(),
  escape: z.number().nullable(),
  /** It ends with its source's concentration. */
  concentration: z.boolean(),
});

const characterState = z.object({
  ...unitShape,
  kind: z.literal("character"),
  spec: z.object({
    ...unitSpecShape,
    size: z.enum(SIZES),
    /** Both in the map's units. */
    speed: z.number(),
    reach: z.number(),
    slot: tally,
    takesTurns: z.boolean(),
    /** With no stat block of its own; one of a ship's company, who keeps to their post; a squad of her hands; or any other. */
    role: z.enum(["plain", "company", "squad", "free"]),
    /** The id of the entry that it shares with its like. */
    group: z.string().nullable(),
    /** The ship in whose crew it counts. */
    home: z.string().nullable(),
    creature: keptWhole(CREATURE_FIELD),
  }),
  /** The id of its ship, whose place is then its own. */
  aboard: z.string().nullable(),
  deck: z.enum(DECKS),
  /** Its aftmost square to port, in its ship's own squares, and its deck from 0 at the top. */
  square: z.tuple([z.int(), z.int()]).nullable(),
  level: tally,
  /** The squares across that it takes up. 0 until it has been given its place. */
  span: tally.max(4),
  /** Where its post is, while it is away from it. */
  postAt: squareState.nullable(),
  /** Of a squad: how many it is counted as, and the damage that areas have done to each of them. */
  members: tally,
  worn: z.number().min(0),
  /** The feet that it has used this turn, and how often it has dashed. */
  walked: z.number().min(0),
  dashes: tally,
  disengaged: z.boolean(),
  /** It has used its reaction since its last turn began. */
  reacted: z.boolean(),
  /** The post that it holds on that ship. */
  post: z.string().nullable(),
  /** It is still counted in its home's crew. */
  counted: z.boolean(),
  moved: z.boolean(),
  /** What it has done with its action this turn, an attack at a time. */
  deeds: z.array(z.string()),
  usedBonus: z.boolean(),
  /** It has taken a legendary action on this turn of another's. */
  usedLegendary: z.boolean(),
  legendaryLeft: tally,
  /** The last rounds in which it took its own action, and worked its post. It does one or the other. */
  actedRound: tally,
  workedRound: tally,
  /** Its turn began with nothing for it to do. */
  passedOver: z.boolean(),
  dodging: z.boolean(),
  helped: z.boolean(),
  conditions: z.array(conditionState),
  /** The name of what it concentrates on, and the damage for which it has yet to save. */
  concentrating: z.string().nullable(),
  shaken: z.array(z.number()),
  /** An action's id for each use of it that is gone. */
  spent: z.array(z.string()),
  /** Those left, from the first level up. */
  slots: z.array(tally),
  /** At some time in this battle. */
  hasActed: z.boolean(),
  hasFallen: z.boolean(),
  deathSaves: z.object({ passed: tally, failed: tally }),
});

const sideState = z.object({
  id: z.string(),
  name: z.string(),
  players: z.boolean(),
  typedDice: z.boolean(),
  /** What it types is a roll's total, with the bonus. */
  callsTotals: z.boolean(),
});

export type Point = readonly [number, number];
export type Vessel = z.output<z.ZodObject<typeof vesselShape>>;
export type Character = z.output<typeof characterState>;
export type Side = z.output<typeof sideState>;
export type Unit = Vessel | Character;

/** The players' side, or else the first. */
export function partyOf(sides: readonly Side[]): Side {
  return sides.find(({ players }) => players) ?? (sides[0] as Side);
}

/** A number is null when fill-ins are off, and the GM is asked instead. */
export type Numbers<Id extends string> = Readonly<Record<Id, number | null>>;

export interface SharedRules {
  readonly crewActions: boolean;
  readonly morale: boolean;
  readonly numbers: Numbers<CrewNumber>;
}

export interface Battle<V extends Vessel = Vessel, R extends SharedRules = SharedRules> {
  /** 0 until initiative is rolled. */
  round: number;
  /** Indexes into `units`, first to act first. Those out of the fight keep their place, and are skipped. */
  order: number[];
  /** An index into `order`. */
  turn: number;
  over: boolean;
  winner: string | null;
  /** How unnamed hands fight on deck. Until the GM says, it is in squads if a named creature is there too. */
  crews: (typeof CREW_FIGHTS)[number] | null;
  /** Enemies have come to blows on a deck. */
  foughtOnDeck: boolean;
  sides: Side[];
  units: (V | Character)[];
  readonly rules: R;
}

/** The numbers that a battle uses: whole, and small enough to roll. One that ends in `-die` is a die's sides. */
export function numbersState<Id extends string>(ids: readonly Id[]): z.ZodType<Numbers<Id | CrewNumber>> {
  const shape = [...ids, ...CREW_NUMBERS.map(({ id }) => id)].map((id) => {
    const least = id.endsWith("-die") ? 1 : 0;
    const error = `Must be a whole number from ${least} to ${LIMITS.dicePerRoll}.`;
    return [id, z.int(error).min(least, error).max(LIMITS.dicePerRoll, error).nullable()];
  });
  return z.object(Object.fromEntries(shape)) as unknown as z.ZodType<Numbers<Id | CrewNumber>>;
}

function isLaidSoundly({ id, decks }: Vessel, units: readonly Unit[]): boolean {
  const isLaid = (other: string): boolean =>
    units.some((unit) => unit.id === other && unit.kind === "ship" && unit.decks);
  return decks === null || (decks.with.includes(id) && decks.with.every(isLaid));
}

function isConsistent({ round, order, turn, units, sides }: Battle): boolean {
  const ships = new Set(units.filter(({ kind }) => kind === "ship").map(({ id }) => id));
  return (
    new Set(units.map(({ id }) => id)).size === units.length &&
    order.every((index) => index < units.length) &&
    (round === 0 || turn < order.length) &&
    units.every((unit) => sides.some(({ id }) => id === unit.side)) &&
    units.every((unit) => unit.kind === "ship" || unit.aboard === null || ships.has(unit.aboard)) &&
    units.every((unit) => unit.kind === "ship" || unit.spec.role !== "squad" || ships.has(unit.spec.home ?? "")) &&
    units.every((unit) => unit.kind !== "ship" || isLaidSoundly(unit, units))
  );
}

/** A system's whole state, from the schema of its ships, its own `rules` and any other fields that it keeps. */
export function battleState<B extends Battle>(
  ship: z.ZodObject,
  rulesShape: z.ZodRawShape,
  ownShape: z.ZodRawShape = {},
): z.ZodType<B> {
  const state = z.object({
    round: tally,
    order: z.array(tally),
    turn: tally,
    over: z.boolean(),
    winner: z.string().nullable(),
    crews: z.enum(CREW_FIGHTS).nullable(),
    foughtOnDeck: z.boolean(),
    sides: z.array(sideState),
    units: z.array(z.discriminatedUnion("kind", [ship, characterState])).min(1),
    rules: z.object({ crewActions: z.boolean(), morale: z.boolean(), ...rulesShape }),
    ...ownShape,
  });
  return (state as unknown as z.ZodType<B>).refine(isConsistent, "Its ships, sides and turn order do not agree.");
}
